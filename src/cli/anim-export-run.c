#include "cli/anim-export-run.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/anim-cli.h"
#include "cli/anim-export-options.h"
#include "formats/export/anim-batch.h"
#include "formats/export/anim-export-write.h"
#include "io/anim-disk.h"
#include "io/anim-path.h"

typedef struct
{
  const AnimSnapshot *snapshot;
  const char *path;
  AnimBatch *batch;
  GHashTable *said; /* every target meets the project's problems, but once is enough */
} Run;

static void
report (Run *run, const GPtrArray *notes)
{
  g_autoptr (GPtrArray) unsaid = g_ptr_array_new ();

  for (guint i = 0; i < notes->len; i++)
    {
      const AnimDiagnostic *note = notes->pdata[i];

      if (g_hash_table_add (run->said, g_strdup_printf ("%u %s", note->record, note->message)))
        g_ptr_array_add (unsaid, notes->pdata[i]);
    }
  anim_cli_report (run->path, run->snapshot, unsaid);
}

static gboolean
fail (Run *run, const GError *error)
{
  if (g_hash_table_add (run->said, g_strdup (error->message)))
    anim_cli_fail (run->path, error);
  return FALSE;
}

static const AnimExport *
prepare (Run *run, const AnimTarget *target, const AnimJob *job)
{
  g_autoptr (GPtrArray) unused = anim_diagnostics_new ();
  g_autoptr (GError) error = NULL;
  const AnimExport *export = anim_batch_prepare (run->batch, target, job, &error);

  anim_export_options_note_unused (target, unused);
  report (run, unused);
  if (export == NULL)
    fail (run, error);
  return export;
}

/* The target's folder as it was typed, or else from the working folder if that is near. */
static char *
show_folder (const AnimTarget *target)
{
  g_autofree char *here = anim_path_resolve (".");
  g_autofree char *relative = g_path_is_absolute (target->output)
                                  ? anim_path_make_relative (target->output, here)
                                  : g_strdup (target->output);

  return g_filename_display_name (strlen (relative) < strlen (target->output) ? relative
                                                                              : target->output);
}

G_GNUC_PRINTF (4, 5)
static void
report_file (
    const AnimExport *export, const char *name, AnimSeverity severity, const char *format, ...)
{
  g_autofree char *folder = show_folder (export->target);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  anim_cli_print_message (path, 0, severity, text);
}

/* An export that failed has taken back its copies, unless it had got as far as replacing files. */
static void
report_kept (const AnimExport *export, const AnimExportPlan *plan)
{
  for (guint i = 0; i < plan->foreign->len; i++)
    {
      const char *kept = plan->kept_as->pdata[i];
      g_autofree char *path = g_build_filename (export->target->output, kept, NULL);

      if (anim_disk_exists (path))
        report_file (export, plan->foreign->pdata[i], ANIM_SEVERITY_WARNING,
                     _ ("This file was not exported from this project, or has changed since. It is "
                        "kept as “%s”"),
                     kept);
    }
}

static void
report_strays (const AnimExport *export, const AnimExportPlan *plan)
{
  for (guint i = 0; i < plan->strays->len; i++)
    report_file (
        export, plan->strays->pdata[i], ANIM_SEVERITY_WARNING,
        _ ("The numbered files end before this one. It stays, since it may not be this project’s"));
}

static void
tell_written (const AnimExport *export, const AnimExportPlan *plan)
{
  g_autofree char *folder = show_folder (export->target);
  const char *name = export->target->record.name;
  guint written = plan->n_changes, removed = plan->tail->len;

  if (written + removed == 0)
    printf (_ ("%s: %s is up to date\n"), name, folder);
  if (written > 0)
    printf (ngettext ("%s: wrote %u file to %s\n", "%s: wrote %u files to %s\n", written), name,
            written, folder);
  if (removed > 0)
    printf (ngettext ("%s: removed %u file from %s\n", "%s: removed %u files from %s\n", removed),
            name, removed, folder);
  fflush (stdout);
}

static gboolean
write_export (Run *run, const AnimExport *export, const AnimJob *job, gboolean tell)
{
  g_autoptr (AnimExportPlan) plan = NULL;
  g_autoptr (GError) error = NULL;

  if (!anim_export_write (export, export->target->output, TRUE, &plan, job, &error))
    {
      if (plan != NULL)
        report_kept (export, plan);
      return fail (run, error);
    }

  report (run, export->notes);
  report_kept (export, plan);
  report_strays (export, plan);
  if (tell)
    tell_written (export, plan);
  return TRUE;
}

static gboolean
check_export (Run *run, const AnimExport *export)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimExportPlan) plan = anim_export_plan_new (export, export->target->output, &error);
  const char *target = export->target->record.name;

  if (plan == NULL)
    return fail (run, error);

  for (guint i = 0; i < plan->states->len; i++)
    {
      AnimFileState state = g_array_index (plan->states, AnimFileState, i);
      const char *name = ((const AnimBlob *) export->files->pdata[i])->name;

      if (state == ANIM_FILE_MISSING)
        report_file (export, name, ANIM_SEVERITY_ERROR,
                     _ ("The file is missing; export “%s” again"), target);
      else if (state != ANIM_FILE_CURRENT)
        report_file (export, name, ANIM_SEVERITY_ERROR, _ ("The file is stale; export “%s” again"),
                     target);
    }
  for (guint i = 0; i < plan->tail->len; i++)
    report_file (export, plan->tail->pdata[i], ANIM_SEVERITY_ERROR,
                 _ ("The file is left over; export “%s” again"), target);
  report_strays (export, plan);
  return plan->n_changes + plan->tail->len == 0;
}

/* A saved target that is not chosen joins the batch too, so that its files are not written over. */
static void
add_saved_targets (Run *run, char **names, GPtrArray *chosen)
{
  const AnimRecord *saved = NULL;

  while ((saved = anim_snapshot_next (run->snapshot, &anim_target_kind, saved)) != NULL)
    {
      g_autoptr (AnimTarget) target = anim_record_copy (saved);

      if (names == NULL || g_strv_contains ((const char *const *) names, saved->name))
        {
          anim_export_options_apply (target, NULL);
          g_ptr_array_add (chosen, target);
        }
      anim_batch_add (run->batch, target);
    }
}

gboolean
anim_export_run (const AnimOpened *opened,
                 const char *path,
                 const AnimTarget *unsaved,
                 char **names,
                 const AnimJob *job)
{
  /* A mod's folder opens as the INI in it. */
  gboolean is_folder = opened->files->len > 0 && anim_disk_is_folder (path);
  const char *file = is_folder ? ((const AnimBlob *) opened->files->pdata[0])->name : path;
  g_autoptr (AnimBatch) batch = anim_batch_new (opened->snapshot, file);
  g_autoptr (GHashTable) said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  Run run = { opened->snapshot, file, batch, said };
  gboolean done = TRUE, tell = unsaved == NULL || anim_export_request.watch;

  if (unsaved != NULL)
    {
      anim_batch_add (batch, unsaved);
      g_ptr_array_add (chosen, (gpointer) unsaved);
    }
  else
    add_saved_targets (&run, names, chosen);

  for (guint i = 0; i < chosen->len && (done || anim_job_step (job, 0, 0, NULL)); i++)
    {
      const AnimExport *export = prepare (&run, chosen->pdata[i], job);

      done &= export != NULL &&
              (job != NULL ? write_export (&run, export, job, tell) : check_export (&run, export));
    }
  return done;
}
