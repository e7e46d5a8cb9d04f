#include "formats/atlas/anim-atlas-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "document/marks/anim-marks-edit.h"
#include "formats/import/anim-cel-times.h"
#include "formats/import/anim-names.h"

#define FRAME(atlas, index) (&g_array_index ((atlas)->frames, AnimPackedFrame, index))

AnimAtlasReader
anim_atlas_reader_init (AnimImport *import)
{
  return (AnimAtlasReader){ import, g_array_new (FALSE, FALSE, sizeof (AnimPackedFrame)),
                            .names = g_string_chunk_new (1024) };
}

void
anim_atlas_reader_clear (AnimAtlasReader *atlas)
{
  g_array_unref (atlas->frames);
  g_string_chunk_free (atlas->names);
  g_clear_pointer (&atlas->page, anim_image_unref);
}

static char *
make_sibling (const char *description, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (description);

  return g_str_equal (folder, ".") ? g_strdup (name) : g_build_filename (folder, name, NULL);
}

/* Where the page may be, the likeliest first. Returns whether the first is what the file says. */
static gboolean
list_places (GPtrArray *places, const char *description, const char *name, gboolean only_page)
{
  g_autofree char *path = g_strdelimit (g_strdup (name != NULL ? name : ""), "\\", '/');
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *stem = anim_names_get_stem (description);
  gboolean relative = *path != '\0' && *path != '/' && path[1] != ':';

  if (relative)
    g_ptr_array_add (places, make_sibling (description, path));
  if (only_page || *path == '\0')
    g_ptr_array_add (places, g_strconcat (stem, ".png", NULL));
  if (*path != '\0')
    g_ptr_array_add (places, make_sibling (description, base));
  if (*path == '/')
    g_ptr_array_add (places, g_strdup (path));
  return relative;
}

gboolean
anim_atlas_reader_open_page (AnimAtlasReader *atlas,
                             const char *description,
                             const char *name,
                             gboolean only_page,
                             GError **error)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (g_free);
  gboolean first_is_named = list_places (places, description, name, only_page);

  g_clear_pointer (&atlas->page, anim_image_unref);
  for (guint i = 0; i < places->len; i++)
    {
      const char *place = places->pdata[i];
      g_autoptr (GError) cause = NULL;

      atlas->page = anim_import_read_image (atlas->import, place, &cause);
      if (atlas->page == NULL && g_error_matches (cause, ANIM_ERROR, ANIM_ERROR_NOT_FOUND))
        continue;
      if (atlas->page == NULL)
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }

      if (name == NULL || *name == '\0')
        anim_import_note (atlas->import, ANIM_SEVERITY_NOTE, "image-guessed",
                          _ ("The atlas names no picture, so “%s” was used"), place);
      else if ((i > 0 || !first_is_named) && !g_str_equal (name, place))
        anim_import_note (atlas->import, ANIM_SEVERITY_NOTE, "image-guessed",
                          _ ("The atlas names the picture “%s”; “%s” was used in its place"), name,
                          place);
      return TRUE;
    }
  return anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("Its picture “%s” is missing"),
                    name != NULL && *name != '\0' ? name : (const char *) places->pdata[0]);
}

static AnimImage *
turn_upright (const AnimImage *page, AnimRect packed, GError **error)
{
  AnimImage *image = anim_image_new (packed.width, packed.height, error);

  for (int y = 0; image != NULL && y < packed.height; y++)
    for (int x = 0; x < packed.width; x++)
      memcpy (anim_image_pixel (image, x, y),
              anim_image_pixel (page, packed.x + packed.height - 1 - y, packed.y + x), 4);
  return image;
}

static gboolean
check_frame (AnimAtlasReader *atlas, const AnimPackedFrame *frame, GError **error)
{
  AnimRect packed = frame->packed;
  int across = frame->rotated ? packed.height : packed.width;
  int down = frame->rotated ? packed.width : packed.height;

  if (packed.x < 0 || packed.y < 0 || across < 0 || down < 0 ||
      packed.x + across > atlas->page->width || packed.y + down > atlas->page->height)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("It is %d×%d at %d, %d, which is not inside the %d×%d picture"), across,
                      down, packed.x, packed.y, atlas->page->width, atlas->page->height);
  if (!anim_image_check_size (MAX (frame->width, 1), MAX (frame->height, 1), 1, error))
    return FALSE;

  /* Frames may share pixels, but whatever shows or exports them pays for each. */
  atlas->n_pixels += (gint64) across * down;
  if ((guint64) atlas->n_pixels * 4 > ANIM_MAX_PIXEL_BYTES)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The art is past the limit of 2 GiB of decoded pixels"));
  return anim_image_check_size (1, 1, atlas->frames->len + 1, error) &&
         anim_import_step (atlas->import, 0, 0, error);
}

