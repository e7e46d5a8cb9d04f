#include "formats/export/anim-atlas.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/export/anim-pages.h"
#include "formats/export/anim-used-frames.h"

typedef struct
{
  AnimExport *export;
  AnimAtlasNeeds needs;
  AnimAtlas *atlas;
  GArray *drawings;         /* of AnimDrawing */
  GHashTable *numbers;      /* from a block at 0,0 to its drawing's number, if they are merged */
  guint64 bytes;            /* of all the drawings */
  GArray *drawing_of_frame; /* of int; -1 for a frame that has none */
  int blank;                /* the drawing of the frames that are left out, or -1 */

  /* The art that is being added, and which of its frames are wanted; NULL for all. */
  const AnimArt *art;
  const GArray *used;
} Builder;

static void
clear_page (gpointer data)
{
  AnimAtlasPage *page = data;

  g_free (page->name);
  g_clear_pointer (&page->png, g_bytes_unref);
}

static void
free_atlas (gpointer data)
{
  AnimAtlas *atlas = data;

  g_array_unref (atlas->pages);
  g_array_unref (atlas->frames);
  g_hash_table_unref (atlas->firsts);
  g_free (atlas);
}

static AnimAtlas *
add_empty_atlas (AnimExport *export)
{
  AnimAtlas *atlas = g_new0 (AnimAtlas, 1);

  atlas->pages = g_array_new (FALSE, FALSE, sizeof (AnimAtlasPage));
  g_array_set_clear_func (atlas->pages, clear_page);
  atlas->frames = g_array_new (FALSE, FALSE, sizeof (AnimAtlasFrame));
  atlas->firsts = g_hash_table_new (NULL, NULL);

  g_ptr_array_set_free_func (export->atlases, free_atlas);
  g_ptr_array_add (export->atlases, atlas);
  return atlas;
}

static guint
hash_block (gconstpointer block)
{
  guint hash;

  memcpy (&hash, &((const AnimBlock *) block)->digest, sizeof hash);
  return hash;
}

static gboolean
equal_blocks (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (AnimBlock)) == 0;
}

/* Returns the drawing's number. */
static int
add_drawing (Builder *builder, AnimDrawing drawing)
{
  g_array_append_val (builder->drawings, drawing);
  builder->bytes += (guint64) drawing.block.part.width * drawing.block.part.height * 4;
  return (int) builder->drawings->len - 1;
}

static int
find_drawing (Builder *builder, int frame, const AnimBlock *block)
{
  AnimBlock key = { { 0, 0, block->part.width, block->part.height }, block->digest };
  gpointer number;

  if (g_hash_table_lookup_extended (builder->numbers, &key, NULL, &number))
    return GPOINTER_TO_INT (number);

  if (builder->export->target->merge)
    g_hash_table_insert (builder->numbers, g_memdup2 (&key, sizeof key),
                         GUINT_TO_POINTER (builder->drawings->len));
  return add_drawing (builder, (AnimDrawing){ builder->art, frame, *block });
}

/* A frame that is left out keeps its number and its canvas, and is clear. */
static gboolean
add_frame (gpointer data, int frame, const AnimBlock *block, GError **error)
{
  Builder *builder = data;
  AnimSize canvas = anim_art_get_canvas (builder->art, frame);
  AnimAtlasFrame entry = { .page = -1, .width = canvas.width, .height = canvas.height };
  gboolean wanted = builder->used == NULL || builder->used->data[frame];
  int drawing = -1;

  if (wanted && block->part.width > 0)
    {
      entry.x = block->part.x;
      entry.y = block->part.y;
      drawing = find_drawing (builder, frame, block);
    }
  else if (!wanted && builder->needs.keep_clear)
    {
      if (builder->blank < 0)
        builder->blank = add_drawing (builder, (AnimDrawing){ .block = { { 0, 0, 1, 1 } } });
      drawing = builder->blank;
    }

  g_array_append_val (builder->atlas->frames, entry);
  g_array_append_val (builder->drawing_of_frame, drawing);
  return anim_export_check_bytes (builder->bytes, error) &&
         anim_export_step (builder->export, 0, 0, error);
}

static gboolean
add_art (Builder *builder, const AnimArt *art, const GArray *used, GError **error)
{
  AnimTrim trim = builder->needs.keep_clear ? ANIM_TRIM_TO_PIXEL : ANIM_TRIM_ALL;

  builder->art = art;
  builder->used = used;
  return anim_art_foreach_block (art, builder->export->target->trim ? trim : ANIM_TRIM_NOTHING,
                                 add_frame, builder, error);
}

static gboolean
add_frames (Builder *builder, GError **error)
{
  const GPtrArray *sprites = builder->export->sprites;
  AnimAtlas *atlas = builder->atlas;
  g_autoptr (GHashTable) used = builder->export->target->used_only && !builder->needs.skip_sprites
                                    ? anim_export_find_used_frames (builder->export)
                                    : NULL;

  for (guint i = 0; i < sprites->len && !builder->needs.skip_sprites; i++)
    {
      const AnimSprite *sprite = sprites->pdata[i];
      gpointer id = GUINT_TO_POINTER (sprite->record.id);

      g_hash_table_insert (atlas->firsts, id, GUINT_TO_POINTER (atlas->frames->len));
      if (!add_art (builder, sprite->art, used ? g_hash_table_lookup (used, id) : NULL, error))
        return FALSE;
    }

  atlas->first_own = (int) atlas->frames->len;
  return builder->needs.own == NULL || add_art (builder, builder->needs.own, NULL, error);
}

