/* A lone SHP, loose or in an archive, as a sprite. */

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/anim-import.h"
#include "formats/westwood/art/anim-mix.h"
#include "formats/westwood/art/anim-old-shp.h"
#include "formats/westwood/art/anim-shp.h"
#include "io/anim-path.h"

static gboolean
has_extension (const char *name, const char *extension)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && g_ascii_strcasecmp (dot + 1, extension) == 0;
}

static AnimMatch
recognize_shp (AnimImport *import)
{
  g_autofree char *folder = g_path_get_dirname (import->path);
  gboolean named = has_extension (import->path, "shp");

  if (import->data == NULL)
    return anim_mix_is_name (folder) ? ANIM_MATCH_POSSIBLE : ANIM_MATCH_NONE;
  if (anim_old_shp_recognize (import->data, import->size))
    return ANIM_MATCH_SIGNATURE;
  if (anim_shp_recognize (import->data, import->size))
    return named ? ANIM_MATCH_SIGNATURE : ANIM_MATCH_POSSIBLE;
  return named || anim_mix_is_name (import->path) ? ANIM_MATCH_POSSIBLE : ANIM_MATCH_NONE;
}

static AnimExtent *
open_extent (AnimImport *import, const char *path, GError **error)
{
  AnimExtent *extent = anim_mix_follow (import->job, path, error);

  g_ptr_array_add (import->files, g_strdup (extent != NULL ? extent->file : path));
  return extent;
}

static gboolean
read_palette (AnimImport *import, const char *path, AnimPalette *palette, GError **error)
{
  g_autoptr (AnimExtent) extent = open_extent (import, path, error);

  return (extent != NULL && anim_palette_read (palette, extent, error)) ||
         anim_blame_file (error, path);
}

/* A palette with a lower rank is more likely to be the SHP's. */
static int
rank_palette (const char *name, const char *stem, gboolean old)
{
  g_autofree char *own = anim_path_get_stem (name);
  g_autofree char *lower = g_ascii_strdown (own, -1);
  const gboolean tests[] = {
    g_ascii_strcasecmp (own, stem) == 0, old && g_str_equal (lower, "temperat"),
    g_str_equal (lower, "anim"),         g_str_equal (lower, "unittem"),
    strstr (lower, "anim") != NULL,      g_str_has_prefix (lower, "unit")
  };
  guint rank = 0;

  while (rank < G_N_ELEMENTS (tests) && !tests[rank])
    rank++;
  return (int) rank;
}

/* The path of the likeliest palette in the SHP's folder, or NULL. */
static char *
guess_palette (AnimImport *import, gboolean old)
{
  g_autofree char *folder = g_path_get_dirname (import->path);
  g_autofree char *stem = anim_path_get_stem (import->path);
  g_auto (GStrv) names = anim_job_list (import->job, folder, NULL);
  const char *best = NULL;

  for (char **name = names; name != NULL && *name != NULL; name++)
    if (has_extension (*name, "pal"))
      {
        int order =
            best != NULL ? rank_palette (*name, stem, old) - rank_palette (best, stem, old) : -1;

        if (order < 0 || (order == 0 && strcmp (*name, best) < 0))
          best = *name;
      }
  return best != NULL ? g_build_filename (folder, best, NULL) : NULL;
}

static gboolean
choose_palette (AnimImport *import, gboolean old, AnimPalette *palette, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GError) failure = NULL;

  if (import->sprite->palette != NULL)
    return read_palette (import, import->sprite->palette, palette, error);

  path = guess_palette (import, old);
  if (path != NULL && read_palette (import, path, palette, &failure))
    {
      name = g_filename_display_basename (path);
      anim_record_set_field (&import->sprite->record, ANIM_SPRITE_FIELD (PALETTE), NULL, path,
                             NULL);
      anim_import_note (import, ANIM_SEVERITY_NOTE, "palette-guessed",
                        _ ("An SHP has no colours of its own, so “%s” from its folder was used"),
                        name);
      return TRUE;
    }

  if (failure != NULL)
    anim_import_note (import, ANIM_SEVERITY_WARNING, "palette-unreadable", "%s", failure->message);
  anim_palette_init_grey (palette);
  anim_import_note (import, ANIM_SEVERITY_NOTE, "palette-missing",
                    _ ("“%s” is grey, because no palette was named or found beside it"),
                    import->sprite->record.name);
  return TRUE;
}

/* A member is read whole, like any imported file, so that it doesn't depend on its archive later.
 */
static GBytes *
read_member (AnimImport *import, GError **error)
{
  g_autoptr (AnimExtent) member = open_extent (import, import->path, error);

  if (member == NULL)
    return NULL;
  if (!member->cut_short && member->size <= ANIM_MAX_PIXEL_BYTES)
    return anim_extent_read (member, 0, member->size, error);

  anim_fail (error, ANIM_ERROR_INVALID, _ ("Its archive is damaged, or cut short"));
  return NULL;
}

static gboolean
read_shp (AnimImport *import, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (AnimExtent) extent = NULL;
  AnimPalette palette;
  AnimInput start;
  gboolean old;

  if (anim_mix_is_name (import->path))
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("A MIX archive doesn’t list its members. Open the mod’s art.ini, or "
                         "name one image, as in “conquer.mix/fire01.shp”"));

  bytes = import->bytes != NULL ? g_bytes_ref (import->bytes) : read_member (import, error);
  if (bytes == NULL)
    return FALSE;

  /* The older games' format starts with its count of frames, and the newer with 0. */
  start = anim_extent_input (bytes);
  old = anim_input_little (&start, 2) != 0;
  if (!choose_palette (import, old, &palette, error))
    return FALSE;
  if (old)
    return anim_old_shp_read (import, bytes, &palette, error);

  extent = anim_extent_new_for_bytes (import->path, bytes);
  return anim_shp_read (import->art, extent, &palette, error) &&
         anim_art_verify (import->art, error);
}

const AnimFormat anim_format_shp = {
  .id = "shp",
  .label = N_ ("Westwood SHP image"),
  .patterns = "*.shp;*.tem;*.sno;*.urb;*.ubn;*.des;*.lun",
  .recognize = recognize_shp,
  .read = read_shp,
};