gboolean
anim_atlas_reader_add_frame (AnimAtlasReader *atlas, const AnimPackedFrame *frame, GError **error)
{
  g_autoptr (AnimImage) upright = NULL;
  AnimFrame view = { atlas->page, frame->packed,         frame->x,
                     frame->y,    MAX (frame->width, 1), MAX (frame->height, 1) };

  if (!check_frame (atlas, frame, error))
    {
      g_prefix_error (error, _ ("Frame “%s”: "), frame->name);
      return FALSE;
    }
  if (frame->rotated && view.area.width > 0 && view.area.height > 0)
    {
      view.image = upright = turn_upright (atlas->page, frame->packed, error);
      view.area.x = view.area.y = 0;
      if (upright == NULL)
        return FALSE;
    }

  anim_frame_clip_to_canvas (&view);
  anim_art_add_frame (atlas->import->art, &view);
  g_array_append_vals (atlas->frames, frame, 1);
  FRAME (atlas, atlas->frames->len - 1)->name = g_string_chunk_insert (atlas->names, frame->name);
  return TRUE;
}

void
anim_atlas_reader_add_animation (AnimAtlasReader *atlas, const char *name, const GArray *frames)
{
  AnimAnimation *animation = anim_import_add_animation (atlas->import, name);
  g_autofree double *times = g_new (double, frames->len);
  g_autofree AnimMark *pivots = g_new (AnimMark, frames->len);
  gboolean timed = TRUE, pivoted = FALSE;

  for (guint i = 0; i < frames->len; i++)
    {
      const AnimPackedFrame *frame = FRAME (atlas, g_array_index (frames, int, i));

      times[i] = frame->milliseconds;
      pivots[i] = frame->pivot;
      timed &= frame->milliseconds > 0;
      pivoted |= frame->pivot.on;
    }

  anim_animation_set_frames (animation, (const int *) frames->data, (int) frames->len);
  if (timed)
    anim_animation_set_times (animation, times, (int) frames->len);
  if (pivoted)
    anim_marks_set_track (animation, ANIM_MARK_PIVOT, NULL,
                          anim_track_new_from_marks (0, pivots, (int) frames->len));
}

gboolean
anim_atlas_reader_is_one_group (const AnimAtlasReader *atlas)
{
  g_autofree char *first =
      atlas->frames->len > 0 ? anim_names_get_group (FRAME (atlas, 0)->name) : NULL;

  for (guint i = 1; i < atlas->frames->len; i++)
    {
      g_autofree char *group = anim_names_get_group (FRAME (atlas, i)->name);

      if (!g_str_equal (group, first))
        return FALSE;
    }
  return TRUE;
}

static int
compare_frames (gconstpointer a, gconstpointer b, gpointer data)
{
  const AnimAtlasReader *atlas = data;

  return anim_names_compare (FRAME (atlas, *(const int *) a)->name,
                             FRAME (atlas, *(const int *) b)->name);
}

void
anim_atlas_reader_group_by_name (AnimAtlasReader *atlas)
{
  g_autoptr (GHashTable) groups =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < (int) atlas->frames->len; i++)
    {
      g_autofree char *name = anim_names_get_group (FRAME (atlas, i)->name);
      GArray *frames = g_hash_table_lookup (groups, name);

      if (frames == NULL)
        {
          frames = g_array_new (FALSE, FALSE, sizeof (int));
          g_hash_table_insert (groups, name, frames);
          g_ptr_array_add (names, g_steal_pointer (&name));
        }
      g_array_append_val (frames, i);
    }

  for (guint i = 0; i < names->len; i++)
    {
      GArray *frames = g_hash_table_lookup (groups, names->pdata[i]);

      g_array_sort_with_data (frames, compare_frames, atlas);
      anim_atlas_reader_add_animation (atlas, names->pdata[i], frames);
    }
}
