#include "formats/export/anim-pages.h"

#include "codecs/anim-png.h"
#include "formats/anim-cache.h"

static void
append (GString *text, gconstpointer data, gsize size)
{
  g_string_append_len (text, data, (gssize) size);
}

/* Puts @part of the frame's canvas at @x, @y, where @image is clear. */
static void
copy_part (AnimImage *image, int x, int y, const AnimFrame *frame, AnimRect part)
{
  AnimFrame cut = { frame->image,      frame->area, frame->x - part.x,
                    frame->y - part.y, part.width,  part.height };

  anim_frame_clip_to_canvas (&cut);
  anim_image_copy (image, x + cut.x, y + cut.y, cut.image, cut.area);
}

static gboolean
find_block (const AnimArt *art, int index, AnimTrim trim, AnimBlock *block, GError **error)
{
  const AnimFrame *frame = anim_art_load_frame (art, index, error);
  g_autoptr (AnimImage) pixels = NULL;
  AnimRect part;

  if (frame == NULL)
    return FALSE;

  part = trim == ANIM_TRIM_NOTHING ? (AnimRect){ 0, 0, frame->width, frame->height }
                                   : anim_frame_find_content (frame);
  if (part.width == 0)
    part = trim == ANIM_TRIM_TO_PIXEL ? (AnimRect){ 0, 0, 1, 1 } : (AnimRect){ 0 };
  *block = (AnimBlock){ part };
  if (part.width == 0)
    return TRUE;

  if ((pixels = anim_image_new (part.width, part.height, error)) == NULL)
    return FALSE;
  copy_part (pixels, 0, 0, frame, part);
  block->digest = anim_digest (pixels->pixels, (gsize) part.width * part.height * 4);
  return TRUE;
}

gboolean
anim_art_foreach_block (
    const AnimArt *art, AnimTrim trim, AnimBlockFunc func, gpointer data, GError **error)
{
  int count = anim_art_get_n_frames (art);
  g_autoptr (GString) key = g_string_new (NULL);
  g_autoptr (GBytes) found = NULL;
  g_autofree AnimBlock *blocks = NULL;

  if (count == 0)
    return TRUE;

  g_string_printf (key, "blocks %d %d %s", trim, count, anim_art_get_origin (art));
  found = anim_cache_find (key);
  blocks = found != NULL ? g_memdup2 (g_bytes_get_data (found, NULL), g_bytes_get_size (found))
                         : g_new (AnimBlock, count);
  for (int i = 0; i < count; i++)
    if ((found == NULL && !find_block (art, i, trim, &blocks[i], error)) ||
        !func (data, i, &blocks[i], error))
      return FALSE;

  if (found == NULL)
    anim_cache_keep (key, blocks, count * sizeof *blocks);
  return TRUE;
}

/* The cache has the items, and then the pages. */
GArray *
anim_pages_pack (AnimPackItem *items, int count, AnimPackOptions options)
{
  g_autoptr (GString) key = g_string_new ("packing");
  g_autoptr (GString) entry = g_string_new (NULL);
  g_autoptr (GBytes) found = NULL;
  gsize size = count * sizeof *items;
  GArray *pages;

  append (key, &options, sizeof options);
  for (int i = 0; i < count; i++)
    append (key, &(AnimSize){ items[i].width, items[i].height }, sizeof (AnimSize));
  if (count > 0 && (found = anim_cache_find (key)) != NULL)
    {
      const char *data = g_bytes_get_data (found, NULL);

      memcpy (items, data, size);
      return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (AnimPackPage)), data + size,
                                  (g_bytes_get_size (found) - size) / sizeof (AnimPackPage));
    }

  pages = anim_pack (items, count, options);
  append (entry, items, size);
  append (entry, pages->data, pages->len * sizeof (AnimPackPage));
  anim_cache_keep (key, entry->str, entry->len);
  return pages;
}

static gboolean
draw (AnimImage *image, const AnimDrawing *drawing, int extrude, GError **error)
{
  const AnimFrame *frame = anim_art_load_frame (drawing->art, drawing->frame, error);

  if (frame == NULL)
    return FALSE;
  copy_part (image, drawing->area.x, drawing->area.y, frame, drawing->block.part);
  anim_image_extrude (image, drawing->area, extrude);
  return TRUE;
}

GBytes *
anim_pages_encode (const GArray *drawings, int page, AnimPackPage size, int extrude, GError **error)
{
  const AnimDrawing *all = (const AnimDrawing *) drawings->data;
  g_autoptr (GString) key = g_string_new (NULL);
  g_autoptr (AnimImage) image = NULL;
  GBytes *png;

  g_string_printf (key, "page %d %d %d ", size.width, size.height, extrude);
  for (guint i = 0; i < drawings->len; i++)
    if (all[i].page == page)
      append (key, &(AnimBlock){ all[i].area, all[i].block.digest }, sizeof (AnimBlock));
  if ((png = anim_cache_find (key)) != NULL)
    return png;

  if ((image = anim_image_new (size.width, size.height, error)) == NULL)
    return NULL;
  for (guint i = 0; i < drawings->len; i++)
    if (all[i].page == page && all[i].art != NULL && !draw (image, &all[i], extrude, error))
      return NULL;

  if ((png = anim_png_encode (image, error)) != NULL)
    anim_cache_keep (key, g_bytes_get_data (png, NULL), g_bytes_get_size (png));
  return png;
}
