/* Tints, which multiply the art's colours as the engines' own do. */

#pragma once

#include "render/anim-paint.h"

#define ANIM_NO_TINT ((AnimColor){ 1, 1, 1 })

/* Replaces the source, which is an ARGB32 image, by a tinted copy. With no tint it does nothing. */
void anim_paint_tint_source (cairo_t *cr, AnimColor tint);

/* As anim_paint_frame(). */
void anim_paint_tinted_frame (
    cairo_t *cr, const AnimArt *art, int frame, AnimFlip flip, double alpha, AnimColor tint);
