/* The colour that stands for "clear" on a sheet with an opaque background.
 *
 * A colour here is 0xRRGGBBAA, and every clear pixel is 0 whatever it hides. */

#pragma once

#include "core/anim-image.h"

static inline guint32
anim_color_at (const AnimImage *image, int x, int y)
{
  const guint8 *p = anim_image_pixel (image, x, y);

  return p[3] != 0 ? (guint32) p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3] : 0;
}

/* Fails unless more than half of @colors, an array of guint32, are the same. */
gboolean anim_color_find_majority (const GArray *colors, guint32 *color);

/* Fails unless the image has no clear pixel, and most of its border is one colour. */
gboolean anim_color_key_guess (const AnimImage *image, guint32 *key);

/* Whether most of what borders on @key is nearly that colour, as after a JPEG's compression. */
gboolean anim_color_key_is_noisy (const AnimImage *image, guint32 key);

/* Clears the pixels of that colour, in an image that is not yet shared. */
void anim_color_key_apply (AnimImage *image, guint32 key);
