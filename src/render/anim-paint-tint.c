/* Cairo's own multiply operator would show the tint through translucent pixels. */

#include "render/anim-paint-tint.h"

#include <math.h>

/* @factors are out of 65536, for blue, green and red. */
static void
tint_row (guint32 *out, const guint32 *in, int count, const guint32 factors[3])
{
  for (int x = 0; x < count; x++)
    {
      out[x] = in[x] & 0xff000000;
      for (int i = 0; i < 3; i++)
        out[x] |= ((in[x] >> 8 * i & 255) * factors[i] + 32768) >> 16 << 8 * i;
    }
}

static cairo_surface_t *
copy_tinted (cairo_surface_t *image, AnimColor tint)
{
  const guint32 factors[3] = { lround (tint.blue * 65536), lround (tint.green * 65536),
                               lround (tint.red * 65536) };
  int width = cairo_image_surface_get_width (image),
      height = cairo_image_surface_get_height (image);
  cairo_surface_t *copy = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  const guchar *in = cairo_image_surface_get_data (image);
  guchar *out = cairo_image_surface_get_data (copy);

  for (gsize y = 0; in != NULL && out != NULL && y < (gsize) height; y++)
    tint_row ((guint32 *) (out + y * cairo_image_surface_get_stride (copy)),
              (const guint32 *) (in + y * cairo_image_surface_get_stride (image)), width, factors);
  cairo_surface_mark_dirty (copy);
  return copy;
}

void
anim_paint_tint_source (cairo_t *cr, AnimColor tint)
{
  cairo_surface_t *image, *copy;
  cairo_pattern_t *tinted;
  cairo_matrix_t matrix;

  if (tint.red * tint.green * tint.blue == 1 ||
      cairo_pattern_get_surface (cairo_get_source (cr), &image) != CAIRO_STATUS_SUCCESS)
    return;

  copy = copy_tinted (image, tint);
  tinted = cairo_pattern_create_for_surface (copy);
  cairo_pattern_get_matrix (cairo_get_source (cr), &matrix);
  cairo_pattern_set_matrix (tinted, &matrix);
  cairo_pattern_set_filter (tinted, cairo_pattern_get_filter (cairo_get_source (cr)));
  cairo_set_source (cr, tinted);
  cairo_pattern_destroy (tinted);
  cairo_surface_destroy (copy);
}
