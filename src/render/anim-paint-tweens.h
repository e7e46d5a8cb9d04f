/* Tweens on the timeline and on the stage. */

#pragma once

#include "core/space/anim-vector.h"
#include "render/anim-paint-stage.h"
#include "render/anim-time-view.h"

#define ANIM_TWEEN_LANE_HEIGHT 34
#define ANIM_PATH_END_RADIUS 9

/* Where the first play of one of the first animation's tweens starts and ends in a lane. */
void anim_tween_get_block (const AnimTimeView *view,
                           const AnimTween *tween,
                           double *left,
                           double *right);

/* Whether @tween has a block in the lane of @property. */
gboolean anim_tween_is_in_lane (const AnimTween *tween, const AnimTweenProperty *property);

/* A block for each tween of @property, and over them the values that it takes. */
void anim_paint_tween_lane (cairo_t *cr,
                            const AnimTimeView *view,
                            const AnimTweenProperty *property,
                            int selected);

/* Whether any of @tweens, which may be NULL, moves the sprite from its place. */
gboolean anim_tweens_have_path (const AnimTweens *tweens);

/* The way that the pivot of the animation on screen goes, with a dot for each tick. */
void anim_paint_tween_path (cairo_t *cr, const AnimScene *scene);

/* The handle on an end of one of the path's tweens. */
void anim_paint_path_end (cairo_t *cr, const AnimTheme *theme, AnimVec2 at, gboolean chosen);
