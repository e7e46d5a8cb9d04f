/* What is behind the sprite, on the stage and in a picture of it. */

#pragma once

#include "render/anim-paint.h"

typedef struct
{
  gboolean plain; /* it is the colour, not the checker */
  AnimColor color;
  AnimArt *backdrop; /* a picture over that, which is its first frame; or NULL */
  int x, y;          /* of the backdrop's middle, in the world */
} AnimBackground;

/* The part of the world that the backdrop covers. There must be one. */
AnimRect anim_background_get_area (const AnimBackground *background);

/* Fills the clip. @world is as in AnimScene: a pixel of the backdrop is as large as one of art. */
void anim_paint_background (cairo_t *cr,
                            const AnimTheme *theme,
                            const AnimBackground *background,
                            const cairo_matrix_t *world);
