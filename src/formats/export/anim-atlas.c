#include "formats/export/anim-atlas.h"

#include <zlib.h>

/* The pixels that one or more frames have once they are trimmed. */
typedef struct
{
  const AnimImage *image;
  AnimRect area;
  int index;
} Drawing;

static const guint8 *
get_row (const Drawing *drawing, int y)
{
  return anim_image_pixel (drawing->image, drawing->area.x, drawing->area.y + y);
}

static guint
hash_drawing (gconstpointer data)
{
  const Drawing *drawing = data;
  uLong hash = drawing->area.width;

  for (int y = 0; y < drawing->area.height; y++)
    hash = crc32 (hash, get_row (drawing, y), drawing->area.width * 4);
  return (guint) hash;
}

static gboolean
equal_drawings (gconstpointer a, gconstpointer b)
{
  const Drawing *first = a, *second = b;

  if (first->area.width != second->area.width || first->area.height != second->area.height)
    return FALSE;
  for (int y = 0; y < first->area.height; y++)
    if (memcmp (get_row (first, y), get_row (second, y), (gsize) first->area.width * 4) != 0)
      return FALSE;
  return TRUE;
}

/* Returns the index of the frame's drawing, or -1 if it has none. */
static int
add_frame (AnimAtlas *atlas, GHashTable *seen, const AnimFrame *frame)
{
  Drawing drawing = { frame->image, anim_image_find_content (frame->image, frame->area),
                      (int) atlas->drawings->len };
  AnimAtlasFrame entry = { .page = -1, .width = frame->width, .height = frame->height };
  Drawing *kept = NULL;

  if (drawing.area.width > 0)
    {
      entry.x = frame->x + drawing.area.x - frame->area.x;
      entry.y = frame->y + drawing.area.y - frame->area.y;
      kept = g_hash_table_lookup (seen, &drawing);
      if (kept == NULL)
        {
          kept = g_memdup2 (&drawing, sizeof drawing);
          g_ptr_array_add (atlas->drawings, kept);
          g_hash_table_add (seen, kept);
        }
    }

  g_array_append_val (atlas->frames, entry);
  return kept != NULL ? kept->index : -1;
}

static void
place_frames (AnimAtlas *atlas, const int *drawing_of_frame, AnimPackOptions options)
{
  atlas->places = g_new (AnimPackItem, atlas->drawings->len);
  for (guint i = 0; i < atlas->drawings->len; i++)
    {
      const Drawing *drawing = atlas->drawings->pdata[i];

      atlas->places[i] = (AnimPackItem){ drawing->area.width, drawing->area.height };
    }
  atlas->pages = anim_pack (atlas->places, (int) atlas->drawings->len, options);

  for (guint i = 0; i < atlas->frames->len; i++)
    if (drawing_of_frame[i] >= 0)
      {
        const AnimPackItem *place = &atlas->places[drawing_of_frame[i]];
        AnimAtlasFrame *frame = &g_array_index (atlas->frames, AnimAtlasFrame, i);

        frame->page = place->page;
        frame->area = (AnimRect){ place->x, place->y, place->width, place->height };
      }
}

AnimAtlas *
anim_atlas_new (const GPtrArray *sprites,
                AnimPackOptions options,
                const AnimJob *job,
                GError **error)
{
  g_autoptr (AnimAtlas) atlas = g_new0 (AnimAtlas, 1);
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_drawing, equal_drawings);
  g_autoptr (GArray) drawing_of_frame = g_array_new (FALSE, FALSE, sizeof (int));

  atlas->frames = g_array_new (FALSE, FALSE, sizeof (AnimAtlasFrame));
  atlas->drawings = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < sprites->len; i++)
    {
      const AnimArt *art = ((const AnimSprite *) sprites->pdata[i])->art;

      for (int frame = 0; frame < anim_art_get_n_frames (art); frame++)
        {
          int drawing = add_frame (atlas, seen, anim_art_get_frame (art, frame));

          g_array_append_val (drawing_of_frame, drawing);
          if (!anim_job_step (job, 0, 0, error))
            return NULL;
        }
    }

  place_frames (atlas, (const int *) drawing_of_frame->data, options);
  return g_steal_pointer (&atlas);
}

void
anim_atlas_free (AnimAtlas *atlas)
{
  g_array_unref (atlas->frames);
  g_clear_pointer (&atlas->pages, g_array_unref);
  g_ptr_array_unref (atlas->drawings);
  g_free (atlas->places);
  g_free (atlas);
}

AnimImage *
anim_atlas_draw_page (const AnimAtlas *atlas, int page, GError **error)
{
  AnimPackPage size = g_array_index (atlas->pages, AnimPackPage, page);
  AnimImage *image = anim_image_new (size.width, size.height, error);

  for (guint i = 0; image != NULL && i < atlas->drawings->len; i++)
    if (atlas->places[i].page == page)
      {
        const Drawing *drawing = atlas->drawings->pdata[i];

        anim_image_copy (image, atlas->places[i].x, atlas->places[i].y, drawing->image,
                         drawing->area);
      }
  return image;
}
