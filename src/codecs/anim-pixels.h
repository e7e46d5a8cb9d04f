/* Pictures as rows of 32-bit pixels, and the parts in which one differs from the next. */

#pragma once

#include <string.h>

#include "core/anim-image.h"

#define ANIM_PIXEL_ALPHA GUINT32_TO_BE (0xFF)

static inline guint32 *
anim_pixels_row (const AnimImage *image, int y)
{
  return (guint32 *) anim_image_pixel (image, 0, y);
}

/* The PNG specification's "over", on straight alpha, rounded to the nearest. */
static inline void
anim_pixel_blend (guint8 *under, const guint8 *over)
{
  int weight = over[3] * 255, rest = under[3] * (255 - over[3]), total = weight + rest;

  if (over[3] == 0)
    return;
  if (rest == 0)
    {
      memcpy (under, over, 4);
      return;
    }
  for (int i = 0; i < 3; i++)
    under[i] = (over[i] * weight + under[i] * rest + total / 2) / total;
  under[3] = (total + 127) / 255;
}

/* Undoes premultiplying, in an image that is not yet shared. */
void anim_pixels_divide_by_alpha (AnimImage *image);

/* The bounds of the pixels that differ; of no size if none does. */
AnimRect anim_pixels_find_changes (const AnimImage *before, const AnimImage *after);

/* @area, grown to hold every pixel that becomes clear. Returns whether there is one. */
gboolean
anim_pixels_include_vanishing (AnimRect *area, const AnimImage *before, const AnimImage *after);
