/* A shot: all that is on the stage, at any time. It owns what it shows, so a thread may paint it
 * while the project changes. One thread paints it at a time. */

#pragma once

#include "render/anim-paint-background.h"
#include "render/anim-paint-marks.h"

/* What is on the stage besides the sprite, or in its place. */
typedef struct
{
  GDestroyNotify free;

  /* Besides it. This paints the sprite too, with anim_shot_paint_sprite(). */
  void (*paint_around) (gpointer data, cairo_t *cr, AnimScene *scene, const AnimMarkView *marks);

  /* In its place, on a field of the size that measure gives. */
  void (*paint_instead) (gpointer data, cairo_t *cr, AnimScene *scene, const AnimMarkView *marks);
  AnimSize (*measure) (gpointer data, int zoom);
} AnimCompanyFuncs;

/* Whoever makes it fills it in, and after that it never changes. */
typedef struct
{
  AnimPlaythrough *playthrough;
  double parameter;
  AnimTime sweep; /* if not 0, the parameter goes from 0 to 1 in this time, over and over */

  AnimBackground background;
  AnimMarkView marks;
  AnimTheme theme;
  PangoFontDescription *font;

  const AnimCompanyFuncs *company; /* NULL for none */
  gpointer company_data;
  AnimRect company_bounds; /* holds all that is painted around the sprite, in the world */
  AnimTime extent;         /* as anim_playback_set_extent() takes it */
  AnimTime shortest;       /* if not 0, it is slow to paint, and a frame should last this long */

  /* Unless the end is 0, it has no loop to look for, and these are the times to show. */
  AnimTime start, end;
  gboolean joins; /* that end looks like that start */
  gboolean jumps; /* it goes on for ever, and no end would */
} AnimShot;

/* Takes @playthrough. The checker becomes a plain grey, since in a picture nothing is clear. */
AnimShot *anim_shot_new (AnimPlaythrough *playthrough,
                         double parameter,
                         const AnimBackground *background,
                         const AnimMarkView *marks,
                         const AnimTheme *theme);
AnimShot *anim_shot_ref (AnimShot *self);
void anim_shot_unref (AnimShot *self);

/* Whether any of its animations has a box or a point. */
gboolean anim_shot_has_marks (const AnimShot *self);

typedef struct
{
  int zoom;
  AnimRect area; /* in pixels of the picture, from the world's origin */
  gboolean marks, background;
} AnimShotView;

void anim_shot_paint (const AnimShot *self, cairo_t *cr, const AnimShotView *view, AnimTime time);

/* The same on a new image surface, of CAIRO_FORMAT_ARGB32. */
cairo_surface_t *anim_shot_render (const AnimShot *self, const AnimShotView *view, AnimTime time);

/* The same with nothing on the background. */
cairo_surface_t *anim_shot_render_empty (const AnimShot *self, const AnimShotView *view);

/* Whether two such surfaces of one view have the same pixels. */
gboolean anim_shot_renders_equal (cairo_surface_t *a, cairo_surface_t *b);

/* A time before which it is sure to look as it does at @time. That may be @time itself. */
AnimTime anim_shot_find_still_end (const AnimShot *self, AnimTime time);

/* The sprite and its attachments at @time are inside this part of the world. */
AnimRect anim_shot_find_bounds (const AnimShot *self, AnimTime time);

/* Grows the company's bounds, for a @playthrough that is painted at @x, @y. */
void anim_shot_make_room (AnimShot *self, const AnimPlaythrough *playthrough, int x, int y);

/* The art alone, with none of the stage's words for when there is none. */
void anim_shot_paint_sprite (cairo_t *cr, const AnimScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimShot, anim_shot_unref)

typedef cairo_surface_t AnimRender;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimRender, cairo_surface_destroy)