/* Returns a GArray of AnimPackPage. */
static GArray *
place_drawings (Builder *builder)
{
  const AnimTarget *target = builder->export->target;
  AnimPackOptions packing = { target->max_size, target->padding, target->power_of_two };
  AnimDrawing *drawings = (AnimDrawing *) builder->drawings->data;
  int count = (int) builder->drawings->len, extrude = target->extrude;
  g_autofree AnimPackItem *places = g_new (AnimPackItem, count);
  GArray *sizes;

  for (int i = 0; i < count; i++)
    places[i] = (AnimPackItem){ drawings[i].block.part.width + 2 * extrude,
                                drawings[i].block.part.height + 2 * extrude };

  sizes = anim_pages_pack (places, count, packing);
  if (builder->needs.one_page && sizes->len > 1)
    {
      g_array_unref (sizes);
      packing.max_side = ANIM_MAX_IMAGE_SIDE;
      sizes = anim_pages_pack (places, count, packing);
    }

  for (int i = 0; i < count; i++)
    {
      drawings[i].page = places[i].page;
      drawings[i].area = (AnimRect){ places[i].x + extrude, places[i].y + extrude,
                                     drawings[i].block.part.width, drawings[i].block.part.height };
    }
  return sizes;
}

static void
locate_frames (const Builder *builder)
{
  for (guint i = 0; i < builder->atlas->frames->len; i++)
    {
      AnimAtlasFrame *frame = &g_array_index (builder->atlas->frames, AnimAtlasFrame, i);
      int drawing = g_array_index (builder->drawing_of_frame, int, i);

      if (drawing >= 0)
        {
          frame->page = g_array_index (builder->drawings, AnimDrawing, drawing).page;
          frame->area = g_array_index (builder->drawings, AnimDrawing, drawing).area;
        }
    }
}

static gint64
count_used_pixels (const Builder *builder, int page)
{
  const AnimDrawing *drawings = (const AnimDrawing *) builder->drawings->data;
  gint64 used = 0;

  for (guint i = 0; i < builder->drawings->len; i++)
    if (drawings[i].page == page)
      used += (gint64) drawings[i].area.width * drawings[i].area.height;
  return used;
}

/* The name has a suffix, since the project's own sheet is often called STEM.png. */
static char *
name_page (const char *stem, int page)
{
  return page == 0 ? g_strdup_printf ("%s-atlas.png", stem)
                   : g_strdup_printf ("%s-atlas-%d.png", stem, page + 1);
}

static void
note_oversize (const Builder *builder, const AnimAtlasPage *page)
{
  const AnimTarget *target = builder->export->target;

  if (MAX (page->width, page->height) <= target->max_size)
    return;
  anim_export_note (
      builder->export, NULL, "page-too-large",
      builder->needs.one_page
          ? _ ("“%s” is %d×%d, past the maximum size of %d, since this format has only one page")
          : _ ("“%s” is %d×%d, past the maximum size of %d, since a frame needs that much"),
      page->name, page->width, page->height, target->max_size);
}

static gboolean
add_page (const Builder *builder, AnimPackPage size, GError **error)
{
  AnimExport *export = builder->export;
  int index = (int) builder->atlas->pages->len;
  AnimAtlasPage page = { NULL, size.width, size.height, count_used_pixels (builder, index) };

  page.png = anim_pages_encode (builder->drawings, index, size, export->target->extrude, error);
  if (page.png == NULL)
    return FALSE;

  page.name = name_page (builder->needs.stem, index);
  g_array_append_val (builder->atlas->pages, page);
  anim_export_add_file (export, g_bytes_ref (page.png), "%s", page.name);
  note_oversize (builder, &page);
  return TRUE;
}

static gboolean
add_pages (Builder *builder, GError **error)
{
  g_autoptr (GArray) sizes = place_drawings (builder);

  if (builder->needs.one_page && sizes->len > 1)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("This format has one page, and the frames don’t fit within the limit of "
                         "%d pixels a side"),
                      ANIM_MAX_IMAGE_SIDE);

  locate_frames (builder);
  anim_export_add_numbered (builder->export, name_page, builder->needs.stem, (int) sizes->len);
  for (guint i = 0; i < sizes->len; i++)
    if (!add_page (builder, g_array_index (sizes, AnimPackPage, i), error) ||
        !anim_export_step (builder->export, i + 1, sizes->len, error))
      return FALSE;
  return TRUE;
}

const AnimAtlas *
anim_export_add_atlas (AnimExport *export, AnimAtlasNeeds needs, GError **error)
{
  g_autoptr (GArray) drawings = g_array_new (FALSE, FALSE, sizeof (AnimDrawing));
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (hash_block, equal_blocks, g_free, NULL);
  g_autoptr (GArray) drawing_of_frame = g_array_new (FALSE, FALSE, sizeof (int));
  Builder builder = { export,  needs, add_empty_atlas (export), drawings,
                      numbers, 0,     drawing_of_frame,         -1 };

  if (needs.stem == NULL)
    builder.needs.stem = export->name;
  return add_frames (&builder, error) && add_pages (&builder, error) ? builder.atlas : NULL;
}

int
anim_atlas_get_index (const AnimAtlas *atlas, const AnimSprite *sprite, int frame)
{
  if (sprite == NULL)
    return atlas->first_own + frame;
  return GPOINTER_TO_INT (
             g_hash_table_lookup (atlas->firsts, GUINT_TO_POINTER (sprite->record.id))) +
         frame;
}

const AnimAtlasFrame *
anim_atlas_get_frame (const AnimAtlas *atlas, const AnimSprite *sprite, int frame)
{
  return &g_array_index (atlas->frames, AnimAtlasFrame,
                         anim_atlas_get_index (atlas, sprite, frame));
}

const AnimAtlasPage *
anim_atlas_get_page (const AnimAtlas *atlas, int page)
{
  return &g_array_index (atlas->pages, AnimAtlasPage, page);
}
