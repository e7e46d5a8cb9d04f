/* One picture a frame: all those in a folder, or those that a name such as run_#.png stands for. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/anim-import.h"
#include "formats/import/anim-folder.h"
#include "formats/import/anim-names.h"
#include "formats/import/anim-runs.h"

/* The files that a pattern stands for, in order. */
static GPtrArray *
list_numbered (AnimImport *import)
{
  g_autofree char *own_name = g_path_get_basename (import->path);
  g_auto (GStrv) names =
      strchr (own_name, '#') ? anim_import_list_folder (import, ".", NULL) : NULL;

  return anim_names_match (names, own_name);
}

static AnimMatch
recognize_sequence (AnimImport *import)
{
  g_autoptr (GPtrArray) numbered = NULL;
  g_auto (GStrv) folder = NULL;

  if (import->data != NULL)
    return ANIM_MATCH_NONE;

  folder = anim_import_list_folder (import, import->path, NULL);
  if (folder != NULL)
    return ANIM_MATCH_SIGNATURE;

  numbered = list_numbered (import);
  return numbered->len > 0 ? ANIM_MATCH_SIGNATURE : ANIM_MATCH_NONE;
}

/* A folder's whole name, or the words of a pattern, or else the name of the folder that it is in.
 */
static void
name_sprite (AnimImport *import, gboolean is_folder)
{
  g_autofree char *name = g_filename_display_basename (import->path);
  g_autofree char *folder = g_path_get_dirname (import->path);
  g_autofree char *folder_name = g_filename_display_basename (folder);
  g_autofree char *group = anim_names_get_group (name);
  const char *words = is_folder ? name : group + strspn (group, "#_- .");

  anim_record_rename (&import->sprite->record, *words != '\0' ? words : folder_name);
}

/* @names are relative to @folder, and that to the folder that the import's path is in. */
static gboolean
read_frames (AnimImport *import, const char *folder, const GPtrArray *names, GError **error)
{
  if (names->len == 0)
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("The folder has no pictures in it"));
  if (!anim_import_check_size (import, 1, 1, names->len, error))
    return FALSE;

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *name = g_build_filename (folder, names->pdata[i], NULL);
      g_autoptr (AnimImage) image = NULL;

      if (anim_import_step (import, i, names->len, error))
        image = anim_import_read_image (import, name, error);
      if (image == NULL)
        return FALSE;
      anim_art_add_image (import->art, image);
    }
  return TRUE;
}

static void
add_runs (AnimImport *import, const GPtrArray *pictures)
{
  g_autoptr (GPtrArray) runs = anim_runs_find (pictures);

  for (guint i = 0; runs->len > 1 && i < runs->len; i++)
    {
      const AnimPictureRun *run = runs->pdata[i];

      anim_animation_set_frames (anim_import_add_animation (import, run->name),
                                 (const int *) run->frames->data, (int) run->frames->len);
    }
}

static gboolean
read_sequence (AnimImport *import, GError **error)
{
  g_autofree char *own_name = g_path_get_basename (import->path);
  g_auto (AnimFolder) folder = { 0 };
  gboolean is_folder =
      anim_folder_read (&folder, import->path, import->sprite->pictures, import->job);

  name_sprite (import, is_folder);
  if (!is_folder)
    {
      g_autoptr (GPtrArray) numbered = list_numbered (import);

      anim_pictures_filter (import->sprite->pictures, numbered);
      return read_frames (import, "", numbered, error);
    }

  g_ptr_array_extend_and_steal (import->files, g_steal_pointer (&folder.folders));
  if (!read_frames (import, own_name, folder.pictures, error))
    return FALSE;

  if (!folder.by_patterns)
    add_runs (import, folder.pictures);
  if (folder.n_others > 0)
    anim_import_note (import, ANIM_SEVERITY_NOTE, "not-pictures",
                      ngettext ("%d file in the folder is not a picture, and was left out",
                                "%d files in the folder are not pictures, and were left out",
                                folder.n_others),
                      folder.n_others);
  return TRUE;
}

/* The stems of the files that aren't pictures. A picture with one of these is an atlas's page. */
static GHashTable *
list_descriptions (const char *const *paths)
{
  GHashTable *stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (; *paths != NULL; paths++)
    if (anim_formats_measure_suffix (*paths, ANIM_TRAIT_PICTURE) == 0)
      g_hash_table_add (stems, anim_names_get_stem (*paths));
  return stems;
}

/* Only still pictures: numbered GIF or Aseprite files are each an animation of their own. */
static char *
find_pattern (const char *path, GHashTable *described)
{
  g_autofree char *stem = anim_names_get_stem (path);

  if (anim_formats_measure_suffix (path, ANIM_TRAIT_STILL) == 0 ||
      g_hash_table_contains (described, stem) || g_hash_table_contains (described, path))
    return NULL;
  return anim_names_get_pattern (path);
}

static char *
gather_sequence (const char *const *paths, int first, gboolean *taken)
{
  g_autoptr (GHashTable) described = list_descriptions (paths + first);
  g_autofree char *pattern = find_pattern (paths[first], described);
  gboolean found = FALSE;

  for (int i = first + 1; pattern != NULL && paths[i] != NULL; i++)
    {
      g_autofree char *other = taken[i] ? NULL : find_pattern (paths[i], described);

      if (g_strcmp0 (other, pattern) == 0 && !g_str_equal (paths[i], paths[first]))
        found = taken[first] = taken[i] = TRUE;
    }
  return found ? g_steal_pointer (&pattern) : NULL;
}

const AnimFormat anim_format_sequence = {
  .id = "sequence",
  .label = N_ ("Numbered pictures, or a folder of them"),
  .patterns = "*.png",
  .recognize = recognize_sequence,
  .read = read_sequence,
  .gather = gather_sequence,
};
