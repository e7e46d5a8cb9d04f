/* Working out which of the paths that were given together make one sprite. */

#include "formats/anim-import.h"

#include <glib/gi18n.h>

#include "document/anim-slicing.h"
#include "formats/import/anim-runs.h"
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
  GPtrArray *groups;
} Grouping;

typedef enum
{
  PICTURE_FRAME,
  PICTURE_ALONE, /* it is a sheet, or is animated */
  PICTURE_UNREADABLE,
} Verdict;

static void
free_group (gpointer data)
{
  AnimImportGroup *group = data;

  g_free (group->path);
  g_free (group->pictures);
  g_free (group);
}

AnimImport *
anim_import_new_for_group (const AnimImportGroup *group, const AnimSprite *options)
{
  AnimImport *import = anim_import_new (group->path, options);

  if (group->pictures != NULL)
    anim_record_set_field (&import->sprite->record, ANIM_SPRITE_FIELD (PICTURES), NULL,
                           group->pictures, NULL);
  return import;
}

static void
add_sprite (const Grouping *grouping, const char *path, const char *pictures)
{
  AnimImportGroup *group = g_new (AnimImportGroup, 1);

  *group = (AnimImportGroup){ g_strdup (path), *pictures != '\0' ? g_strdup (pictures) : NULL };
  g_ptr_array_add (grouping->groups, group);
}

/* @fewest_cells is as for anim_sprite_has_cells(). */
static Verdict
judge (const Grouping *grouping, const char *path, int fewest_cells, GError **error)
{
  g_autoptr (AnimImport) import = anim_import_new (path, grouping->options);

  if (!anim_import_read (import, &grouping->job, error))
    return PICTURE_UNREADABLE;

  anim_sprite_slice (import->sprite);
  return anim_sprite_get_n_frames (import->sprite) > 1 ||
                 anim_sprite_has_cells (import->sprite, fewest_cells, &grouping->job)
             ? PICTURE_ALONE
             : PICTURE_FRAME;
}

/* Whether most of a numbered run's pictures are sheets or animations. Frames often have two like
 * parts, such as a figure and its shot, so that is not enough. */
static gboolean
stand_alone (const Grouping *grouping, const GPtrArray *paths)
{
  guint count = MIN (paths->len, MOST_SAMPLES), n_alone = 0;

  for (guint i = 0; i < count && n_alone * 2 <= count && (i - n_alone) * 2 < count; i++)
    n_alone +=
        judge (grouping, paths->pdata[(guint64) i * paths->len / count], 3, NULL) == PICTURE_ALONE;
  return n_alone * 2 > count;
}

static void
add_each (const Grouping *grouping, const GPtrArray *paths)
{
  g_autofree char *shown = g_filename_display_basename (paths->pdata[0]);
  int others = (int) paths->len - 1;

  for (guint i = 0; i < paths->len; i++)
    add_sprite (grouping, paths->pdata[i], "");
  if (others == 0)
    anim_diagnostics_add (grouping->notes, ANIM_SEVERITY_NOTE, "separate-sprites",
                          _ ("“%s” is a sheet or an animation, so it became a sprite of its own"),
                          shown);
  else
    anim_diagnostics_add (
        grouping->notes, ANIM_SEVERITY_NOTE, "separate-sprites",
        ngettext ("“%s” and %d other picture are sheets or animations, so each became a sprite",
                  "“%s” and %d other pictures are sheets or animations, so each became a sprite",
                  others),
        shown, others);
}

/* What becomes of the pictures of a folder. */
typedef struct
{
  const Grouping *grouping;
  const char *path;
  const GPtrArray *pictures;
  Verdict *verdicts;
  GPtrArray *notes; /* on what is left out or joined, if the folder makes a sprite */
  guint n_numbered, n_loose, n_alone; /* frames in numbered runs, other frames, and the rest */
} Sorting;

