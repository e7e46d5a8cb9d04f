/* One picture a frame: all those in a folder, or those that a name such as run_#.png stands for. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/anim-import.h"
#include "formats/import/anim-names.h"

static gboolean
is_picture (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (const AnimFormat *const *format = anim_formats; *format != NULL; format++)
    if ((*format)->picture)
      {
        g_auto (GStrv) patterns = g_strsplit ((*format)->patterns, ";", -1);

        for (char **pattern = patterns; *pattern != NULL; pattern++)
          if (**pattern == '*' && g_str_has_suffix (lower, *pattern + 1))
            return TRUE;
      }
  return FALSE;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return anim_names_compare (*(char *const *) a, *(char *const *) b);
}

/* The frames' files in order, as names for the import to read. */
static GPtrArray *
list_frames (AnimImport *import, gboolean *is_folder, int *n_others)
{
  g_autofree char *own_name = g_path_get_basename (import->path);
  g_auto (GStrv) names = anim_import_list_folder (import, import->path, NULL);
  GPtrArray *frames = g_ptr_array_new_with_free_func (g_free);

  *is_folder = names != NULL;
  *n_others = 0;
  if (names == NULL && strchr (own_name, '#') != NULL)
    names = anim_import_list_folder (import, ".", NULL);

  for (char **name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *pattern = *is_folder ? NULL : anim_names_get_pattern (*name);

      if (!*is_folder && g_strcmp0 (pattern, own_name) == 0)
        g_ptr_array_add (frames, g_strdup (*name));
      else if (*is_folder && **name != '.' && is_picture (*name))
        g_ptr_array_add (frames, g_build_filename (own_name, *name, NULL));
      else
        *n_others += *is_folder && **name != '.';
    }
  g_ptr_array_sort (frames, compare_names);
  return frames;
}

static AnimMatch
recognize_sequence (AnimImport *import)
{
  g_autoptr (GPtrArray) frames = NULL;
  g_auto (GStrv) folder = NULL;
  gboolean is_folder;
  int n_others;

  if (import->data != NULL)
    return ANIM_MATCH_NONE;

  folder = anim_import_list_folder (import, import->path, NULL);
  if (folder != NULL)
    return ANIM_MATCH_SIGNATURE;

  frames = list_frames (import, &is_folder, &n_others);
  return frames->len > 0 ? ANIM_MATCH_SIGNATURE : ANIM_MATCH_NONE;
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

static gboolean
read_sequence (AnimImport *import, GError **error)
{
  gboolean is_folder;
  int n_others;
  g_autoptr (GPtrArray) frames = list_frames (import, &is_folder, &n_others);

  if (frames->len == 0)
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("The folder has no pictures in it"));
  if (!anim_import_check_size (import, 1, 1, frames->len, error))
    return FALSE;

  for (guint i = 0; i < frames->len; i++)
    {
      g_autoptr (AnimImage) image = NULL;

      if (anim_import_step (import, i, frames->len, error))
        image = anim_import_read_image (import, frames->pdata[i], error);
      if (image == NULL)
        return FALSE;
      anim_art_add_image (import->art, image);
    }

  if (n_others > 0)
    anim_import_note (import, ANIM_SEVERITY_NOTE, "not-pictures",
                      ngettext ("%d file in the folder is not a picture, and was left out",
                                "%d files in the folder are not pictures, and were left out",
                                n_others),
                      n_others);
  name_sprite (import, is_folder);
  return TRUE;
}

/* The stems of the files that aren't pictures. A picture with one of these is an atlas's page. */
static GHashTable *
list_descriptions (const char *const *paths)
{
  GHashTable *stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (; *paths != NULL; paths++)
    if (g_str_has_suffix (*paths, ".json") || g_str_has_suffix (*paths, ".xml") ||
        g_str_has_suffix (*paths, ".mcmeta"))
      g_hash_table_add (stems, anim_names_get_stem (*paths));
  return stems;
}

/* Only PNG: numbered GIF or Aseprite files are each an animation of their own. */
static char *
find_pattern (const char *path, GHashTable *described)
{
  g_autofree char *stem = anim_names_get_stem (path);

  if (g_ascii_strcasecmp (path + strlen (stem), ".png") != 0 ||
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
