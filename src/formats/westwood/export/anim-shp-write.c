#include "formats/westwood/export/anim-shp-write.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/westwood/art/anim-shp.h"
#include "codecs/anim-output.h"

#define ALIGNMENT 8
#define LONGEST_GAP 255

/* Map editors reject a radar colour of zero. */
#define DARKEST_RADAR 0x010101

typedef struct
{
  AnimRect area;
  guint32 radar;
  guint offset; /* in the data */
} Entry;

struct AnimShpWriter
{
  int width, height;
  GArray *entries;
  GByteArray *data;
  guint64 pixel_bytes;
};

AnimShpWriter *
anim_shp_writer_new (int width, int height)
{
  AnimShpWriter writer = { width, height, g_array_new (FALSE, FALSE, sizeof (Entry)),
                           g_byte_array_new () };

  return g_memdup2 (&writer, sizeof writer);
}

void
anim_shp_writer_free (AnimShpWriter *writer)
{
  g_array_unref (writer->entries);
  g_byte_array_unref (writer->data);
  g_free (writer);
}

static void
pack_row (GByteArray *out, const guint8 *row, int width)
{
  guint start = out->len;

  anim_put_little (out, 0, 2);
  for (int x = 0; x < width;)
    {
      gboolean clear = row[x] == 0;
      int count = 1;

      while (x + count < width && count < LONGEST_GAP && (row[x + count] == 0) == clear)
        count++;
      if (clear)
        anim_put_little (out, (guint64) count << 8, 2);
      else
        g_byte_array_append (out, row + x, count);
      x += count;
    }
  out->data[start] = (out->len - start) & 0xff;
  out->data[start + 1] = (out->len - start) >> 8;
}

/* A repeat gets its own copy, since SHP editors take a frame to end where the next begins. */
gboolean
anim_shp_writer_add (AnimShpWriter *writer,
                     AnimRect area,
                     const guint8 *indices,
                     guint32 radar,
                     int times,
                     GError **error)
{
  g_autoptr (GByteArray) packed = g_byte_array_new ();

  if (!anim_image_check_size (1, 1, (gint64) writer->entries->len + times, error))
    return FALSE;

  writer->pixel_bytes += (guint64) area.width * area.height * times * 4;
  if (writer->pixel_bytes > ANIM_MAX_PIXEL_BYTES)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("The file is past the limit of 2 GiB"));

  for (int y = 0; y < area.height; y++)
    pack_row (packed, indices + (gsize) y * area.width, area.width);
  anim_put_little (packed, 0, -packed->len % ALIGNMENT);

  for (int i = 0; i < times; i++)
    {
      Entry entry = { packed->len > 0 ? area : (AnimRect){ 0 }, radar != 0 ? radar : DARKEST_RADAR,
                      writer->data->len };

      g_array_append_val (writer->entries, entry);
      g_byte_array_append (writer->data, packed->data, packed->len);
    }
  return TRUE;
}

GBytes *
anim_shp_writer_finish (const AnimShpWriter *writer)
{
  guint start = ANIM_SHP_HEADER_SIZE + writer->entries->len * ANIM_SHP_ENTRY_SIZE;
  GByteArray *out = g_byte_array_sized_new (start + writer->data->len);

  anim_put_little (out, 0, 2);
  anim_put_little (out, writer->width, 2);
  anim_put_little (out, writer->height, 2);
  anim_put_little (out, writer->entries->len, 2);
  for (guint i = 0; i < writer->entries->len; i++)
    {
      Entry entry = g_array_index (writer->entries, Entry, i);

      anim_put_little (out, entry.area.x, 2);
      anim_put_little (out, entry.area.y, 2);
      anim_put_little (out, entry.area.width, 2);
      anim_put_little (out, entry.area.height, 2);
      anim_put_little (out, ANIM_SHP_HAS_CLEAR | ANIM_SHP_PACKED, 4);
      anim_put_little (out, GUINT32_SWAP_LE_BE (entry.radar) >> 8, 8);
      anim_put_little (out, entry.area.width > 0 ? start + entry.offset : 0, 4);
    }
  g_byte_array_append (out, writer->data->data, writer->data->len);
  return g_byte_array_free_to_bytes (out);
}