/* A frame that is missing from a numbered run would spoil it, so only other files are left out. */
static void
sort_run (Sorting *sorting, const AnimPictureRun *run)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  const int *places = (const int *) run->frames->data;
  guint n_frames = 0;
  gboolean all_alone;

  for (guint i = 0; i < run->frames->len; i++)
    g_ptr_array_add (paths,
                     g_build_filename (sorting->path, sorting->pictures->pdata[places[i]], NULL));
  all_alone = run->numbered && stand_alone (sorting->grouping, paths);

  for (guint i = 0; i < paths->len; i++)
    {
      Verdict verdict = all_alone ? PICTURE_ALONE : PICTURE_FRAME;
      g_autoptr (GError) error = NULL;

      if (!run->numbered)
        verdict = judge (sorting->grouping, paths->pdata[i], 2, &error);
      else if (!all_alone && anim_formats_measure_suffix (paths->pdata[i], ANIM_TRAIT_STILL) == 0 &&
               judge (sorting->grouping, paths->pdata[i], G_MAXINT, NULL) == PICTURE_ALONE)
        verdict = PICTURE_ALONE;

      if (error != NULL)
        anim_diagnostics_add (sorting->notes, ANIM_SEVERITY_WARNING, "picture-dropped",
                              _ ("A picture was left out. %s"), error->message);
      sorting->verdicts[places[i]] = verdict;
      sorting->n_alone += verdict == PICTURE_ALONE;
      n_frames += verdict == PICTURE_FRAME;
    }

  *(run->numbered ? &sorting->n_numbered : &sorting->n_loose) += n_frames;
  if (!run->numbered && n_frames > 1)
    anim_diagnostics_add (sorting->notes, ANIM_SEVERITY_NOTE, "pictures-joined",
                          ngettext ("%u picture whose name is not numbered became an animation",
                                    "%u pictures whose names are not numbered became one animation",
                                    n_frames),
                          n_frames);
}

static void
add_folder (const Grouping *grouping, const char *path, const GPtrArray *pictures)
{
  g_autoptr (GPtrArray) runs = anim_runs_find (pictures), notes = anim_diagnostics_new ();
  g_autoptr (GPtrArray) alone = g_ptr_array_new_with_free_func (g_free);
  g_autofree Verdict *verdicts = g_new0 (Verdict, pictures->len);
  g_autoptr (GString) left_out = g_string_new (NULL);
  Sorting sorting = { grouping, path, pictures, verdicts, notes };
  gboolean has_frames;

  for (guint i = 0; i < runs->len; i++)
    sort_run (&sorting, runs->pdata[i]);

  /* Among many sheets, a few loose pictures are sheets too, whose grids could not be told. */
  has_frames =
      sorting.n_numbered > 0 || (sorting.n_loose > 0 && sorting.n_loose >= sorting.n_alone);
  for (guint i = 0; i < pictures->len; i++)
    {
      if (verdicts[i] != PICTURE_FRAME)
        anim_pictures_leave_out (left_out, pictures->pdata[i]);
      if (verdicts[i] == PICTURE_ALONE || (verdicts[i] == PICTURE_FRAME && !has_frames))
        g_ptr_array_add (alone, g_build_filename (path, pictures->pdata[i], NULL));
    }
  for (guint i = notes->len; !has_frames && i-- > 0;)
    if (((AnimDiagnostic *) notes->pdata[i])->severity == ANIM_SEVERITY_NOTE || alone->len == 0)
      g_ptr_array_remove_index (notes, i);

  /* If nothing can be read, reading the folder says why. */
  if (has_frames || alone->len == 0)
    add_sprite (grouping, path, has_frames ? left_out->str : "");
  if (alone->len > 0)
    add_each (grouping, alone);
  if (grouping->notes != NULL)
    anim_diagnostics_take (grouping->notes, notes);
}

static void
add_path (const Grouping *grouping, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_auto (AnimFolder) folder = { 0 };

  if (anim_folder_read (&folder, absolute, NULL, &grouping->job))
    add_folder (grouping, path, folder.pictures);
  else
    add_sprite (grouping, path, "");
}

/* The pattern takes in files that are added later, but not those that were passed over now. */
static void
add_pattern (const Grouping *grouping, const char *pattern, const GPtrArray *picked)
{
  g_autofree char *absolute = g_canonicalize_filename (pattern, NULL);
  g_autofree char *folder = g_path_get_dirname (absolute), *name = g_path_get_basename (absolute);
  g_auto (GStrv) names = anim_job_list (&grouping->job, folder, NULL);
  g_autoptr (GPtrArray) numbered = anim_names_match (names, name);
  g_autoptr (GHashTable) wanted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) left_out = g_string_new (NULL);

  for (guint i = 0; i < picked->len; i++)
    g_hash_table_add (wanted, g_path_get_basename (picked->pdata[i]));
  for (guint i = 0; i < numbered->len; i++)
    if (!g_hash_table_contains (wanted, numbered->pdata[i]))
      anim_pictures_leave_out (left_out, numbered->pdata[i]);
  add_sprite (grouping, pattern, left_out->str);
}

/* @members were gathered under @group, which is one of them or else a pattern. */
static void
add_group (const Grouping *grouping, const char *group, GPtrArray *members)
{
  if (g_ptr_array_find_with_equal_func (members, group, g_str_equal, NULL))
    add_sprite (grouping, group, "");
  else if (stand_alone (grouping, members))
    add_each (grouping, members);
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

GPtrArray *
anim_import_group_paths (const char *const *paths,
                         const AnimSprite *options,
                         GPtrArray *notes,
                         const AnimJob *job)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func (free_group);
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
  return groups;
}
