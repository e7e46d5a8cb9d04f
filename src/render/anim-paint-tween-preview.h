/* The sprite playing one tween by itself, beside an easing's graph. */

#pragma once

#include "render/anim-paint-easing.h"

typedef struct
{
  AnimTween tween;
  AnimRange travel;         /* the eased values to leave room for */
  double progress;          /* from 0 to 1 */
  const AnimPlayer *player; /* what to show as the sprite, or NULL */
} AnimTweenPreview;

/* How far it takes the sprite. */
AnimVec2 anim_tween_get_move (const AnimTween *tween);

/* A move is stretched to fill @area, and anything else is shown on the spot. The dots, one for
 * each tick, are in the current source. */
void anim_paint_tween_preview (cairo_t *cr, const AnimTweenPreview *preview, AnimRect area);
