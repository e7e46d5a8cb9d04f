/* A block of pixels: straight (not premultiplied) RGBA, 8 bits a channel, rows with no padding.
 *
 * Whoever makes an image fills it. Once shared it never changes, so any thread may read it. */

#pragma once

#include <glib.h>

typedef struct
{
  int x, y, width, height;
} AnimRect;

typedef struct
{
  int width, height;
  guint8 *pixels;
} AnimImage;

/* Fails, naming the limit, unless @count images of this size are within the limits. */
gboolean anim_image_check_size (gint64 width, gint64 height, gint64 count, GError **error);

/* A clear image. Fails past the limits, or when memory runs out. */
AnimImage *anim_image_new (gint64 width, gint64 height, GError **error);
AnimImage *anim_image_ref (AnimImage *image);
void anim_image_unref (AnimImage *image);

static inline guint8 *
anim_image_pixel (const AnimImage *image, int x, int y)
{
  return image->pixels + ((gsize) y * image->width + x) * 4;
}

/* Replaces pixels at @x, @y with @area of @source, leaving out what falls outside @image. */
void anim_image_copy (AnimImage *image, int x, int y, const AnimImage *source, AnimRect area);

/* The smallest part of @area with all its pixels that aren't clear; of no size if none is. */
AnimRect anim_image_find_content (const AnimImage *image, AnimRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimImage, anim_image_unref)
