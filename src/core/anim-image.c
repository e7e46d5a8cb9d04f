#include "core/anim-image.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"

gboolean
anim_image_check_size (gint64 width, gint64 height, gint64 count, GError **error)
{
  if (width <= 0 || height <= 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The image has no width or no height"));
  if (width > ANIM_MAX_IMAGE_SIDE || height > ANIM_MAX_IMAGE_SIDE)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The image is %.0f×%.0f, past the limit of %d pixels a side"),
                      (double) width, (double) height, ANIM_MAX_IMAGE_SIDE);
  if (count > ANIM_MAX_FRAMES)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("There are %.0f frames, past the limit of %d in a sprite"), (double) count,
                      ANIM_MAX_FRAMES);
  if ((guint64) (width * height * count * 4) > ANIM_MAX_PIXEL_BYTES)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The art is past the limit of 2 GiB of decoded pixels"));
  return TRUE;
}

AnimImage *
anim_image_new (gint64 width, gint64 height, GError **error)
{
  AnimImage *image;
  guint8 *pixels;

  if (!anim_image_check_size (width, height, 1, error))
    return NULL;

  pixels = g_try_malloc0_n (width * height, 4);
  if (pixels == NULL)
    {
      anim_fail (error, ANIM_ERROR_LIMIT, _ ("There is not enough memory for a %d×%d image"),
                 (int) width, (int) height);
      return NULL;
    }

  image = g_atomic_rc_box_new (AnimImage);
  *image = (AnimImage){ (int) width, (int) height, pixels };
  return image;
}

AnimImage *
anim_image_ref (AnimImage *image)
{
  return g_atomic_rc_box_acquire (image);
}

static void
clear_image (gpointer data)
{
  g_free (((AnimImage *) data)->pixels);
}

void
anim_image_unref (AnimImage *image)
{
  g_atomic_rc_box_release_full (image, clear_image);
}

void
anim_image_copy (AnimImage *image, int x, int y, const AnimImage *source, AnimRect area)
{
  int left = MAX (x, 0), right = MIN (x + area.width, image->width);
  int top = MAX (y, 0), bottom = MIN (y + area.height, image->height);

  for (int row = top; row < bottom && left < right; row++)
    memcpy (anim_image_pixel (image, left, row),
            anim_image_pixel (source, area.x + left - x, area.y + row - y),
            (gsize) (right - left) * 4);
}

void
anim_image_extrude (AnimImage *image, AnimRect area, int times)
{
  int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
  int left = area.x - times, width = area.width + 2 * times;

  for (int i = 1; i <= times; i++)
    {
      anim_image_copy (image, area.x - i, area.y, image,
                       (AnimRect){ area.x, area.y, 1, area.height });
      anim_image_copy (image, right + i, area.y, image,
                       (AnimRect){ right, area.y, 1, area.height });
    }
  for (int i = 1; i <= times; i++)
    {
      anim_image_copy (image, left, area.y - i, image, (AnimRect){ left, area.y, width, 1 });
      anim_image_copy (image, left, bottom + i, image, (AnimRect){ left, bottom, width, 1 });
    }
}

AnimRect
anim_image_find_content (const AnimImage *image, AnimRect area)
{
  AnimRect content = { area.x, area.y, 0, 0 };

  for (int y = 0; y < area.height; y++)
    {
      const guint8 *alpha = anim_image_pixel (image, area.x, area.y + y) + 3;
      gsize first = 0, end = area.width;

      while (first < end && alpha[first * 4] == 0)
        first++;
      if (first == end)
        continue;
      while (alpha[(end - 1) * 4] == 0)
        end--;

      content = anim_rect_unite (
          content, (AnimRect){ area.x + (int) first, area.y + y, (int) (end - first), 1 });
    }

  return content;
}
