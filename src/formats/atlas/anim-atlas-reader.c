#include "formats/atlas/anim-atlas-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/atlas/anim-atlas-art.h"

/* The frames that Version 1 did not have come after those that it had. */
#define RANK_OF_ADDED ANIM_MAX_FRAMES

static void
clear_frame (gpointer data)
{
  g_clear_pointer (&((AnimPackedFrame *) data)->view.image, anim_image_unref);
}

AnimAtlasReader
anim_atlas_reader_init (AnimImport *import)
{
  AnimAtlasReader atlas = { import, g_array_new (FALSE, FALSE, sizeof (AnimPackedFrame)),
                            .keys = g_hash_table_new (g_str_hash, g_str_equal),
                            .names = g_string_chunk_new (1024) };

  g_array_set_clear_func (atlas.frames, clear_frame);
  return atlas;
}

void
anim_atlas_reader_clear (AnimAtlasReader *atlas)
{
  g_array_unref (atlas->frames);
  g_hash_table_unref (atlas->keys);
  g_string_chunk_free (atlas->names);
  g_clear_pointer (&atlas->page, anim_image_unref);
  g_clear_error (&atlas->first_flaw);
}

AnimRect
anim_packed_frame_get_area (const AnimPackedFrame *frame)
{
  AnimRect packed = frame->packed;
  gboolean sideways = frame->turns % 2 != 0;

  return (AnimRect){ packed.x + frame->padding, packed.y + frame->padding,
                     (sideways ? packed.height : packed.width) - 2 * frame->padding,
                     (sideways ? packed.width : packed.height) - 2 * frame->padding };
}

static gboolean
is_on_page (const AnimImage *page, AnimRect area)
{
  return area.x >= 0 && area.y >= 0 && area.width >= 0 && area.height >= 0 &&
         area.x + area.width <= page->width && area.y + area.height <= page->height;
}

static gboolean
touches_page (const AnimImage *page, AnimRect area)
{
  return area.width > 0 && area.height > 0 && area.x < page->width && area.y < page->height &&
         area.x + area.width > 0 && area.y + area.height > 0 &&
         anim_image_check_size (area.width, area.height, 1, NULL);
}

