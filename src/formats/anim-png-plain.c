#include "formats/anim-png-plain.h"

#define ZLIB_CONST

#include <png.h>
#include <string.h>
#include <zlib.h>

#include "formats/anim-png.h"

#define START ANIM_PNG_SIGNATURE "\0\0\0\rIHDR"
#define WIDTH_AT (sizeof START - 1)
#define LAYOUT "\x08\x06\0\0\0"
#define LAYOUT_AT (WIDTH_AT + 8)
#define CHUNK_OVERHEAD 12

/* A larger image gains little, and would need twice its memory. */
#define MAX_PIXELS (1 << 20)

/* Room after the rows, so that the fast loop runs to their end. */
#define SLACK 258

typedef guint8 Bytes __attribute__ ((vector_size (4)));
typedef gint16 Pixel __attribute__ ((vector_size (8)));

/* Whether the chunks are sound, and hold one whole zlib stream. */
static gboolean
inflate_chunks (z_stream *stream, const guint8 *chunk, const guint8 *end)
{
  int status = Z_OK;

  for (int number = 0; end - chunk >= CHUNK_OVERHEAD; number++)
    {
      gsize size = png_get_uint_32 (chunk);
      const guint8 *type = chunk + 4, *content = chunk + 8;

      if (size > (gsize) (end - chunk - CHUNK_OVERHEAD) ||
          crc32_z (0, type, size + 4) != png_get_uint_32 (content + size))
        return FALSE;
      if (memcmp (type, "IEND", 4) == 0)
        return status == Z_STREAM_END;

      if (memcmp (type, "IDAT", 4) == 0 && (status == Z_OK || status == Z_BUF_ERROR))
        {
          stream->next_in = content;
          stream->avail_in = size;
          status = inflate (stream, Z_FINISH);
        }
      else if (number > 0 && !g_ascii_islower (*type))
        return FALSE;
      chunk = content + size + 4;
    }
  return FALSE;
}

static gboolean
inflate_rows (const guint8 *data, gsize size, guint8 *rows, gsize rows_size)
{
  z_stream stream = { .avail_out = rows_size + SLACK };
  gboolean done;

  stream.next_out = rows;
  if (inflateInit (&stream) != Z_OK)
    return FALSE;

  /* The chunks' checksums cover the same bytes. */
  inflateValidate (&stream, FALSE);
  done = inflate_chunks (&stream, data + ANIM_PNG_SIGNATURE_SIZE, data + size) &&
         stream.total_out == rows_size;
  inflateEnd (&stream);
  return done;
}

static inline Pixel
load (const guint8 *data)
{
  Bytes bytes;

  memcpy (&bytes, data, sizeof bytes);
  return __builtin_convertvector(bytes, Pixel);
}

static inline Pixel
choose (Pixel condition, Pixel yes, Pixel no)
{
  return (condition & yes) | (~condition & no);
}

static inline Pixel
magnitude (Pixel value)
{
  return (value ^ (value >> 15)) - (value >> 15);
}

static inline Pixel
predict_paeth (Pixel left, Pixel above, Pixel corner)
{
  Pixel off_left = magnitude (above - corner), off_above = magnitude (left - corner);
  Pixel off_corner = magnitude (above - corner + left - corner);

  return choose ((off_left > off_above) | (off_left > off_corner),
                 choose (off_above > off_corner, corner, above), left);
}

static inline Pixel
predict (int filter, Pixel left, Pixel above, Pixel corner)
{
  switch (filter)
    {
    case PNG_FILTER_VALUE_SUB:
      return left;
    case PNG_FILTER_VALUE_UP:
      return above;
    case PNG_FILTER_VALUE_AVG:
      return (left + above) >> 1;
    default:
      return predict_paeth (left, above, corner);
    }
}

/* @above may be @out, if that is clear. */
static void
unfilter (int filter, const guint8 *in, const guint8 *above, guint8 *out, gsize size)
{
  Pixel left = { 0 }, corner = { 0 };

  for (gsize i = 0; i < size; i += sizeof (Bytes))
    {
      Pixel up = load (above + i);
      Bytes bytes;

      left = (load (in + i) + predict (filter, left, up, corner)) & 0xff;
      corner = up;
      bytes = __builtin_convertvector(left, Bytes);
      memcpy (out + i, &bytes, sizeof bytes);
    }
}

static gboolean
unfilter_rows (const guint8 *row, AnimImage *image)
{
  gsize size = (gsize) image->width * 4;

  for (int y = 0; y < image->height; y++, row += 1 + size)
    {
      guint8 *out = anim_image_pixel (image, 0, y);

      if (*row >= PNG_FILTER_VALUE_LAST)
        return FALSE;
      if (*row == PNG_FILTER_VALUE_NONE)
        memcpy (out, row + 1, size);
      else
        unfilter (*row, row + 1, y > 0 ? out - size : out, out, size);
    }
  return TRUE;
}

AnimImage *
anim_png_decode_plain (const guint8 *data, gsize size)
{
  g_autoptr (AnimImage) image = NULL;
  g_autofree guint8 *rows = NULL;
  guint64 width, height, rows_size;

  if (size < LAYOUT_AT + sizeof LAYOUT || memcmp (data, START, WIDTH_AT) != 0 ||
      memcmp (data + LAYOUT_AT, LAYOUT, sizeof LAYOUT - 1) != 0)
    return NULL;

  width = png_get_uint_32 (data + WIDTH_AT);
  height = png_get_uint_32 (data + WIDTH_AT + 4);
  if (width * height <= MAX_PIXELS)
    image = anim_image_new ((gint64) width, (gint64) height, NULL);
  if (image == NULL)
    return NULL;

  rows_size = (1 + width * 4) * height;
  rows = g_malloc (rows_size + SLACK);
  if (!inflate_rows (data, size, rows, rows_size) || !unfilter_rows (rows, image))
    return NULL;
  return g_steal_pointer (&image);
}
