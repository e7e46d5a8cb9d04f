/* Each image holds only what changes. Its colours join the global table while that has room, and
 * are otherwise its own. If one image needs more than any table holds, it all starts again with
 * fewer colours. */

#include <gif_lib.h>
#include <string.h>

#include "codecs/anim-color-table.h"
#include "codecs/anim-encoding.h"
#include "codecs/anim-pixels.h"
#include "codecs/anim-quantize.h"

typedef struct
{
  AnimEncoding *encoding;
  AnimImage *screen; /* what a viewer shows before the next image is drawn */
  GifPixelType *pixels;
  GifFileType *gif;
  const AnimQuantizer *quantizer; /* or NULL */
  AnimColorTable global;
  gboolean overflowed;
} Writer;

static int
put_bytes (GifFileType *gif, const GifByteType *bytes, int size)
{
  g_byte_array_append (gif->UserData, bytes, size);
  return size;
}

/* Returns @table in giflib's form, which borrows @colors. */
static ColorMapObject
make_map (const AnimColorTable *table, GifColorType colors[256])
{
  int bits = (int) g_bit_storage (table->count - 1);

  for (int i = 0; i < 1 << bits; i++)
    memcpy (&colors[i], &table->colors[i], sizeof colors[i]);
  return (ColorMapObject){ .ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colors };
}

/* Returns a table whose first colour is the clear one. */
static AnimColorTable
start_table (void)
{
  AnimColorTable table = { 0 };

  anim_color_table_find (&table, 0, TRUE);
  return table;
}

/* With @skip, a pixel that is on screen already takes no room in the table. It is written as clear,
 * unless its own colour carries on a run, which compresses better. */
static gboolean
index_area (Writer *writer, AnimColorTable *table, AnimRect area, gboolean skip)
{
  GifPixelType *out = writer->pixels;
  int last = 0;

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
          last = needed || index == last ? index : 0;
          *out++ = last;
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

/* giflib sizes an image's codes by the global table, which is still growing, so it is lent the
 * table as it stands. It can fail only for want of memory for its copy of a local table. */
static void
put_indices (Writer *writer, const AnimColorTable *table, AnimRect area)
{
  GifColorType colors[256];
  ColorMapObject map = make_map (table, colors);
  GifFileType *gif = writer->gif;

  gif->SColorMap = &map;
  if (!EGifPutImageDesc (gif, area.x, area.y, area.width, area.height, false,
                         table == &writer->global ? NULL : &map) ||
      !EGifPutLine (gif, writer->pixels, area.width * area.height))
    g_error ("giflib: %s", GifErrorString (gif->Error));
  gif->SColorMap = NULL;
  g_clear_pointer (&gif->Image.ColorMap, GifFreeMapObject);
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
  AnimRect area = { 0, 0, encoding->width, encoding->height };
  GraphicsControlBlock control = { .DelayTime = encoding->delays[index] };
  GifByteType extension[4];
  AnimColorTable local, *table;
  gboolean clears;

  if (index > 0)
    area = anim_pixels_find_changes (writer->screen, encoding->before);
  clears = anim_pixels_include_vanishing (&area, encoding->before, encoding->now);
  if (area.width == 0)
    area = (AnimRect){ 0, 0, 1, 1 };
  if ((table = choose_table (writer, &local, area)) == NULL)
    return FALSE;

  control.DisposalMode = clears ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT;
  control.TransparentColor = anim_color_table_find (table, 0, FALSE);
  EGifPutExtension (writer->gif, GRAPHICS_EXT_FUNC_CODE,
                    (int) EGifGCBToExtension (&control, extension), extension);
  put_indices (writer, table, area);
  update_screen (writer, area, clears);
  return TRUE;
}

static gboolean
put_images (Writer *writer, GError **error)
{
  AnimEncoding *encoding = writer->encoding;
  guint count = encoding->n_frames;
  guint after_last = encoding->plays == 0 ? 0 : count - 1;

  writer->global = start_table ();
  update_screen (writer, (AnimRect){ 0, 0, encoding->width, encoding->height }, TRUE);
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
  AnimEncoding *encoding = writer->encoding;
  gboolean done;

  for (guint i = 0; i < encoding->n_frames; i++)
    {
      if (!anim_encoding_draw (writer->encoding, i, error))
        return FALSE;
      anim_quantizer_count (quantizer, writer->encoding->now);
    }
  anim_quantizer_choose (quantizer);
  encoding->lost_colors = TRUE;

  writer->quantizer = quantizer;
  done = put_images (writer, error);
  writer->quantizer = NULL;
  return done;
}

/* The header is written last, since it holds the global table. */
static void
prepend_header (const Writer *writer)
{
  const AnimEncoding *encoding = writer->encoding;
  g_autoptr (GByteArray) header = g_byte_array_new ();
  guint32 repeats = MAX (encoding->plays, 1) - 1;
  GifColorType colors[256];
  ColorMapObject map = make_map (&writer->global, colors);
  GifFileType *gif = writer->gif;

  gif->UserData = header;
  EGifSetGifVersion (gif, true);
  if (!EGifPutScreenDesc (gif, encoding->width, encoding->height, 8, 0, &map))
    g_error ("giflib: %s", GifErrorString (gif->Error));

  /* The count is of extra plays, and 0 means no end, so one play is said by having no count. */
  if (encoding->plays != 1)
    {
      EGifPutExtensionLeader (gif, APPLICATION_EXT_FUNC_CODE);
      EGifPutExtensionBlock (gif, 11, "NETSCAPE2.0");
      EGifPutExtensionBlock (gif, 3, (guint8[]){ 1, repeats & 0xFF, repeats >> 8 });
      EGifPutExtensionTrailer (gif);
    }
  gif->UserData = g_byte_array_prepend (encoding->out, header->data, header->len);
}

gboolean
anim_gif_encode (AnimEncoding *encoding, GError **error)
{
  g_autoptr (AnimImage) screen = anim_image_new (encoding->width, encoding->height, error);
  g_autofree GifPixelType *pixels = g_malloc_n (encoding->height, encoding->width);
  Writer writer = { encoding, screen, pixels, EGifOpen (encoding->out, put_bytes, NULL) };
  gboolean done;

  if (writer.gif == NULL)
    g_error ("giflib could not start");

  done = screen != NULL && put_images (&writer, error) &&
         (!writer.overflowed || put_quantized_images (&writer, error));
  if (done)
    prepend_header (&writer);
  EGifCloseFile (writer.gif, NULL);
  return done;
}