/* The pixels of @area as the frame shows them. Those that are off the page are clear. */
static AnimImage *
copy_upright (const AnimImage *page, AnimRect area, int turns, AnimFlip flip, GError **error)
{
  AnimImage *image = turns % 2 != 0 ? anim_image_new (area.height, area.width, error)
                                    : anim_image_new (area.width, area.height, error);

  for (int y = 0; image != NULL && y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      {
        int u = flip & ANIM_FLIP_HORIZONTAL ? image->width - 1 - x : x;
        int v = flip & ANIM_FLIP_VERTICAL ? image->height - 1 - y : y;
        const int steps[] = { u, image->height - 1 - v, image->width - 1 - u, v };
        AnimRect from = { area.x + steps[turns], area.y + steps[(turns + 3) % 4], 1, 1 };

        if (is_on_page (page, from))
          memcpy (anim_image_pixel (image, x, y), anim_image_pixel (page, from.x, from.y), 4);
      }
  return image;
}

static gboolean
make_view (AnimAtlasReader *atlas, AnimPackedFrame *frame, GError **error)
{
  AnimRect area = anim_packed_frame_get_area (frame);
  AnimFrame *view = &frame->view;

  /* Frames may share pixels, but whatever shows or exports them pays for each. */
  atlas->n_pixels += (gint64) area.width * area.height;
  if ((guint64) atlas->n_pixels * 4 > ANIM_MAX_PIXEL_BYTES)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The art is past the limit of 2 GiB of decoded pixels"));

  *view =
      (AnimFrame){ NULL, area, frame->x, frame->y, MAX (frame->width, 1), MAX (frame->height, 1) };
  if (area.width == 0 || area.height == 0)
    view->area = area = (AnimRect){ 0 };
  if (area.width == 0 || (frame->turns == 0 && frame->flip == 0 && is_on_page (atlas->page, area)))
    {
      view->image = anim_image_ref (atlas->page);
      return TRUE;
    }

  view->image = copy_upright (atlas->page, area, frame->turns, frame->flip, error);
  if (view->image == NULL)
    return FALSE;

  view->area = (AnimRect){ 0, 0, view->image->width, view->image->height };
  if (frame->flip & ANIM_FLIP_HORIZONTAL)
    view->x = view->width - view->x - view->area.width;
  if (frame->flip & ANIM_FLIP_VERTICAL)
    view->y = view->height - view->y - view->area.height;
  return TRUE;
}

/* Returns whether the frame can be shown. It may have a @flaw even so. */
static gboolean
check_frame (const AnimImage *page, const AnimPackedFrame *frame, GError **flaw)
{
  AnimRect area = anim_packed_frame_get_area (frame);

  if (!anim_image_check_size (MAX (frame->width, 1), MAX (frame->height, 1), 1, flaw))
    return FALSE;
  if (area.width == 0 || area.height == 0 ? area.width + area.height >= 0 : is_on_page (page, area))
    return TRUE;

  anim_fail (flaw, ANIM_ERROR_INVALID,
             _ ("It is %d×%d at %d, %d, which is not inside the %d×%d picture"), area.width,
             area.height, area.x, area.y, page->width, page->height);
  return touches_page (page, area);
}

static void
report_flaw (
    AnimAtlasReader *atlas, const char *name, const char *place, gboolean shown, GError *flaw)
{
  if (*name != '\0')
    g_prefix_error (&flaw, _ ("Frame “%s”: "), name);
  else
    g_prefix_error (&flaw, _ ("Frame %u: "), atlas->frames->len);
  if (place != NULL)
    g_prefix_error (&flaw, "%s: ", place);

  anim_import_note (atlas->import, ANIM_SEVERITY_WARNING, shown ? "frame-cropped" : "frame-dropped",
                    /* Translators: %s is a sentence on what is wrong with a frame. */
                    shown ? _ ("%s. The part outside is clear") : _ ("%s. The frame was left out"),
                    flaw->message);
  if (atlas->n_flawed++ == 0)
    atlas->first_flaw = flaw;
  else
    g_error_free (flaw);
}

/* Of the frames that share a key, Version 1 had only the last, in the place of the first. */
static void
store_frame (AnimAtlasReader *atlas, AnimPackedFrame *frame)
{
  gpointer index;

  frame->rank = (int) atlas->frames->len;
  if (frame->keyed && g_hash_table_lookup_extended (atlas->keys, frame->name, NULL, &index))
    {
      AnimPackedFrame *earlier = ANIM_ATLAS_FRAME (atlas, GPOINTER_TO_UINT (index));

      frame->rank = earlier->rank;
      if (!anim_import_revise (atlas->import))
        {
          clear_frame (earlier);
          *earlier = *frame;
          return;
        }

      earlier->rank = RANK_OF_ADDED;
      if (atlas->n_repeated++ == 0)
        anim_import_note (atlas->import, ANIM_SEVERITY_NOTE, "name-repeated",
                          _ ("Several frames have the name “%s”, and all were kept"), frame->name);
    }
  if (frame->keyed)
    g_hash_table_insert (atlas->keys, (gpointer) frame->name,
                         GUINT_TO_POINTER (atlas->frames->len));
  g_array_append_vals (atlas->frames, frame, 1);
}

gboolean
anim_atlas_reader_add_frame (AnimAtlasReader *atlas,
                             const AnimPackedFrame *frame,
                             const char *place,
                             const GError *flaw,
                             GError **error)
{
  AnimPackedFrame kept = *frame;
  GError *cause = flaw != NULL ? g_error_copy (flaw) : NULL;
  gboolean shown;

  if ((kept.padding > 0 || kept.flip != ANIM_FLIP_NONE) && !anim_import_revise (atlas->import))
    {
      kept.padding = 0;
      kept.flip = ANIM_FLIP_NONE;
    }
  kept.name = g_string_chunk_insert (atlas->names, frame->name != NULL ? frame->name : "");
  shown = cause == NULL && check_frame (atlas->page, &kept, &cause);
  if (cause != NULL)
    report_flaw (atlas, kept.name, place, shown, cause);

  if (!anim_image_check_size (1, 1, atlas->frames->len + 1, error) ||
      !anim_import_step (atlas->import, 0, 0, error) || (shown && !make_view (atlas, &kept, error)))
    return FALSE;

  if (kept.padding > 0 && atlas->n_padded++ == 0)
    anim_import_note (atlas->import, ANIM_SEVERITY_NOTE, "padding-removed",
                      _ ("The inner padding round the frames was removed"));
  if (kept.polygon && atlas->n_polygons++ == 0)
    anim_import_note (atlas->import, ANIM_SEVERITY_WARNING, "atlas-meshes",
                      _ ("Frames that are packed as polygons were read as rectangles, and may show "
                         "parts of their neighbours"));
  store_frame (atlas, &kept);
  return TRUE;
}

int
anim_atlas_reader_add_blank (AnimAtlasReader *atlas, int like)
{
  const AnimFrame *view = &ANIM_ATLAS_FRAME (atlas, like)->view;
  AnimPackedFrame blank = { "", .rank = RANK_OF_ADDED };

  blank.view = (AnimFrame){ anim_image_ref (atlas->page), .width = MAX (view->width, 1),
                            .height = MAX (view->height, 1) };
  g_array_append_val (atlas->frames, blank);
  return (int) atlas->frames->len - 1;
}

gboolean
anim_atlas_reader_finish (AnimAtlasReader *atlas, GError **error)
{
  guint n_entries = 0;

  for (guint i = 0; i < atlas->frames->len; i++)
    n_entries += ANIM_ATLAS_FRAME (atlas, i)->rank < RANK_OF_ADDED;
  if (atlas->n_flawed * 2 > n_entries + atlas->n_repeated)
    {
      g_propagate_error (error, g_steal_pointer (&atlas->first_flaw));
      return FALSE;
    }

  anim_atlas_make_art (atlas);
  return TRUE;
}
