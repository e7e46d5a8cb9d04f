/* Working out which of the paths that were given together make one sprite. */

#include "formats/anim-import.h"

#include <glib/gi18n.h>

#include "document/anim-slicing.h"
#include "formats/import/anim-slicing-guess.h"
#include "formats/import/anim-folder.h"
#include "formats/import/anim-names.h"

/* Enough of a run's pictures to judge it by. */
#define MOST_SAMPLES 7

typedef struct
{
  const AnimSprite *options;
  AnimJob job;
  GPtrArray *notes;
  GStrvBuilder *groups;
} Grouping;

static gboolean
holds_frames (const Grouping *grouping, const char *path)
{
  g_autoptr (AnimImport) import = anim_import_new (path, grouping->options);

  if (!anim_import_read (import, &grouping->job, NULL))
    return FALSE;

  anim_sprite_slice (import->sprite);
  return anim_sprite_get_n_frames (import->sprite) > 1 ||
         anim_sprite_has_cells (import->sprite, &grouping->job);
}

/* Whether most of the pictures are sheets or animations, and so not the frames of one. */
static gboolean
stand_alone (const Grouping *grouping, const GPtrArray *paths)
{
  guint count = MIN (paths->len, MOST_SAMPLES), ayes = 0;

  for (guint i = 0; i < count && ayes * 2 <= count && (i - ayes) * 2 < count; i++)
    ayes += holds_frames (grouping, paths->pdata[(guint64) i * paths->len / count]);
  return ayes * 2 > count;
}

static void
add_each (const Grouping *grouping, const GPtrArray *paths, const char *whole)
{
  g_autofree char *shown = g_filename_display_basename (whole);

  for (guint i = 0; i < paths->len; i++)
    g_strv_builder_add (grouping->groups, paths->pdata[i]);
  if (paths->len > 1)
    anim_diagnostics_add (
        grouping->notes, ANIM_SEVERITY_NOTE, "separate-sprites",
        _ ("The pictures of “%s” have frames of their own, so each became a sprite"), shown);
}

static void
add_path (const Grouping *grouping, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_auto (AnimFolder) folder = { 0 };

  if (anim_folder_read (&folder, absolute, NULL, &grouping->job))
    for (guint i = 0; i < folder.pictures->len; i++)
      g_ptr_array_add (paths, g_build_filename (path, folder.pictures->pdata[i], NULL));

  if (stand_alone (grouping, paths))
    add_each (grouping, paths, absolute);
  else
    g_strv_builder_add (grouping->groups, path);
}

static void
add_pattern (const Grouping *grouping, const char *pattern, const GPtrArray *picked)
{
  g_autofree char *absolute = g_canonicalize_filename (pattern, NULL);
  g_autofree char *folder = g_path_get_dirname (absolute), *name = g_path_get_basename (absolute);
  g_autofree char *shown = g_filename_display_name (name);
  g_auto (GStrv) names = anim_job_list (&grouping->job, folder, NULL);
  g_autoptr (GPtrArray) numbered = anim_names_match (names, name);
  int more = (int) numbered->len - (int) picked->len;

  g_strv_builder_add (grouping->groups, pattern);
  if (more > 0)
    anim_diagnostics_add (grouping->notes, ANIM_SEVERITY_NOTE, "more-frames",
                          ngettext ("“%s” also takes in %d file that was not picked",
                                    "“%s” also takes in %d files that were not picked", more),
                          shown, more);
}

/* @members were gathered under @group, which is one of them or else a pattern. */
static void
add_group (const Grouping *grouping, const char *group, GPtrArray *members)
{
  if (g_ptr_array_find_with_equal_func (members, group, g_str_equal, NULL))
    g_strv_builder_add (grouping->groups, group);
  else if (stand_alone (grouping, members))
    add_each (grouping, members, group);
  else
    add_pattern (grouping, group, members);
}

/* The pictures and further descriptions of an atlas may have any names, so it is read to learn
 * them. */
static void
take_pages (const Grouping *grouping, const char *atlas, const char *const *paths, gboolean *taken)
{
  g_autoptr (AnimImport) import = anim_import_new (atlas, NULL);

  if (!anim_import_read (import, &grouping->job, NULL))
    return;

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *absolute = g_canonicalize_filename (paths[i], NULL);

      taken[i] |= !g_str_equal (absolute, import->path) &&
                  g_ptr_array_find_with_equal_func (import->files, absolute, g_str_equal, NULL);
    }
}

GStrv
anim_import_group_paths (const char *const *paths,
                         const AnimSprite *options,
                         GPtrArray *notes,
                         const AnimJob *job)
{
  g_autoptr (GStrvBuilder) groups = g_strv_builder_new ();
  const Grouping grouping = { options, anim_job_quiet (job), notes, groups };
  guint count = g_strv_length ((char **) paths);
  g_autofree gboolean *taken = g_new0 (gboolean, count + 1);

  for (guint i = 0; i < count && count > 1; i++)
    if (!taken[i] && anim_formats_measure_suffix (paths[i], ANIM_TRAIT_ATLAS) > 0)
      take_pages (&grouping, paths[i], paths, taken);

  for (guint i = 0; i < count; i++)
    if (!taken[i])
      {
        g_autofree gboolean *before = g_memdup2 (taken, count * sizeof *taken);
        g_autoptr (GPtrArray) members = g_ptr_array_new ();
        g_autofree char *group = NULL;

        for (const AnimFormat *const *format = anim_formats; *format && !group; format++)
          if ((*format)->gather != NULL)
            group = (*format)->gather (paths, (int) i, taken);
        for (guint j = i; j < count; j++)
          if (taken[j] && !before[j])
            g_ptr_array_add (members, (gpointer) paths[j]);

        if (group != NULL)
          add_group (&grouping, group, members);
        else
          add_path (&grouping, paths[i]);
        taken[i] = TRUE;
      }
  return g_strv_builder_end (groups);
}
