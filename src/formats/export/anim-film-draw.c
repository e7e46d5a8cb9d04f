/* Pixels are copied, never blended as Cairo would: premultiplying changes translucent colours. */

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/export/anim-film.h"
#include "codecs/anim-pixels.h"

/* Less than this over the edge of a pixel is only rounding. */
#define SLIVER 1e-6

#define HALF_ALPHA 128

typedef struct
{
  double left, top, right, bottom;
} Extent;

static const Extent no_extent = { INFINITY, INFINITY, -INFINITY, -INFINITY };

static Extent
include_shot (Extent extent, const AnimShot *shot)
{
  const AnimFrame *frame = anim_art_get_frame (shot->showing.compiled->art, shot->showing.frame);

  for (int corner = 0; corner < 4; corner++)
    {
      double x = corner & 1 ? frame->width : 0, y = corner & 2 ? frame->height : 0;

      cairo_matrix_transform_point (&shot->matrix, &x, &y);
      extent.left = fmin (extent.left, floor (x + SLIVER));
      extent.top = fmin (extent.top, floor (y + SLIVER));
      extent.right = fmax (extent.right, ceil (x - SLIVER));
      extent.bottom = fmax (extent.bottom, ceil (y - SLIVER));
    }
  return extent;
}

gboolean
anim_film_fit (AnimFilm *film, GError **error)
{
  Extent extent = no_extent;
  gint64 width, height;

  for (guint i = 0; i < film->shots->len; i++)
    extent = include_shot (extent, anim_film_get_shot (film, i));

  width = (gint64) fmin (fmax (extent.right - extent.left, 1), 1e15);
  height = (gint64) fmin (fmax (extent.bottom - extent.top, 1), 1e15);
  if (!anim_image_check_size (width, height, 1, error))
    {
      g_prefix_error (error, _ ("“%s” can’t be exported: "), film->animation->record.name);
      return FALSE;
    }

  film->width = (int) width;
  film->height = (int) height;
  for (guint i = 0; i < film->shots->len; i++)
    {
      g_array_index (film->shots, AnimShot, i).matrix.x0 -= extent.left;
      g_array_index (film->shots, AnimShot, i).matrix.y0 -= extent.top;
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
load_cel (AnimFilm *film, const AnimShowing *showing, GError **error)
{
  if (film->cel != NULL && anim_showing_equal (film->cel_showing, showing))
    return TRUE;

  g_clear_pointer (&film->cel, anim_image_unref);
  film->cel_showing = showing;
  if ((film->cel = anim_showing_render (showing, error)) == NULL)
    return FALSE;

  film->cel_hardened = film->limits->hard_alpha && is_translucent (film->cel);
  if (film->cel_hardened)
    harden (film->cel, showing->shadow_frame >= 0);
  return TRUE;
}

static void
draw_enlarged (AnimImage *picture, AnimRect area, const AnimImage *cel, int scale)
{
  for (int y = 0; y < area.height; y++)
    {
      const guint32 *in = anim_pixels_row (cel, y / scale);
      guint32 *out = anim_pixels_row (picture, area.y + y) + area.x;

      if (scale == 1 || y % scale > 0)
        memcpy (out, scale == 1 ? in : out - picture->width, (gsize) area.width * 4);
      else
        for (int x = 0; x < area.width; x++)
          out[x] = in[x / scale];
    }
}

static void
draw_transformed (AnimImage *picture, AnimRect area, const AnimImage *cel, cairo_matrix_t matrix)
{
  if (cairo_matrix_invert (&matrix) != CAIRO_STATUS_SUCCESS)
    return;

  for (int y = area.y; y < area.y + area.height; y++)
    {
      guint32 *out = anim_pixels_row (picture, y);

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
fade (AnimImage *picture, AnimRect area, double opacity, gboolean stipple)
{
  static const guint8 order[4][4] = {
    { 0, 8, 2, 10 }, { 12, 4, 14, 6 }, { 3, 11, 1, 9 }, { 15, 7, 13, 5 }
  };

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        guint8 *pixel = anim_image_pixel (picture, x, y);

        pixel[3] = (guint8) lround (pixel[3] * opacity);
        if (stipple)
          pixel[3] = pixel[3] > order[y % 4][x % 4] * 16 + 8 ? 255 : 0;
        if (pixel[3] == 0)
          memset (pixel, 0, 4);
      }
}

static AnimRect
find_area (const AnimFilm *film, const AnimShot *shot)
{
  Extent extent = include_shot (no_extent, shot);
  int x = (int) fmax (extent.left, 0), y = (int) fmax (extent.top, 0);

  return (AnimRect){ x, y, (int) fmin (extent.right, film->width) - x,
                     (int) fmin (extent.bottom, film->height) - y };
}

gboolean
anim_film_draw (AnimFilm *film, guint index, AnimImage *picture, GError **error)
{
  const AnimShot *shot = anim_film_get_shot (film, index);
  const cairo_matrix_t *matrix = &shot->matrix;
  gboolean hard = film->limits->hard_alpha;
  AnimRect area = find_area (film, shot);
  int scale = film->export->target->scale;

  if (!load_cel (film, &shot->showing, error))
    return FALSE;

  memset (picture->pixels, 0, (gsize) picture->width * picture->height * 4);
  if (matrix->xx == scale && matrix->yy == scale && matrix->xy == 0 && matrix->yx == 0)
    draw_enlarged (picture, area, film->cel, scale);
  else
    draw_transformed (picture, area, film->cel, *matrix);

  if (shot->opacity < 1 || (hard && shot->showing.shadow_frame >= 0))
    fade (picture, area, shot->opacity, hard);
  film->lost_alpha |= film->cel_hardened || (hard && shot->opacity > 0 && shot->opacity < 1);
  return TRUE;
}
