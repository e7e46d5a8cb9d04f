/* Each frame replaces the part of the picture that changes. Few colours are written as indices. */

#include <png.h>

#include "codecs/anim-color-table.h"
#include "codecs/anim-encoding.h"
#include "codecs/anim-pixels.h"
#include "codecs/anim-png-chunk.h"

typedef struct
{
  AnimEncoding *encoding;
  AnimColorTable table;
  gboolean indexed;
  guint32 sequence;
} Writer;

static gboolean
add_colors (AnimColorTable *table, const AnimImage *picture, AnimRect area)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (anim_color_table_find (table, anim_pixels_row (picture, y)[x], TRUE) < 0)
        return FALSE;
  return TRUE;
}

static gboolean
survey_colors (Writer *writer, GError **error)
{
  AnimEncoding *encoding = writer->encoding;

  writer->indexed = TRUE;
  for (guint i = 0; i < encoding->n_frames && writer->indexed; i++)
    {
      if (!anim_encoding_draw (encoding, i, error))
        return FALSE;
      writer->indexed =
          add_colors (&writer->table, encoding->now, anim_encoding_find_patch (encoding, i));
    }
  return TRUE;
}

/* Writes a chunk that holds @size channels of each colour, starting with channel @first. */
static void
put_colors (Writer *writer, const char *type, int first, int size)
{
  guint start = anim_png_begin_chunk (writer->encoding->out, type);

  for (int i = 0; i < writer->table.count; i++)
    g_byte_array_append (writer->encoding->out, (guint8 *) &writer->table.colors[i] + first, size);
  anim_png_end_chunk (writer->encoding->out, start);
}

static void
put_header (Writer *writer)
{
  AnimEncoding *encoding = writer->encoding;
  GByteArray *out = encoding->out;
  guint start;

  anim_png_put_header (out, encoding->width, encoding->height,
                       writer->indexed ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA);
  start = anim_png_begin_chunk (out, "acTL");
  anim_put_big (out, encoding->n_frames, 4);
  anim_put_big (out, encoding->plays, 4);
  anim_png_end_chunk (out, start);

  if (writer->indexed)
    {
      put_colors (writer, "PLTE", 0, 3);
      put_colors (writer, "tRNS", 3, 1);
    }
}

static void
put_frame_control (Writer *writer, AnimRect area, int delay)
{
  const guint32 numbers[] = { writer->sequence++, area.width, area.height, area.x, area.y };
  GByteArray *out = writer->encoding->out;
  guint start = anim_png_begin_chunk (out, "fcTL");

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    anim_put_big (out, numbers[i], 4);
  anim_put_big (out, delay, 2);
  anim_put_big (out, 1000, 2);
  anim_put_big (out, 0, 2); /* no disposal and no blending */
  anim_png_end_chunk (out, start);
}

static gboolean
put_indices (Writer *writer, AnimRect area, GError **error)
{
  g_autofree guint8 *rows = g_malloc_n (area.height, 1 + area.width);
  guint8 *out = rows;

  for (int y = area.y; y < area.y + area.height; y++)
    {
      const guint32 *row = anim_pixels_row (writer->encoding->now, y);

      *out++ = PNG_FILTER_VALUE_NONE;
      for (int x = area.x; x < area.x + area.width; x++)
        *out++ = anim_color_table_find (&writer->table, row[x], FALSE);
    }
  return anim_png_put_rows (writer->encoding->out, rows, out - rows, error);
}

static gboolean
put_pixels (Writer *writer, AnimRect area, gboolean is_first, GError **error)
{
  const AnimEncoding *encoding = writer->encoding;
  guint start = anim_png_begin_chunk (encoding->out, is_first ? "IDAT" : "fdAT");

  if (!is_first)
    anim_put_big (encoding->out, writer->sequence++, 4);
  if (writer->indexed ? !put_indices (writer, area, error)
                      : !anim_png_put_pixels (encoding->out, encoding->now, area, error))
    return FALSE;
  anim_png_end_chunk (encoding->out, start);
  return TRUE;
}

gboolean
anim_apng_encode (AnimEncoding *encoding, GError **error)
{
  Writer writer = { encoding };

  if (!survey_colors (&writer, error))
    return FALSE;

  put_header (&writer);
  for (guint i = 0; i < encoding->n_frames; i++)
    {
      AnimRect area;

      if (!anim_encoding_draw (encoding, i, error))
        return FALSE;
      area = anim_encoding_find_patch (encoding, i);
      put_frame_control (&writer, area, encoding->delays[i]);
      if (!put_pixels (&writer, area, i == 0, error))
        return FALSE;
    }
  anim_png_end_chunk (encoding->out, anim_png_begin_chunk (encoding->out, "IEND"));
  return TRUE;
}
