/* Each image holds only what changes. Its colours join the global table while that has room, and
 * are otherwise its own. If one image needs more than any table holds, it all starts again with
 * fewer colours. */

#include <gif_lib.h>
#include <glib/gi18n.h>
#include <string.h>

#include "formats/export/pictures/anim-color-table.h"
#include "formats/export/pictures/anim-lzw-encode.h"
#include "formats/export/pictures/anim-pictures.h"
#include "formats/export/pictures/anim-pixels.h"
#include "formats/export/pictures/anim-quantize.h"
#include "formats/anim-output.h"

#define HAS_TABLE 0x80
#define FULL_DEPTH 0x70

typedef struct
{
  AnimEncoding *encoding;
  AnimImage *screen; /* what a viewer shows before the next image is drawn */
  AnimLzwPixel *pixels;
  AnimLzwEncoder *encoder;
  const AnimQuantizer *quantizer; /* or NULL */
  AnimColorTable global;
  gboolean overflowed;
} Writer;

static int
count_bits (const AnimColorTable *table)
{
  return (int) g_bit_storage (table->count - 1);
}

static void
put_table (GByteArray *out, const AnimColorTable *table)
{
  for (int i = 0; i < 1 << count_bits (table); i++)
    g_byte_array_append (out, (const guint8 *) &table->colors[i], 3);
}

/* A table whose first colour is the clear one. */
static AnimColorTable
start_table (void)
{
  AnimColorTable table = { 0 };

  anim_color_table_find (&table, 0, TRUE);
  return table;
}

/* With @skip, a pixel that is on screen already takes no room in the table, and is clear. */
static gboolean
index_area (Writer *writer, AnimColorTable *table, AnimRect area, gboolean skip)
{
  AnimLzwPixel *out = writer->pixels;

  for (int y = area.y; y < area.y + area.height; y++)
    {
      const guint32 *row = anim_pixels_row (writer->encoding->before, y);
      const guint32 *shown = anim_pixels_row (writer->screen, y);

      for (int x = area.x; x < area.x + area.width; x++)
        {
          gboolean needed = !skip || row[x] != shown[x];
          int index = anim_color_table_find (table, row[x], needed);

          if (index < 0 && needed)
            return FALSE;
          *out++ = (AnimLzwPixel){ needed ? index : 0, MAX (index, 0) };
        }
    }
  return TRUE;
}

/* Indexes the pixels, and returns the global table, @local, or NULL if neither can hold them. */
static AnimColorTable *
choose_table (Writer *writer, AnimColorTable *local, AnimRect area)
{
  *local = writer->global;
  if (index_area (writer, local, area, TRUE))
    {
      writer->global = *local;
      return &writer->global;
    }

  *local = start_table ();
  if (index_area (writer, local, area, TRUE))
    return local;

  /* A solid picture can do without the clear colour. */
  *local = (AnimColorTable){ 0 };
  return index_area (writer, local, area, FALSE) ? local : NULL;
}

static void
put_control (GByteArray *out, int delay, int disposal, int clear_index)
{
  anim_put_text (out, "!\xF9\x04");
  anim_put_little (out, disposal << 2 | (clear_index >= 0), 1);
  anim_put_little (out, delay, 2);
  anim_put_little (out, MAX (clear_index, 0), 1);
  anim_put_little (out, 0, 1);
}

static void
update_screen (Writer *writer, AnimRect area, gboolean clears)
{
  if (!clears)
    anim_image_copy (writer->screen, area.x, area.y, writer->encoding->before, area);
  for (int y = area.y; clears && y < area.y + area.height; y++)
    memset (anim_image_pixel (writer->screen, area.x, y), 0, (gsize) area.width * 4);
}

/* Writes the picture `before`, in such a way that the picture `now` can follow. */
static gboolean
put_image (Writer *writer, guint index)
{
  const AnimEncoding *encoding = writer->encoding;
  AnimRect area = { 0, 0, encoding->film->width, encoding->film->height };
  AnimColorTable local, *table;
  gboolean clears;

  if (index > 0)
    area = anim_pixels_find_changes (writer->screen, encoding->before);
  clears = anim_pixels_include_vanishing (&area, encoding->before, encoding->now);
  if (area.width == 0)
    area = (AnimRect){ 0, 0, 1, 1 };
  if ((table = choose_table (writer, &local, area)) == NULL)
    return FALSE;

  put_control (encoding->out, anim_film_get_shot (encoding->film, index)->delay,
               clears ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
               anim_color_table_find (table, 0, FALSE));
  anim_put_text (encoding->out, ",");
  anim_put_little (encoding->out, (guint32) area.y << 16 | area.x, 4);
  anim_put_little (encoding->out, (guint32) area.height << 16 | area.width, 4);
  anim_put_little (encoding->out, table == &local ? HAS_TABLE | (count_bits (table) - 1) : 0, 1);
  if (table == &local)
    put_table (encoding->out, table);
  anim_lzw_encode (writer->encoder, writer->pixels, (gsize) area.width * area.height,
                   count_bits (table), encoding->out);
  update_screen (writer, area, clears);
  return TRUE;
}

