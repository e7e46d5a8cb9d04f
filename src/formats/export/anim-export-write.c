#include "formats/export/anim-export-write.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "io/anim-disk.h"
#include "io/anim-lock.h"

static gboolean
check_folder (const char *folder, const char *record, GError **error)
{
  if (anim_disk_exists (folder) && !anim_disk_is_folder (folder))
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("This is a file, and an export needs a folder")) ||
           anim_blame_file (error, folder);

  /* The writer would replace whatever the link points to. */
  if (anim_disk_is_link (record))
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("This is not an ordinary file")) ||
           anim_blame_file (error, record);
  return TRUE;
}

/* Adds @index to @copies, unless an earlier export made the same copy. */
static gboolean
keep_file (const AnimExportPlan *plan, guint index, GArray *copies, GError **error)
{
  g_autofree char *original = g_build_filename (plan->folder, plan->foreign->pdata[index], NULL);
  g_autofree char *copy = g_build_filename (plan->folder, plan->kept_as->pdata[index], NULL);
  g_autoptr (GBytes) bytes = NULL;

  if (anim_disk_exists (copy))
    return TRUE;

  bytes = anim_disk_read (original, error);
  if (bytes == NULL)
    return anim_blame_file (error, original);
  if (!anim_write_file (copy, bytes, NULL, error))
    return FALSE;

  anim_disk_copy_attributes (original, copy);
  g_array_append_val (copies, index);
  return TRUE;
}

/* A failure may come after the original has been replaced, and then the copy is all there is. */
static void
take_back_copy (const AnimExportPlan *plan, guint index)
{
  g_autofree char *original = g_build_filename (plan->folder, plan->foreign->pdata[index], NULL);
  g_autofree char *copy = g_build_filename (plan->folder, plan->kept_as->pdata[index], NULL);
  g_autoptr (GBytes) there = anim_disk_read (original, NULL);
  g_autoptr (GBytes) kept = anim_disk_read (copy, NULL);

  if (there != NULL && kept != NULL && g_bytes_equal (there, kept))
    anim_disk_remove (copy, NULL);
}

static void
add_to_record (const AnimExport *export, AnimExportRecord *record)
{
  for (guint i = 0; i < export->files->len; i++)
    {
      const AnimBlob *file = export->files->pdata[i];

      anim_export_record_add (record, file->name, file->bytes,
                              g_hash_table_contains (export->shared, file));
    }
}

/* The record goes first, with the old contents and the new, so that it knows every file wherever
 * the program is killed. */
static gboolean
write_files (const AnimExport *export,
             const AnimExportPlan *plan,
             const char *folder,
             const AnimJob *job,
             GError **error)
{
  g_autoptr (GPtrArray) files = anim_blobs_new ();

  add_to_record (export, plan->record);
  if (plan->n_changes > 0)
    anim_blobs_add (files, g_strdup (ANIM_EXPORT_RECORD_NAME),
                    anim_export_record_format (plan->record));
  for (guint i = 0; i < export->files->len; i++)
    {
      const AnimBlob *file = export->files->pdata[i];

      anim_blobs_add (files, g_strdup (file->name), g_bytes_ref (file->bytes));
    }
  return anim_write_files (folder, files, job, error);
}

static gboolean
keep_and_write (const AnimExport *export,
                const AnimExportPlan *plan,
                const char *folder,
                const AnimJob *job,
                GError **error)
{
  g_autoptr (GArray) copies = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean done = TRUE;

  for (guint i = 0; done && i < plan->foreign->len; i++)
    done = anim_job_step (job, 0, 0, error) && keep_file (plan, i, copies, error);
  done = done && write_files (export, plan, folder, job, error);

  for (guint i = 0; !done && i < copies->len; i++)
    take_back_copy (plan, g_array_index (copies, guint, i));
  return done;
}

static gboolean
remove_tail (const AnimExportPlan *plan, GError **error)
{
  for (guint i = 0; i < plan->tail->len; i++)
    {
      g_autofree char *file = g_build_filename (plan->folder, plan->tail->pdata[i], NULL);

      if (!anim_disk_remove (file, error))
        return anim_blame_file (error, file);
      anim_export_record_release (plan->record, plan->tail->pdata[i]);
    }
  return TRUE;
}

/* Whatever was written is in the record already, so a failure here loses nothing. It must not fail
 * an export to a read-only folder that is up to date. */
static void
tidy_record (AnimExportRecord *record, const char *path)
{
  g_autoptr (GBytes) bytes = NULL;

  anim_export_record_settle (record);
  bytes = anim_export_record_format (record);
  anim_write_file (path, bytes, NULL, NULL);
}

static gboolean
refuse_foreign (const AnimExportPlan *plan, const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, plan->foreign->pdata[0], NULL);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                       _ ("This file was not exported from this project, or has changed since"));
  return anim_blame_file (error, path);
}

static gboolean
is_up_to_date (const AnimExport *export, const AnimExportPlan *plan, const char *record)
{
  g_autoptr (GBytes) found = NULL;
  g_autoptr (GBytes) wanted = NULL;

  if (plan->n_changes + plan->tail->len > 0)
    return FALSE;

  add_to_record (export, plan->record);
  anim_export_record_settle (plan->record);
  wanted = anim_export_record_format (plan->record);
  found = anim_disk_read (record, NULL);
  return found != NULL ? g_bytes_equal (found, wanted) : export->files->len == 0;
}

static gboolean
make_plan (const AnimExport *export,
           const char *folder,
           gboolean keep_foreign,
           AnimExportPlan **plan,
           GError **error)
{
  g_clear_pointer (plan, anim_export_plan_free);
  *plan = anim_export_plan_new (export, folder, error);
  return *plan != NULL &&
         (keep_foreign || (*plan)->foreign->len == 0 || refuse_foreign (*plan, folder, error));
}

gboolean
anim_export_write (const AnimExport *export,
                   const char *folder,
                   gboolean keep_foreign,
                   AnimExportPlan **plan,
                   const AnimJob *job,
                   GError **error)
{
  g_autofree char *record = g_build_filename (folder, ANIM_EXPORT_RECORD_NAME, NULL);
  g_autoptr (GPtrArray) made = g_ptr_array_new_with_free_func (g_free);
  AnimLock *lock;
  gboolean done;

  /* The first look is without the lock, whose file would wake a watcher of the folder for nothing.
   */
  if (!check_folder (folder, record, error) ||
      !make_plan (export, folder, keep_foreign, plan, error))
    return FALSE;
  if (is_up_to_date (export, *plan, record))
    return anim_job_step (job, 1, 1, error);

  /* The lock is a file in the folder. If that can't be made, the writer will say why. */
  anim_make_folders ((*plan)->folder, made, NULL);
  lock = anim_lock_take (record);
  done = make_plan (export, folder, keep_foreign, plan, error) &&
         keep_and_write (export, *plan, folder, job, error) && remove_tail (*plan, error);
  if (done)
    tidy_record ((*plan)->record, record);
  anim_lock_release (lock);

  if (!done)
    anim_unmake_folders (made);
  return done;
}
