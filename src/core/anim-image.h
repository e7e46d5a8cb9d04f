/* A block of pixels: straight (not premultiplied) RGBA, 8 bits a channel, rows with no padding.
 *
 * Whoever makes an image fills it. Once shared it never changes, so any thread may read it. */

#pragma once

#include <glib.h>

typedef struct
{
  int x, y, width, height;
} AnimRect;

/* The bounds of both. One of no width counts for nothing. */
static inline AnimRect
anim_rect_unite (AnimRect a, AnimRect b)
{
  int left = MIN (a.x, b.x), right = MAX (a.x + a.width, b.x + b.width);
  int top = MIN (a.y, b.y), bottom = MAX (a.y + a.height, b.y + b.height);

  if (a.width == 0 || b.width == 0)
    return b.width == 0 ? a : b;
  return (AnimRect){ left, top, right - left, bottom - top };
}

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

/* Repeats the outermost pixels of @area, @times over, on all its sides and corners. */
void anim_image_extrude (AnimImage *image, AnimRect area, int times);

/* The smallest part of @area with all its pixels that aren't clear; of no size if none is. */
AnimRect anim_image_find_content (const AnimImage *image, AnimRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimImage, anim_image_unref)
