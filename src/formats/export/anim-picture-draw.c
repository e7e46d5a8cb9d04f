/* Pixels are copied, never blended as Cairo would: premultiplying changes translucent colours. */

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/export/anim-picture.h"
#include "codecs/anim-pixels.h"

/* An edge that reaches less than this far into a pixel does so only through rounding. */
#define SLIVER 1e-6

#define HALF_ALPHA 128

AnimExtent
anim_extent_include (AnimExtent extent, const cairo_matrix_t *matrix, int width, int height)
{
  for (int corner = 0; corner < 4; corner++)
    {
      double x = corner & 1 ? width : 0, y = corner & 2 ? height : 0;

      cairo_matrix_transform_point (matrix, &x, &y);
      extent.left = fmin (extent.left, floor (x + SLIVER));
      extent.top = fmin (extent.top, floor (y + SLIVER));
      extent.right = fmax (extent.right, ceil (x - SLIVER));
      extent.bottom = fmax (extent.bottom, ceil (y - SLIVER));
    }
  return extent;
}

static AnimExtent
include_frame (AnimExtent extent, const AnimPictureFrame *frame)
{
  return anim_extent_include (extent, &frame->matrix, frame->canvas.width, frame->canvas.height);
}

gboolean
anim_picture_fit (AnimPicture *picture, GError **error)
{
  AnimExtent extent = ANIM_NO_EXTENT;
  gint64 width, height;

  for (guint i = 0; i < picture->frames->len; i++)
    extent = include_frame (extent, anim_picture_get_frame (picture, i));

  width = (gint64) fmin (fmax (extent.right - extent.left, 1), 1e15);
  height = (gint64) fmin (fmax (extent.bottom - extent.top, 1), 1e15);
  if (!anim_image_check_size (width, height, 1, error))
    {
      g_prefix_error (error, _ ("“%s” can’t be exported: "), picture->animation->record.name);
      return FALSE;
    }

  picture->width = (int) width;
  picture->height = (int) height;
  for (guint i = 0; i < picture->frames->len; i++)
    {
      g_array_index (picture->frames, AnimPictureFrame, i).matrix.x0 -= extent.left;
      g_array_index (picture->frames, AnimPictureFrame, i).matrix.y0 -= extent.top;
    }
  return TRUE;
}

static gboolean
is_translucent (const AnimImage *image)
{
  gsize count = (gsize) image->width * image->height;
  const guint32 *pixels = anim_pixels_row (image, 0);

  for (gsize i = 0; i < count; i++)
    if (pixels[i] != 0 && (pixels[i] & ANIM_PIXEL_ALPHA) != ANIM_PIXEL_ALPHA)
      return TRUE;
  return FALSE;
}

/* Makes the art's own pixels solid or clear, and leaves a shadow at half, to be stippled. */
static void
harden (AnimImage *image, gboolean has_shadow)
{
  guint8 *end = anim_image_pixel (image, 0, image->height);

  for (guint8 *pixel = image->pixels; pixel < end; pixel += 4)
    if (pixel[3] >= HALF_ALPHA)
      pixel[3] = 255;
    else if (has_shadow && pixel[3] >= HALF_ALPHA / 2 && (pixel[0] | pixel[1] | pixel[2]) == 0)
      pixel[3] = HALF_ALPHA;
    else
      memset (pixel, 0, 4);
}

static gboolean
load_cel (AnimPicture *picture, const AnimPictureFrame *frame, GError **error)
{
  if (picture->cel != NULL && anim_picture_frames_render_alike (picture->cel_source, frame))
    return TRUE;

  g_clear_pointer (&picture->cel, anim_image_unref);
  picture->cel_source = frame;
  if ((picture->cel = anim_picture_frame_render (frame, error)) == NULL)
    return FALSE;

  picture->cel_hardened = picture->kind->hard_alpha && is_translucent (picture->cel);
  if (picture->cel_hardened)
    harden (picture->cel, frame->timed.shadow_frame >= 0);
  return TRUE;
}

static void
draw_enlarged (AnimImage *image, AnimRect area, const AnimImage *cel, int scale)
{
  for (int y = 0; y < area.height; y++)
    {
      const guint32 *in = anim_pixels_row (cel, y / scale);
      guint32 *out = anim_pixels_row (image, area.y + y) + area.x;

      if (scale == 1 || y % scale > 0)
        memcpy (out, scale == 1 ? in : out - image->width, (gsize) area.width * 4);
      else
        for (int x = 0; x < area.width; x++)
          out[x] = in[x / scale];
    }
}

static void
draw_transformed (AnimImage *image, AnimRect area, const AnimImage *cel, cairo_matrix_t matrix)
{
  if (cairo_matrix_invert (&matrix) != CAIRO_STATUS_SUCCESS)
    return;

  for (int y = area.y; y < area.y + area.height; y++)
    {
      guint32 *out = anim_pixels_row (image, y);

      for (int x = area.x; x < area.x + area.width; x++)
        {
          double u = matrix.xx * (x + 0.5) + matrix.xy * (y + 0.5) + matrix.x0;
          double v = matrix.yx * (x + 0.5) + matrix.yy * (y + 0.5) + matrix.y0;

          if (u >= 0 && u < cel->width && v >= 0 && v < cel->height)
            out[x] = anim_pixels_row (cel, (int) v)[(int) u];
        }
    }
}

/* With @stipple, a pixel's alpha becomes the share of solid pixels round it. */
static void
fade (AnimImage *image, AnimRect area, double opacity, gboolean stipple)
{
  static const guint8 order[4][4] = {
    { 0, 8, 2, 10 }, { 12, 4, 14, 6 }, { 3, 11, 1, 9 }, { 15, 7, 13, 5 }
  };

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        guint8 *pixel = anim_image_pixel (image, x, y);

        pixel[3] = (guint8) lround (pixel[3] * opacity);
        if (stipple)
          pixel[3] = pixel[3] > order[y % 4][x % 4] * 16 + 8 ? 255 : 0;
        if (pixel[3] == 0)
          memset (pixel, 0, 4);
      }
}

static AnimRect
find_area (const AnimPicture *picture, const AnimPictureFrame *frame)
{
  AnimExtent extent = include_frame (ANIM_NO_EXTENT, frame);
  int x = (int) fmax (extent.left, 0), y = (int) fmax (extent.top, 0);

  return (AnimRect){ x, y, (int) fmin (extent.right, picture->width) - x,
                     (int) fmin (extent.bottom, picture->height) - y };
}

gboolean
anim_picture_draw (AnimPicture *picture, guint index, AnimImage *image, GError **error)
{
  const AnimPictureFrame *frame = anim_picture_get_frame (picture, index);
  const cairo_matrix_t *matrix = &frame->matrix;
  gboolean hard = picture->kind->hard_alpha;
  AnimRect area = find_area (picture, frame);
  int scale = frame->enlargement;

  if (!load_cel (picture, frame, error))
    return FALSE;

  memset (image->pixels, 0, (gsize) image->width * image->height * 4);
  if (matrix->xx == scale && matrix->yy == scale && matrix->xy == 0 && matrix->yx == 0)
    draw_enlarged (image, area, picture->cel, scale);
  else
    draw_transformed (image, area, picture->cel, *matrix);

  if (frame->opacity < 1 || (hard && frame->timed.shadow_frame >= 0))
    fade (image, area, frame->opacity, hard);
  picture->lost_alpha |=
      picture->cel_hardened || (hard && frame->opacity > 0 && frame->opacity < 1);
  return TRUE;
}
