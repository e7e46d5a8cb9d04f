/* Each frame replaces the part of the picture that changes. Few colours are written as indices. */

#include <glib/gi18n.h>
#include <png.h>
#include <zlib.h>

#include "core/anim-error.h"
#include "formats/anim-png.h"
#include "formats/export/pictures/anim-color-table.h"
#include "formats/export/pictures/anim-pictures.h"
#include "formats/export/pictures/anim-pixels.h"
#include "formats/anim-png-chunk.h"

typedef struct
{
  AnimEncoding *encoding;
  AnimColorTable table;
  gboolean indexed;
  guint32 sequence;
  guint chunk; /* where the one being written starts */
} Writer;

static void
begin_chunk (Writer *writer, const char *type)
{
  writer->chunk = anim_png_begin_chunk (writer->encoding->out, type);
}

static void
end_chunk (Writer *writer)
{
  anim_png_end_chunk (writer->encoding->out, writer->chunk);
}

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
  for (guint i = 0; i < encoding->film->shots->len && writer->indexed; i++)
    {
      if (!anim_encoding_draw (encoding, i, error))
        return FALSE;
      writer->indexed =
          add_colors (&writer->table, encoding->now, anim_encoding_find_patch (encoding, i));
    }
  return TRUE;
}

/* A chunk of @size channels of each colour, from the @first. */
static void
put_colors (Writer *writer, const char *type, int first, int size)
{
  begin_chunk (writer, type);
  for (int i = 0; i < writer->table.count; i++)
    g_byte_array_append (writer->encoding->out, (guint8 *) &writer->table.colors[i] + first, size);
  end_chunk (writer);
}

static void
put_header (Writer *writer)
{
  const AnimFilm *film = writer->encoding->film;
  GByteArray *out = writer->encoding->out;

  anim_put_text (out, ANIM_PNG_SIGNATURE);
  begin_chunk (writer, "IHDR");
  anim_put_big (out, film->width, 4);
  anim_put_big (out, film->height, 4);
  anim_put_big (out, 8, 1);
  anim_put_big (out, writer->indexed ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA, 1);
  anim_put_big (out, 0, 3);
  end_chunk (writer);

  begin_chunk (writer, "acTL");
  anim_put_big (out, film->shots->len, 4);
  anim_put_big (out, film->plays, 4);
  end_chunk (writer);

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

  begin_chunk (writer, "fcTL");
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    anim_put_big (out, numbers[i], 4);
  anim_put_big (out, delay, 2);
  anim_put_big (out, 1000, 2);
  anim_put_big (out, 0, 2); /* no disposal and no blending */
  end_chunk (writer);
}

/* Filtering hides exact repeats from the compressor, so it is only for art of many colours. */
static guint8 *
make_rows (Writer *writer, AnimRect area, gsize stride)
{
  const AnimImage *picture = writer->encoding->now;
  gboolean filtered = !writer->indexed && !add_colors (&(AnimColorTable){ 0 }, picture, area);
  guint8 *rows = g_malloc_n (area.height, stride), *out = rows;

  for (int y = area.y; y < area.y + area.height; y++)
    {
      const guint8 *in = anim_image_pixel (picture, area.x, y);

      *out++ = filtered ? PNG_FILTER_VALUE_SUB : PNG_FILTER_VALUE_NONE;
      if (writer->indexed)
        for (int x = area.x; x < area.x + area.width; x++)
          *out++ = anim_color_table_find (&writer->table, anim_pixels_row (picture, y)[x], FALSE);
      else
        for (int i = 0; i < area.width * 4; i++)
          *out++ = in[i] - (filtered && i >= 4 ? in[i - 4] : 0);
    }
  return rows;
}

static gboolean
put_pixels (Writer *writer, AnimRect area, gboolean is_first, GError **error)
{
  gsize stride = 1 + (gsize) area.width * (writer->indexed ? 1 : 4);
  g_autofree guint8 *rows = make_rows (writer, area, stride);
  uLongf size = compressBound (stride * area.height);
  GByteArray *out = writer->encoding->out;
  guint start;

  begin_chunk (writer, is_first ? "IDAT" : "fdAT");
  if (!is_first)
    anim_put_big (out, writer->sequence++, 4);

  start = out->len;
  g_byte_array_set_size (out, start + size);
  if (compress (out->data + start, &size, rows, stride * area.height) != Z_OK)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("There is not enough memory for a %d×%d image"),
                      area.width, area.height);
  g_byte_array_set_size (out, start + size);
  end_chunk (writer);
  return TRUE;
}

static gboolean
encode (AnimEncoding *encoding, GError **error)
{
  Writer writer = { encoding };

  if (!survey_colors (&writer, error))
    return FALSE;

  put_header (&writer);
  for (guint i = 0; i < encoding->film->shots->len; i++)
    {
      AnimRect area;

      if (!anim_encoding_draw (encoding, i, error))
        return FALSE;
      area = anim_encoding_find_patch (encoding, i);
      put_frame_control (&writer, area, anim_film_get_shot (encoding->film, i)->delay);
      if (!put_pixels (&writer, area, i == 0, error))
        return FALSE;
    }
  begin_chunk (&writer, "IEND");
  end_chunk (&writer);
  return TRUE;
}

/* A delay could be an exact fraction, but browsers cut each to whole milliseconds, and drift. */
gboolean
anim_apng_write (AnimExport *export, GError **error)
{
  static const AnimPictureKind kind = {
    .extension = "apng",
    .limits = { .unit = ANIM_MILLISECOND,
                .shortest = ANIM_PICTURES_SHORTEST_MILLISECONDS,
                .longest = G_MAXUINT16,
                .tween_rate = 60,
                .most_plays = G_MAXINT32 },
    .encode = encode,
  };

  return anim_pictures_write (export, &kind, error);
}
