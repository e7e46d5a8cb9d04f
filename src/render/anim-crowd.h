/* Many instances of some animations, at seeded random places and ages. Each plays its animation
 * alone, with no Next, and starts again when it ends. */

#pragma once

#include "render/anim-paint.h"

#define ANIM_MAX_CROWD 10000

typedef struct AnimCrowd AnimCrowd;

typedef struct
{
  AnimId animation;
  double weight;
  AnimBearing facing; /* unknown for its own */
} AnimCrowdMember;

/* One instance at one moment. */
typedef struct
{
  const AnimCompiled *compiled;
  int frame, shadow_frame;
  cairo_matrix_t matrix; /* from the frame's canvas, unflipped, to the field */
  double opacity;
  AnimColor tint;
} AnimInstance;

typedef struct
{
  int width, height; /* in pixels of the display */
  double zoom;
  AnimTime time;
  double parameter;
} AnimCrowdView;

/* It has no instances when no member both exists and has a weight. With the same seed, a larger
 * crowd has all the instances of a smaller one. */
AnimCrowd *anim_crowd_new (const AnimSnapshot *snapshot,
                           const AnimCrowdMember *members,
                           int n_members,
                           int count,
                           guint32 seed);
void anim_crowd_free (AnimCrowd *crowd);

int anim_crowd_get_count (const AnimCrowd *crowd);

/* The time after which every instance has come round, or 0 if that is more than @most. */
AnimTime anim_crowd_find_round (const AnimCrowd *crowd, AnimTime most);

/* The memory that the members' sprites take, each counted once. */
guint64 anim_crowd_get_texture_bytes (const AnimCrowd *crowd);

/* The largest zoom, up to that of @view, at which the instances neither bury one another nor
 * take seconds to draw. */
double anim_crowd_fit_zoom (const AnimCrowd *crowd, const AnimCrowdView *view);

/* Instances go from the back of the field to the front. */
AnimInstance anim_crowd_resolve (const AnimCrowd *crowd, const AnimCrowdView *view, int index);

/* Paints in the surface's own pixels, and returns how many images it drew. */
int anim_crowd_paint (AnimCrowd *crowd, cairo_t *cr, const AnimCrowdView *view);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimCrowd, anim_crowd_free)
