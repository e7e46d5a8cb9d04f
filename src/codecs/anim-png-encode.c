/* libdeflate compresses a whole image at once, and leaves the filtering of its rows to us. libpng
 * would do both, but takes half as long again to make painted art as small. */

#include <glib/gi18n.h>
#include <libdeflate.h>
#include <png.h>
#include <stdlib.h>

#include "codecs/anim-png-chunk.h"
#include "codecs/anim-png.h"
#include "core/anim-error.h"

/* A small image can afford a longer search for matches. */
#define SMALL_BYTES (1 << 20)
#define SMALL_LEVEL 8
#define LARGE_LEVEL 6

/* Whether to filter is decided for each band of rows, by compressing a sample of it both ways. */
#define BAND_BYTES (1 << 20)
#define SAMPLE_BYTES (32 << 10)

/* So many bytes are filtered at once, which lets the compiler use vector instructions. */
#define LANES 16

typedef struct libdeflate_compressor Compressor;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Compressor, libdeflate_free_compressor)

static inline guint8
predict_paeth (gint16 left, gint16 above, gint16 corner)
{
  gint16 down = (gint16) (above - corner), across = (gint16) (left - corner);
  gint16 both = (gint16) (down + across);
  gint16 off_left = (gint16) MAX (down, -down), off_above = (gint16) MAX (across, -across);
  gint16 off_corner = (gint16) MAX (both, -both);
  gint16 other = (gint16) (off_above <= off_corner ? above : corner);

  return (guint8) (off_left <= MIN (off_above, off_corner) ? left : other);
}

static inline guint8
filter_byte (int filter, const guint8 *byte, const guint8 *above)
{
  if (filter == PNG_FILTER_VALUE_PAETH)
    return *byte - predict_paeth (byte[-4], *above, above[-4]);
  return *byte - (filter == PNG_FILTER_VALUE_UP ? *above : byte[-4]);
}

/* Returns the sum of the differences, which the PNG specification suggests for choosing a filter.
 */
G_ALWAYS_INLINE static inline int
filter_row (int filter, guint8 *restrict out, const guint8 *row, const guint8 *above, int size)
{
  int i = 0, sum = 0;

  *out++ = filter;
  for (; i < 4; i++)
    out[i] = row[i] - (filter == PNG_FILTER_VALUE_SUB ? 0 : above[i]);
  for (; i + LANES <= size; i += LANES)
    for (int lane = 0; lane < LANES; lane++)
      {
        out[i + lane] = filter_byte (filter, row + i + lane, above + i + lane);
        sum += abs ((gint8) out[i + lane]);
      }
  for (; i < size; i++)
    out[i] = filter_byte (filter, row + i, above + i);
  return sum;
}

/* Puts the rows of @area in @out, each with its best filter if @filtered. */
static void
make_rows (guint8 *out, const AnimImage *image, AnimRect area, gboolean filtered)
{
  int size = area.width * 4;
  g_autofree guint8 *spare = g_malloc_n (2, 1 + size);
  guint8 *sub = spare, *up = spare + 1 + size;

  for (int y = area.y; y < area.y + area.height; y++, out += 1 + size)
    {
      const guint8 *row = anim_image_pixel (image, area.x, y);

      if (filtered && y > 0)
        {
          const guint8 *above = anim_image_pixel (image, area.x, y - 1);
          int by_paeth = filter_row (PNG_FILTER_VALUE_PAETH, out, row, above, size);
          int by_sub = filter_row (PNG_FILTER_VALUE_SUB, sub, row, above, size);
          int by_up = filter_row (PNG_FILTER_VALUE_UP, up, row, above, size);

          if (MIN (by_sub, by_up) < by_paeth)
            memcpy (out, by_sub < by_up ? sub : up, 1 + size);
        }
      else
        {
          out[0] = PNG_FILTER_VALUE_NONE;
          memcpy (out + 1, row, size);
        }
    }
}

static gboolean
fail_for_memory (GError **error)
{
  return anim_fail (error, ANIM_ERROR_LIMIT,
                    _ ("There is not enough memory to compress the image"));
}

gboolean
anim_png_put_rows (GByteArray *out, const guint8 *rows, gsize size, GError **error)
{
  g_autoptr (Compressor) compressor =
      libdeflate_alloc_compressor (size <= SMALL_BYTES ? SMALL_LEVEL : LARGE_LEVEL);
  gsize room = libdeflate_zlib_compress_bound (NULL, size);
  g_autofree guint8 *packed = g_try_malloc (room);

  if (compressor == NULL || packed == NULL)
    return fail_for_memory (error);
  g_byte_array_append (out, packed,
                       libdeflate_zlib_compress (compressor, rows, size, packed, room));
  return TRUE;
}

/* Pixel art repeats a few colours exactly, which a filter would hide. Painted art needs one. */
static gboolean
gains_by_filter (Compressor *compressor, const AnimImage *image, AnimRect band)
{
  int count = MIN (MAX (SAMPLE_BYTES / (band.width * 4), 2), band.height);
  AnimRect sample = { band.x, band.y + (band.height - count) / 2, band.width, count };
  gsize size = (1 + (gsize) band.width * 4) * count, sizes[2];
  gsize room = libdeflate_zlib_compress_bound (compressor, size);
  g_autofree guint8 *rows = g_malloc (size), *packed = g_malloc (room);

  for (int filtered = FALSE; filtered <= TRUE; filtered++)
    {
      make_rows (rows, image, sample, filtered);
      sizes[filtered] = libdeflate_zlib_compress (compressor, rows, size, packed, room);
    }
  return sizes[TRUE] < sizes[FALSE];
}

gboolean
anim_png_put_pixels (GByteArray *out, const AnimImage *image, AnimRect area, GError **error)
{
  g_autoptr (Compressor) sampler = libdeflate_alloc_compressor (LARGE_LEVEL);
  gsize row_size = 1 + (gsize) area.width * 4;
  g_autofree guint8 *rows = g_try_malloc_n (area.height, row_size);
  int band_height = (int) (BAND_BYTES / row_size);

  if (sampler == NULL || rows == NULL)
    return fail_for_memory (error);

  for (int y = 0; y < area.height; y += band_height)
    {
      AnimRect band = { area.x, area.y + y, area.width, MIN (band_height, area.height - y) };

      make_rows (rows + y * row_size, image, band, gains_by_filter (sampler, image, band));
    }

  /* The row above the area is not in the file, so no filter may refer to it. */
  make_rows (rows, image, (AnimRect){ area.x, area.y, area.width, 1 }, FALSE);
  return anim_png_put_rows (out, rows, row_size * area.height, error);
}

GBytes *
anim_png_encode (const AnimImage *image, GError **error)
{
  g_autoptr (GByteArray) out = g_byte_array_new ();
  guint start;

  if (!anim_image_check_size (image->width, image->height, 1, error))
    return NULL;

  anim_png_put_header (out, image->width, image->height, PNG_COLOR_TYPE_RGBA);
  start = anim_png_begin_chunk (out, "IDAT");
  if (!anim_png_put_pixels (out, image, (AnimRect){ 0, 0, image->width, image->height }, error))
    return NULL;
  anim_png_end_chunk (out, start);

  anim_png_end_chunk (out, anim_png_begin_chunk (out, "IEND"));
  return g_byte_array_free_to_bytes (g_steal_pointer (&out));
}