static gboolean
put_images (Writer *writer, GError **error)
{
  AnimEncoding *encoding = writer->encoding;
  guint count = encoding->film->shots->len;
  guint after_last = encoding->film->plays == ANIM_PLAYS_ENDLESS ? 0 : count - 1;

  writer->global = start_table ();
  update_screen (writer, (AnimRect){ 0, 0, encoding->film->width, encoding->film->height }, TRUE);
  g_byte_array_set_size (encoding->out, 0);

  writer->overflowed = FALSE;
  for (guint i = 0; i <= count && !writer->overflowed; i++)
    {
      if (!anim_encoding_draw (encoding, i < count ? i : after_last, error))
        return FALSE;
      if (writer->quantizer != NULL)
        anim_quantizer_apply (writer->quantizer, encoding->now);
      writer->overflowed = i > 0 && !put_image (writer, i - 1);
    }
  return TRUE;
}

static gboolean
put_quantized_images (Writer *writer, GError **error)
{
  g_autoptr (AnimQuantizer) quantizer = anim_quantizer_new ();
  AnimFilm *film = writer->encoding->film;
  gboolean done;

  for (guint i = 0; i < film->shots->len; i++)
    {
      if (!anim_encoding_draw (writer->encoding, i, error))
        return FALSE;
      anim_quantizer_count (quantizer, writer->encoding->now);
    }
  anim_quantizer_choose (quantizer);
  anim_export_note (film->export, film->animation, "fewer-colors",
                    _ ("A frame has more colours than a GIF can hold, so the nearest of 255 are "
                       "used; APNG and WebP keep them all"));

  writer->quantizer = quantizer;
  done = put_images (writer, error);
  writer->quantizer = NULL;
  return done;
}

static void
prepend_header (const Writer *writer)
{
  g_autoptr (GByteArray) header = g_byte_array_new ();
  const AnimFilm *film = writer->encoding->film;

  anim_put_text (header, "GIF89a");
  anim_put_little (header, (guint32) film->height << 16 | film->width, 4);
  anim_put_little (header, HAS_TABLE | FULL_DEPTH | (count_bits (&writer->global) - 1), 1);
  anim_put_little (header, 0, 2);
  put_table (header, &writer->global);

  /* The count is of extra plays, and 0 means no end, so one play is said by having no count. */
  if (film->plays != 1)
    {
      anim_put_text (header, "!\xFF\x0BNETSCAPE2.0\x03\x01");
      anim_put_little (header, film->plays == ANIM_PLAYS_ENDLESS ? 0 : film->plays - 1, 2);
      anim_put_little (header, 0, 1);
    }
  g_byte_array_prepend (writer->encoding->out, header->data, header->len);
}

static gboolean
encode (AnimEncoding *encoding, GError **error)
{
  AnimFilm *film = encoding->film;
  g_autoptr (AnimImage) screen = anim_image_new (film->width, film->height, error);
  g_autoptr (AnimLzwEncoder) encoder = anim_lzw_encoder_new ();
  g_autofree AnimLzwPixel *pixels = g_new (AnimLzwPixel, (gsize) film->width * film->height);
  Writer writer = { encoding, screen, pixels, encoder };

  if (screen == NULL || !put_images (&writer, error) ||
      (writer.overflowed && !put_quantized_images (&writer, error)))
    return FALSE;
  prepend_header (&writer);
  anim_put_text (encoding->out, ";");

  if (film->lost_alpha)
    anim_export_note (
        film->export, film->animation, "hard-alpha",
        _ ("A GIF’s pixels are solid or clear, so soft edges become hard, and shadows "
           "and fades are stippled; APNG and WebP keep them"));
  return TRUE;
}

gboolean
anim_gif_write (AnimExport *export, GError **error)
{
  static const AnimPictureKind kind = {
    .extension = "gif",
    .limits = { .unit = 10 * ANIM_MILLISECOND,
                .shortest = 2,
                .longest = G_MAXUINT16,
                .tween_rate = 50,
                .most_plays = G_MAXUINT16 + 1,
                .hard_alpha = TRUE },
    .encode = encode,
  };

  return anim_pictures_write (export, &kind, error);
}
