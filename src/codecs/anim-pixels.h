/* Pictures as rows of 32-bit pixels, and the parts in which one differs from the next. */

#pragma once

#include "core/anim-image.h"

#define ANIM_PIXEL_ALPHA GUINT32_TO_BE (0xFF)

static inline guint32 *
anim_pixels_row (const AnimImage *image, int y)
{
  return (guint32 *) anim_image_pixel (image, 0, y);
}

/* The bounds of the pixels that differ; of no size if none does. */
AnimRect anim_pixels_find_changes (const AnimImage *before, const AnimImage *after);

/* @area, grown to hold every pixel that becomes clear. Returns whether there is one. */
gboolean
anim_pixels_include_vanishing (AnimRect *area, const AnimImage *before, const AnimImage *after);
