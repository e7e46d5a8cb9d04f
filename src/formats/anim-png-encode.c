#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "formats/anim-png.h"
#include "formats/deflate/anim-deflate.h"
#include "formats/anim-png-chunk.h"

/* The image is compressed in bands of about this size, each with the filter that suits it. */
#define BAND_BYTES (4 << 20)

/* The filter is chosen by trying each on a few samples of the band. */
#define N_SAMPLES 3
#define SAMPLE_BYTES (24 << 10)

/* A small image can afford a longer search, which makes pixel art about a sixth smaller. */
#define MIN_EFFORT 2
#define MAX_EFFORT 64
#define EFFORT_PIXELS (6 << 20)

/* So many bytes are filtered at once, which lets the compiler use vector instructions. */
#define LANES 16

typedef struct
{
  const AnimImage *image;
  int row_size; /* with the filter's number */
  guint8 *rows;
} Encoder;

static inline guint8
predict (gint16 left, gint16 above, gint16 corner)
{
  gint16 down = (gint16) (above - corner), across = (gint16) (left - corner);
  gint16 both = (gint16) (down + across);
  gint16 off_left = (gint16) MAX (down, -down), off_above = (gint16) MAX (across, -across);
  gint16 off_corner = (gint16) MAX (both, -both);
  gint16 other = (gint16) (off_above <= off_corner ? above : corner);

  return (guint8) (off_left <= MIN (off_above, off_corner) ? left : other);
}

static void
filter_paeth (guint8 *restrict out,
              const guint8 *restrict row,
              const guint8 *restrict above,
              int size)
{
  int i = 0;

  for (; i < 4; i++)
    out[i] = row[i] - above[i];
  for (; i + LANES <= size; i += LANES)
    for (int lane = 0; lane < LANES; lane++)
      out[i + lane] =
          row[i + lane] - predict (row[i + lane - 4], above[i + lane], above[i + lane - 4]);
  for (; i < size; i++)
    out[i] = row[i] - predict (row[i - 4], above[i], above[i - 4]);
}

static void
add_rows (const Encoder *encoder, AnimDeflate *deflate, int first, int count, int filter)
{
  int size = encoder->row_size - 1;

  for (int y = first; y < first + count; y++)
    {
      const guint8 *row = anim_image_pixel (encoder->image, 0, y);
      guint8 *out = encoder->rows + (gsize) (y - first) * encoder->row_size;

      out[0] = y > 0 ? filter : PNG_FILTER_VALUE_NONE;
      if (out[0] == PNG_FILTER_VALUE_PAETH)
        filter_paeth (out + 1, row, row - size, size);
      else
        memcpy (out + 1, row, size);
    }
  anim_deflate_add_rows (deflate, encoder->rows, encoder->row_size, count);
}

static guint
try_filter (const Encoder *encoder, int first, int count, int filter)
{
  g_autoptr (GByteArray) out = g_byte_array_new ();
  AnimDeflate deflate = anim_deflate_start (out, MIN_EFFORT);
  int sample_rows = MAX (SAMPLE_BYTES / encoder->row_size, 2);

  if (count <= N_SAMPLES * sample_rows)
    add_rows (encoder, &deflate, first, count, filter);
  else
    for (int i = 0; i < N_SAMPLES; i++)
      add_rows (encoder, &deflate, first + (count - sample_rows) * (2 * i + 1) / (2 * N_SAMPLES),
                sample_rows, filter);
  return out->len;
}

/* Pixel art repeats a few colours exactly, which a filter would hide. Painted art needs one. */
static int
choose_filter (const Encoder *encoder, int first, int count)
{
  return try_filter (encoder, first, count, PNG_FILTER_VALUE_PAETH) <
                 try_filter (encoder, first, count, PNG_FILTER_VALUE_NONE)
             ? PNG_FILTER_VALUE_PAETH
             : PNG_FILTER_VALUE_NONE;
}

static void
add_pixels (GByteArray *out, const AnimImage *image)
{
  int row_size = 1 + image->width * 4, band = MIN (BAND_BYTES / row_size, image->height);
  int effort = EFFORT_PIXELS / (image->width * image->height);
  g_autofree guint8 *rows = g_malloc_n (band, row_size);
  Encoder encoder = { image, row_size, rows };
  AnimDeflate deflate = anim_deflate_start (out, CLAMP (effort, MIN_EFFORT, MAX_EFFORT));

  for (int first = 0; first < image->height; first += band)
    {
      int count = MIN (band, image->height - first);

      add_rows (&encoder, &deflate, first, count, choose_filter (&encoder, first, count));
    }
  anim_deflate_finish (&deflate);
}

GBytes *
anim_png_encode (const AnimImage *image, GError **error)
{
  static const guint8 layout[] = { 8, PNG_COLOR_TYPE_RGBA, PNG_COMPRESSION_TYPE_BASE,
                                   PNG_FILTER_TYPE_BASE, PNG_INTERLACE_NONE };
  GByteArray *out;
  guint start;

  if (!anim_image_check_size (image->width, image->height, 1, error))
    return NULL;

  out = g_byte_array_new ();
  anim_put_text (out, ANIM_PNG_SIGNATURE);
  start = anim_png_begin_chunk (out, "IHDR");
  anim_put_big (out, image->width, 4);
  anim_put_big (out, image->height, 4);
  g_byte_array_append (out, layout, sizeof layout);
  anim_png_end_chunk (out, start);

  start = anim_png_begin_chunk (out, "IDAT");
  add_pixels (out, image);
  anim_png_end_chunk (out, start);

  anim_png_end_chunk (out, anim_png_begin_chunk (out, "IEND"));
  return g_byte_array_free_to_bytes (out);
}
