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
#define LANES 64

#define MAX_ROW_BYTES (ANIM_MAX_IMAGE_SIDE * 4)

/* A row under each filter that is tried, and what each would cost. */
typedef struct
{
  guint8 sub[MAX_ROW_BYTES], up[MAX_ROW_BYTES], paeth[MAX_ROW_BYTES];
  int by_sub, by_up, by_paeth;
} Trial;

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

static void
put_row (guint8 *out, int filter, const guint8 *bytes, gsize size)
{
  out[0] = filter;
  memcpy (out + 1, bytes, size);
}

/* Filters the @count bytes from @at on in each of the three ways, and adds up how far the results
 * are from 0, which is how the PNG specification suggests choosing a filter. */
static inline void
filter_bytes (Trial *restrict trial,
              const guint8 *restrict row,
              const guint8 *restrict above,
              gsize at,
              gsize count)
{
  int by_sub = 0, by_up = 0, by_paeth = 0;

  for (gsize lane = 0; lane < count; lane++)
    {
      gsize i = at + lane;

      by_sub += abs ((gint8) (trial->sub[i] = row[i] - row[i - 4]));
      by_up += abs ((gint8) (trial->up[i] = row[i] - above[i]));
      by_paeth += abs (
          (gint8) (trial->paeth[i] = row[i] - predict_paeth (row[i - 4], above[i], above[i - 4])));
    }
  trial->by_sub += by_sub;
  trial->by_up += by_up;
  trial->by_paeth += by_paeth;
}

static void
filter_row (guint8 *out, Trial *trial, const guint8 *row, const guint8 *above, gsize size)
{
  gsize i = 0;

  trial->by_sub = trial->by_up = trial->by_paeth = 0;
  for (; i < 4; i++)
    {
      trial->sub[i] = row[i];
      trial->up[i] = trial->paeth[i] = row[i] - above[i];
    }
  for (; i + LANES <= size; i += LANES)
    filter_bytes (trial, row, above, i, LANES);
  filter_bytes (trial, row, above, i, size - i);

  if (trial->by_paeth <= MIN (trial->by_sub, trial->by_up))
    put_row (out, PNG_FILTER_VALUE_PAETH, trial->paeth, size);
  else if (trial->by_up <= trial->by_sub)
    put_row (out, PNG_FILTER_VALUE_UP, trial->up, size);
  else
    put_row (out, PNG_FILTER_VALUE_SUB, trial->sub, size);
}

/* Puts the rows of @area in @out, each with its best filter if @filtered. */
static void
make_rows (guint8 *out, const AnimImage *image, AnimRect area, gboolean filtered)
{
  gsize size = (gsize) area.width * 4;
  g_autofree Trial *trial = g_new (Trial, 1);

  for (int y = area.y; y < area.y + area.height; y++, out += 1 + size)
    if (filtered && y > 0)
      filter_row (out, trial, anim_image_pixel (image, area.x, y),
                  anim_image_pixel (image, area.x, y - 1), size);
    else
      put_row (out, PNG_FILTER_VALUE_NONE, anim_image_pixel (image, area.x, y), size);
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
