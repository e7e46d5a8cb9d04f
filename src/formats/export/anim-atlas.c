#include "formats/export/anim-atlas.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-pack.h"
#include "codecs/anim-png.h"

typedef struct
{
  AnimExport *export;
  AnimAtlasNeeds needs;
  AnimAtlas *atlas;
  AnimArt *drawings;        /* the blocks of pixels that go on the pages */
  GHashTable *numbers;      /* from a drawing to its number plus 1, if they are merged */
  guint64 bytes;            /* of all the drawings */
  GArray *drawing_of_frame; /* of int; -1 for a frame that has none */
  AnimPackItem *places;     /* one for each drawing */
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

/* The part of the canvas that goes on a page. */
static AnimRect
choose_part (const Builder *builder, const AnimFrame *frame)
{
  AnimRect content;

  if (!builder->export->target->trim)
    return (AnimRect){ 0, 0, frame->width, frame->height };

  content = anim_frame_find_content (frame);
  if (content.width > 0)
    return content;
  return builder->needs.keep_clear ? (AnimRect){ 0, 0, 1, 1 } : (AnimRect){ 0 };
}

/* Gives the number of the drawing of @part, which is a view of the frame's image if that holds all
 * of it, and otherwise a copy. */
static gboolean
add_drawing (Builder *builder, const AnimFrame *frame, AnimRect part, int *number, GError **error)
{
  int x = part.x - frame->x, y = part.y - frame->y;
  AnimFrame drawing = { frame->image,
                        { frame->area.x + x, frame->area.y + y, part.width, part.height } };
  gboolean merge = builder->export->target->merge;
  g_autoptr (AnimImage) copy = NULL;

  if (x < 0 || y < 0 || x + part.width > frame->area.width || y + part.height > frame->area.height)
    {
      if ((copy = anim_image_new (part.width, part.height, error)) == NULL)
        return FALSE;
      anim_image_copy (copy, -x, -y, frame->image, frame->area);
      drawing = (AnimFrame){ copy, { 0, 0, part.width, part.height } };
    }

  *number = merge ? GPOINTER_TO_INT (g_hash_table_lookup (builder->numbers, &drawing)) - 1 : -1;
  if (*number >= 0)
    return TRUE;

  *number = anim_art_get_n_frames (builder->drawings);
  anim_art_add_frame (builder->drawings, &drawing);
  if (merge)
    g_hash_table_insert (builder->numbers,
                         (gpointer) anim_art_get_frame (builder->drawings, *number),
                         GINT_TO_POINTER (*number + 1));
  builder->bytes += (guint64) part.width * part.height * 4;
  return anim_export_check_bytes (builder->bytes, error);
}

static gboolean
add_art (Builder *builder, const AnimArt *art, GError **error)
{
  for (int i = 0; i < anim_art_get_n_frames (art); i++)
    {
      const AnimFrame *frame = anim_art_get_frame (art, i);
      AnimRect part = choose_part (builder, frame);
      AnimAtlasFrame entry = { -1, { 0 }, part.x, part.y, frame->width, frame->height };
      int drawing = -1;

      if (part.width > 0 && !add_drawing (builder, frame, part, &drawing, error))
        return FALSE;
      g_array_append_val (builder->atlas->frames, entry);
      g_array_append_val (builder->drawing_of_frame, drawing);
      if (!anim_export_step (builder->export, 0, 0, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_frames (Builder *builder, GError **error)
{
  const GPtrArray *sprites = builder->export->sprites;
  AnimAtlas *atlas = builder->atlas;

  for (guint i = 0; i < sprites->len && !builder->needs.skip_sprites; i++)
    {
      const AnimSprite *sprite = sprites->pdata[i];

      g_hash_table_insert (atlas->firsts, GUINT_TO_POINTER (sprite->record.id),
                           GUINT_TO_POINTER (atlas->frames->len));
      if (!add_art (builder, sprite->art, error))
        return FALSE;
    }

  atlas->first_own = (int) atlas->frames->len;
  return builder->needs.own == NULL || add_art (builder, builder->needs.own, error);
}

/* Returns a GArray of AnimPackPage. */
static GArray *
place_drawings (Builder *builder)
{
  const AnimTarget *target = builder->export->target;
  AnimPackOptions packing = { target->max_size, target->padding, target->power_of_two };
  int count = anim_art_get_n_frames (builder->drawings);
  GArray *sizes;

  builder->places = g_new (AnimPackItem, count);
  for (int i = 0; i < count; i++)
    {
      AnimRect area = anim_art_get_frame (builder->drawings, i)->area;

      builder->places[i] =
          (AnimPackItem){ area.width + 2 * target->extrude, area.height + 2 * target->extrude };
    }

  sizes = anim_pack (builder->places, count, packing);
  if (builder->needs.one_page && sizes->len > 1)
    {
      g_array_unref (sizes);
      packing.max_side = ANIM_MAX_IMAGE_SIDE;
      sizes = anim_pack (builder->places, count, packing);
    }
  return sizes;
}

static AnimRect
get_area (const Builder *builder, int drawing)
{
  const AnimPackItem *place = &builder->places[drawing];
  int extrude = builder->export->target->extrude;

  return (AnimRect){ place->x + extrude, place->y + extrude, place->width - 2 * extrude,
                     place->height - 2 * extrude };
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
          frame->page = builder->places[drawing].page;
          frame->area = get_area (builder, drawing);
        }
    }
}

/* Returns how many pixels the frames cover. */
static gint64
draw_page (const Builder *builder, int page, AnimImage *image)
{
  gint64 used = 0;

  for (int i = 0; i < anim_art_get_n_frames (builder->drawings); i++)
    if (builder->places[i].page == page)
      {
        const AnimFrame *drawing = anim_art_get_frame (builder->drawings, i);
        AnimRect area = get_area (builder, i);

        anim_image_copy (image, area.x, area.y, drawing->image, drawing->area);
        anim_image_extrude (image, area, builder->export->target->extrude);
        used += (gint64) area.width * area.height;
      }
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
  g_autoptr (AnimImage) image = anim_image_new (size.width, size.height, error);
  AnimAtlasPage page = { .width = size.width, .height = size.height };

  if (image == NULL)
    return FALSE;
  page.used = draw_page (builder, index, image);
  page.png = anim_png_encode (image, error);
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
  g_autoptr (AnimArt) drawings = anim_art_new ();
  g_autoptr (GHashTable) numbers = g_hash_table_new (anim_frame_hash, anim_frame_equal);
  g_autoptr (GArray) drawing_of_frame = g_array_new (FALSE, FALSE, sizeof (int));
  Builder builder = { export,  needs, add_empty_atlas (export), drawings,
                      numbers, 0,     drawing_of_frame };
  gboolean done;

  if (needs.stem == NULL)
    builder.needs.stem = export->name;
  done = add_frames (&builder, error) && add_pages (&builder, error);
  g_free (builder.places);
  return done ? builder.atlas : NULL;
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
