/* An animation's tweens: a tree whose root is a parallel group, and the edits to it.
 *
 * A tween is known by its place in the tree's array, so the root is 0. A tree is changed only
 * while it is a copy, or belongs to a draft's own record. NULL stands for no tweens. */

#pragma once

#include "document/anim-snapshot.h"
#include "runtime/anim-tween.h"

#define ANIM_MAX_TWEEN_TICKS 1000000
#define ANIM_MAX_TWEEN_VALUE 1000000

typedef struct
{
  AnimTween *tree;
  AnimReference *curves; /* one a tween, with no name unless it uses a named curve */
} AnimTweens;

/* What a tween can move: one channel, or two as a vector. */
typedef struct
{
  const char *name;
  const char *label; /* marked for translation */
  AnimChannel channel;
  bool vector;
  double rest; /* its value when no tween has moved it */
} AnimTweenProperty;

#define ANIM_N_TWEEN_PROPERTIES 10
extern const AnimTweenProperty anim_tween_properties[ANIM_N_TWEEN_PROPERTIES];

const AnimTweenProperty *anim_tween_get_property (const AnimTween *tween);

static inline gboolean
anim_tween_is_tint (const AnimTween *tween)
{
  return tween->kind == ANIM_TWEEN_VALUE && tween->channel == ANIM_CHANNEL_TINT;
}

/* Whether it moves the sprite from its place. */
static inline gboolean
anim_tween_is_move (const AnimTween *tween)
{
  return tween->kind == ANIM_TWEEN_VALUE && tween->channel <= ANIM_CHANNEL_Y;
}

/* A number, or two for a vector. One number stands for both sides of a scale. */
gboolean
anim_tween_parse_value (const AnimTween *tween, const char *text, double value[2], GError **error);

/* An AnimTweens pointer, as "x 0 to 24 over 30t; y 0 to -20 over 15t outQuad yoyo". */
extern const AnimFieldType anim_tweens_type;

/* Copying NULL gives a root with nothing in it. */
AnimTweens *anim_tweens_copy (const AnimTweens *tweens);
void anim_tweens_free (AnimTweens *tweens);

/* The root included. */
static inline int
anim_tweens_count (const AnimTweens *tweens)
{
  return tweens != NULL ? tweens->tree->n_inside + 1 : 0;
}

static inline gboolean
anim_tween_is_group (const AnimTween *tween)
{
  return tween->kind == ANIM_TWEEN_SEQUENCE || tween->kind == ANIM_TWEEN_PARALLEL;
}

char *anim_tweens_to_string (const AnimTweens *tweens);

/* The group that a tween is directly in; -1 for the root. */
int anim_tweens_get_parent (const AnimTweens *tweens, int index);

/* The ticks that it takes to see every tween: their length, or if that is endless or very long,
 * the time until each has played once. */
double anim_tweens_get_span (const AnimTweens *tweens);

/* How far along its easing a tween of a value is at @ticks: 0 before it starts. */
double anim_tweens_get_progress (const AnimTweens *tweens, int index, double ticks);

/* Its own easing, or its named curve's. A curve that is missing is linear. */
const AnimEasing *
anim_tweens_get_easing (const AnimTweens *tweens, int index, const AnimSnapshot *snapshot);

/* As it is written, such as "outQuad" or "curve(hop)". */
char *anim_tweens_format_easing (const AnimTweens *tweens, int index);

/* With the name of a @curve, the tween follows that, and @easing is not read. */
void
anim_tweens_set_easing (AnimTweens *tweens, int index, const AnimEasing *easing, const char *curve);

/* Adds @tween, which has nothing inside it, at the end of @group, and returns its place. */
int anim_tweens_add (AnimTweens *tweens, int group, const AnimTween *tween);

/* Removes a tween with all that is inside it. */
void anim_tweens_remove (AnimTweens *tweens, int index);

/* Moves a tween one row up (@step -1) or down (1) the outline, into and out of the groups that it
 * meets. Returns its new place. */
int anim_tweens_move (AnimTweens *tweens, int index, int step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimTweens, anim_tweens_free)
