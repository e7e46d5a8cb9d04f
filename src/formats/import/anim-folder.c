#include "formats/import/anim-folder.h"

#include "formats/anim-format.h"
#include "formats/export/anim-export-record.h"
#include "formats/import/anim-names.h"

/* Deeper than any pack's folders go, and an end to a link that leads back up. */
#define MOST_LEVELS 8

static gboolean
matches (const char *name, const char *patterns)
{
  g_autofree char *lower = g_ascii_strdown (name, -1), *list = g_ascii_strdown (patterns, -1);
  g_auto (GStrv) each = g_strsplit (list, ";", -1);

  for (char **pattern = each; *pattern != NULL; pattern++)
    if (g_pattern_match_simple (g_strstrip (*pattern), lower))
      return TRUE;
  return FALSE;
}

static void
add_files (AnimFolder *folder, const char *prefix, GStrv names, const char *patterns)
{
  anim_names_sort (names);
  for (char **name = names; *name != NULL; name++)
    if (**name == '.')
      continue;
    else if (patterns != NULL ? matches (*name, patterns)
                              : anim_formats_measure_suffix (*name, ANIM_TRAIT_PICTURE) > 0)
      g_ptr_array_add (folder->pictures, g_strconcat (prefix, *name, NULL));
    else
      folder->n_others++;
}

static void
add_folders (
    AnimFolder *folder, const char *path, const char *prefix, int level, const AnimJob *job)
{
  g_auto (GStrv) names = anim_job_list_folders (job, path, NULL);

  if (names == NULL || level == MOST_LEVELS || !anim_job_step (job, 0, 0, NULL))
    return;

  anim_names_sort (names);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *inner = g_build_filename (path, *name, NULL);
      g_autofree char *inner_prefix = g_strconcat (prefix, *name, "/", NULL);
      g_auto (GStrv) files = **name != '.' ? anim_job_list (job, inner, NULL) : NULL;

      if (files == NULL || g_strv_contains ((const char *const *) files, ANIM_EXPORT_RECORD_NAME))
        continue;
      g_ptr_array_add (folder->folders, g_strdup (inner));
      add_files (folder, inner_prefix, files, NULL);
      add_folders (folder, inner, inner_prefix, level + 1, job);
    }
}

void
anim_pictures_leave_out (GString *pictures, const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);

  g_string_append_printf (pictures, "!%s;", g_strdelimit (valid, ";\r\n", '?'));
}

void
anim_pictures_filter (const char *pictures, GPtrArray *names)
{
  g_auto (GStrv) items = g_strsplit (pictures != NULL ? pictures : "", ";", -1);
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **item = items; *item != NULL; item++)
    g_hash_table_add (listed, g_strchug (*item));
  for (guint i = names->len; *items != NULL && i-- > 0;)
    {
      g_autoptr (GString) item = g_string_new (NULL);

      anim_pictures_leave_out (item, names->pdata[i]);
      if (g_hash_table_contains (listed, g_string_truncate (item, item->len - 1)->str))
        g_ptr_array_remove_index (names, i);
    }
}

gboolean
anim_folder_read (AnimFolder *folder, const char *path, const char *pictures, const AnimJob *job)
{
  g_auto (GStrv) names = anim_job_list (job, path, NULL);

  if (names == NULL)
    return FALSE;

  *folder = (AnimFolder){ g_ptr_array_new_with_free_func (g_free),
                          g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_add (folder->folders, g_strdup (path));
  folder->by_patterns = pictures != NULL && g_regex_match_simple ("(^|;) *[^!; ]", pictures, 0, 0);
  add_files (folder, "", names, folder->by_patterns ? pictures : NULL);
  if (!folder->by_patterns)
    add_folders (folder, path, "", 0, job);
  anim_pictures_filter (pictures, folder->pictures);
  return TRUE;
}

void
anim_folder_clear (AnimFolder *folder)
{
  g_clear_pointer (&folder->pictures, g_ptr_array_unref);
  g_clear_pointer (&folder->folders, g_ptr_array_unref);
}
