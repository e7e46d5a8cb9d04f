#include "formats/export/anim-export-plan.h"

#include "document/anim-backing.h"
#include "formats/anim-save.h"
#include "io/anim-disk.h"
#include "io/anim-path.h"

/* A kept copy ends in this, so that neither an engine nor an import reads it as art or data. */
#define KEPT ".kept"

static AnimSources *
find_sources (const AnimExport *export)
{
  AnimSources *sources = anim_sources_new (export->source);
  g_autoptr (GPtrArray) includes =
      anim_snapshot_get_backing (export->source) != NULL
          ? anim_save_format (export->source, export->project_path, NULL)
          : NULL;

  for (guint i = 0; includes != NULL && i < includes->len; i++)
    anim_sources_add (sources, ((const AnimBlob *) includes->pdata[i])->name);
  if (export->target->palette != NULL)
    anim_sources_add (sources, export->target->palette);
  anim_sources_add (sources, export->project_path);
  return sources;
}

static char *
locate (const AnimExportPlan *plan, const char *name)
{
  return g_build_filename (plan->folder, name, NULL);
}

static gboolean
is_inside (const AnimExportPlan *plan, const char *path)
{
  g_autofree char *real = anim_path_resolve (path);
  g_autofree char *way = anim_path_make_relative (real, plan->folder);

  return anim_path_count_ups (way) == 0;
}

static gboolean
is_taken (const char *path)
{
  return anim_disk_exists (path) || anim_disk_is_link (path);
}

/* An earlier copy with the same content is reused, so that repeated exports don't pile them up. */
static char *
pick_kept_name (const AnimExportPlan *plan, const char *name, GBytes *content)
{
  for (int number = 1;; number++)
    {
      g_autofree char *kept = number == 1 ? g_strconcat (name, KEPT, NULL)
                                          : g_strdup_printf ("%s" KEPT "-%d", name, number);
      g_autofree char *path = locate (plan, kept);
      g_autoptr (GBytes) found = anim_disk_is_link (path) ? NULL : anim_disk_read (path, NULL);

      if (!is_taken (path) || (found != NULL && content != NULL && g_bytes_equal (found, content)))
        return g_steal_pointer (&kept);
    }
}

static AnimFileState
compare_file (AnimExportPlan *plan, const AnimBlob *file, const char *path)
{
  g_autoptr (GBytes) found = anim_disk_read (path, NULL);

  if (found == NULL && !anim_disk_exists (path))
    return ANIM_FILE_MISSING;
  if (found != NULL && g_bytes_equal (found, file->bytes))
    return ANIM_FILE_CURRENT;
  if (anim_export_record_find_writers (plan->record, file->name, found) & ANIM_WRITTEN_BY_US)
    return ANIM_FILE_STALE;

  /* The writer refuses these, so there is nothing to keep. */
  if (!anim_disk_is_file (path) || !is_inside (plan, path))
    return ANIM_FILE_STALE;

  g_ptr_array_add (plan->foreign, g_strdup (file->name));
  g_ptr_array_add (plan->kept_as, pick_kept_name (plan, file->name, found));
  return ANIM_FILE_FOREIGN;
}

/* Returns whether the run may go on past @name. */
static gboolean
add_to_tail (AnimExportPlan *plan, const char *name, AnimSources *sources)
{
  g_autofree char *path = locate (plan, name);
  g_autoptr (GBytes) found =
      anim_disk_is_link (path) || !is_inside (plan, path) ? NULL : anim_disk_read (path, NULL);
  AnimWriters writers = anim_export_record_find_writers (plan->record, name, found);
  gboolean needed = (writers & ANIM_WRITTEN_BY_OTHERS) ||
                    (found != NULL && !anim_sources_check (sources, path, NULL));

  if (!is_taken (path) && !anim_export_record_mentions (plan->record, name))
    return FALSE;

  if (needed || !is_taken (path))
    anim_export_record_release (plan->record, name);
  else if (writers & ANIM_WRITTEN_BY_US)
    g_ptr_array_add (plan->tail, g_strdup (name));
  else
    g_ptr_array_add (plan->strays, g_strdup (name));
  return TRUE;
}

static void
find_tail (AnimExportPlan *plan, const AnimNumbered *run, AnimSources *sources)
{
  for (int index = run->count;; index++)
    {
      g_autofree char *name = run->name (run->stem, index);

      if (!add_to_tail (plan, name, sources))
        return;
    }
}

AnimExportPlan *
anim_export_plan_new (const AnimExport *export, const char *folder, GError **error)
{
  g_autoptr (AnimSources) sources = find_sources (export);
  g_autoptr (AnimExportPlan) plan = g_new (AnimExportPlan, 1);

  *plan = (AnimExportPlan){
    .states = g_array_new (FALSE, FALSE, sizeof (AnimFileState)),
    .foreign = g_ptr_array_new_with_free_func (g_free),
    .kept_as = g_ptr_array_new_with_free_func (g_free),
    .tail = g_ptr_array_new_with_free_func (g_free),
    .strays = g_ptr_array_new_with_free_func (g_free),
    .folder = anim_path_resolve (folder),
  };
  plan->record = anim_export_record_read (plan->folder, export->project_path, sources);

  for (guint i = 0; i < export->files->len; i++)
    {
      const AnimBlob *file = export->files->pdata[i];
      g_autofree char *path = g_build_filename (folder, file->name, NULL);
      AnimFileState state;

      if (!anim_sources_check (sources, path, error))
        return NULL;
      state = compare_file (plan, file, path);
      g_array_append_val (plan->states, state);
      plan->n_changes += state != ANIM_FILE_CURRENT;
    }
  for (guint i = 0; i < export->numbered->len; i++)
    find_tail (plan, &g_array_index (export->numbered, AnimNumbered, i), sources);
  return g_steal_pointer (&plan);
}

void
anim_export_plan_free (AnimExportPlan *plan)
{
  anim_export_record_free (plan->record);
  g_free (plan->folder);
  g_ptr_array_unref (plan->strays);
  g_ptr_array_unref (plan->tail);
  g_ptr_array_unref (plan->kept_as);
  g_ptr_array_unref (plan->foreign);
  g_array_unref (plan->states);
  g_free (plan);
}
