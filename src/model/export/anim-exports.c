#include "model/export/anim-exports.h"

#include <glib/gi18n.h>

#include "formats/export/anim-export-write.h"
#include "model/export/anim-targets.h"

/* Of a target's time, how much goes by before its files are written. */
#define SHARE_IN_MEMORY 0.9

/* An older export must not overtake a newer one, and leave its files on the disk. */
#define QUEUE "exports"

typedef struct
{
  AnimTargetSet *set;
  AnimTarget *unsaved; /* one that is not in the set, or NULL */
  GPtrArray *chosen;
  gboolean on_save, keep_foreign;
  AnimExportedFunc func;
  GWeakRef owner;

  /* What it yields. */
  guint n_written, n_removed, n_kept, n_done;
  const AnimTarget *done; /* the last */
  const AnimTarget *failed;
  GError *failure;    /* NULL if its folder is not trusted, or it is held back */
  gboolean held_back; /* by foreign files */
  GPtrArray *foreign; /* their paths, of all targets */
} Work;

/* One part of a job's progress, which never runs backwards. */
typedef struct
{
  AnimJob whole;
  double start, length, reached;
} Stage;

static void
free_work (gpointer data)
{
  Work *work = data;

  g_clear_error (&work->failure);
  g_ptr_array_unref (work->foreign);
  g_weak_ref_clear (&work->owner);
  g_ptr_array_unref (work->chosen);
  g_clear_pointer (&work->unsaved, anim_target_unref);
  anim_target_set_free (work->set);
  g_free (work);
}

static void
advance (double fraction, gpointer data)
{
  Stage *stage = data;

  stage->reached = MAX (stage->reached, stage->start + fraction * stage->length);
  stage->whole.progress (stage->reached, stage->whole.progress_data);
}

static void
hold_back (Work *work, const AnimTarget *target, const GPtrArray *names)
{
  work->held_back |= work->failed == NULL;
  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *path = g_build_filename (target->output, names->pdata[i], NULL);

      if (!g_ptr_array_find_with_equal_func (work->foreign, path, g_str_equal, NULL))
        g_ptr_array_add (work->foreign, g_steal_pointer (&path));
    }
}

static gboolean
run_target (Work *work, AnimBatch *batch, guint index, GError **error)
{
  const AnimTarget *target = work->chosen->pdata[index];
  double share = 1.0 / work->chosen->len;
  Stage stage = { anim_jobs_get_current (), index * share, share * SHARE_IN_MEMORY };
  const AnimJob job = { stage.whole.cancellable, advance, &stage };
  const AnimExport *export = anim_batch_prepare (batch, target, &job, error);
  g_autoptr (AnimExportPlan) plan = NULL;

  stage.start += stage.length;
  stage.length = share - stage.length;
  if (export == NULL ||
      !anim_export_write (export, target->output, work->keep_foreign, &plan, &job, error))
    {
      if (plan != NULL && plan->foreign->len > 0 && !work->keep_foreign)
        {
          hold_back (work, target, plan->foreign);
          g_clear_error (error);
        }
      return FALSE;
    }

  work->n_written += plan->n_changes;
  work->n_removed += plan->tail->len;
  work->n_kept += plan->foreign->len;
  work->n_done++;
  work->done = target;
  return TRUE;
}

static gboolean
export_work (gpointer data, GCancellable *cancellable, GError **unused)
{
  Work *work = data;
  g_autoptr (AnimBatch) batch = work->unsaved != NULL
                                    ? anim_batch_new (work->set->snapshot, work->set->path)
                                    : anim_target_set_new_batch (work->set);

  if (work->unsaved != NULL)
    anim_batch_add (batch, work->unsaved);
  anim_target_set_remember (work->set);

  for (guint i = 0; i < work->chosen->len; i++)
    {
      const AnimTarget *target = work->chosen->pdata[i];
      g_autoptr (GError) error = NULL;
      gboolean trusted = work->unsaved != NULL || anim_target_set_trusts (work->set, target);

      if (!(trusted && run_target (work, batch, i, &error)) && work->failed == NULL)
        {
          work->failed = target;
          work->failure = g_steal_pointer (&error);
        }
    }
  return TRUE;
}

static void
review (AnimSession *session)
{
  anim_session_reveal (session, 0, ANIM_TARGET_FIELD (OUTPUT));
}

static void
tell_with_review (AnimSession *session, const char *text)
{
  anim_session_tell_until_edited (
      session, text, _ ("_Review…"),
      g_cclosure_new_object_swap (G_CALLBACK (review), G_OBJECT (session)));
}

static void
open_folder (const char *uri)
{
  g_autoptr (GAppLaunchContext) context = g_app_launch_context_new ();

  /* Our choice of renderer is not the file manager's. */
  g_app_launch_context_unsetenv (context, "GSK_RENDERER");
  g_app_info_launch_default_for_uri_async (uri, context, NULL, NULL, NULL);
}

static void
free_uri (gpointer uri, GClosure *closure)
{
  g_free (uri);
}

static void
tell_success (AnimSession *session, const Work *work)
{
  g_autofree char *folder = anim_targets_show_path (session, work->done->output);
  g_autofree char *text = NULL;

  if (work->n_written + work->n_removed == 0 && work->on_save)
    return;

  if (work->n_kept > 0)
    text = g_strdup_printf (ngettext ("Exported, and kept a copy of %u file",
                                      "Exported, and kept copies of %u files", work->n_kept),
                            work->n_kept);
  else if (work->n_written == 0 && work->n_removed > 0)
    text = g_strdup_printf (ngettext ("Removed %u file that was left over",
                                      "Removed %u files that were left over", work->n_removed),
                            work->n_removed);
  else if (work->n_written == 0)
    text = g_strdup (_ ("The exported files are up to date"));
  else if (work->n_done == 1)
    text = g_strdup_printf (
        ngettext ("Exported %u file to “%s”", "Exported %u files to “%s”", work->n_written),
        work->n_written, folder);
  else
    text = g_strdup_printf (ngettext ("Exported %u file", "Exported %u files", work->n_written),
                            work->n_written);

  /* A button would keep a window from closing after its last save. */
  if (work->on_save)
    anim_session_tell_until_edited (
        session, text, NULL, g_cclosure_new_object_swap (G_CALLBACK (review), G_OBJECT (session)));
  else if (work->n_done > 1)
    tell_with_review (session, text);
  else
    anim_session_tell_until_edited (
        session, text, _ ("_Open Folder"),
        g_cclosure_new_swap (G_CALLBACK (open_folder),
                             g_filename_to_uri (work->done->output, NULL, NULL), free_uri));
}

static void
tell_failure (AnimSession *session, const Work *work)
{
  const char *name = anim_target_get_title (work->failed);
  g_autofree char *text = NULL;

  if (work->unsaved == NULL)
    anim_targets_set_current (session, work->failed->record.id);

  if (work->on_save)
    {
      if (work->failure != NULL)
        text = g_strdup_printf (_ ("Saved, but “%s” could not be exported"), name);
      else if (work->held_back)
        text = g_strdup_printf (_ ("Saved. Other files are in the way of exporting “%s”"), name);
      else
        text = g_strdup_printf (_ ("Saved. Confirm the folder of “%s” to export it"), name);
      tell_with_review (session, text);
    }
  else if (work->failure != NULL)
    anim_session_fail (session, _ ("Could Not Export"), work->failure);
  else
    review (session);
}

gboolean
anim_exports_are_running (AnimSession *session)
{
  return anim_jobs_is_busy (anim_session_get_jobs (session), QUEUE);
}

static void
export_done (gpointer session, gpointer data, const GError *error)
{
  Work *work = data;
  g_autoptr (GObject) owner = g_weak_ref_get (&work->owner);
  gboolean cancelled = g_error_matches (work->failure, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  AnimExported result = { work->failed, NULL, work->foreign };
  gboolean shown;

  anim_session_withdraw_message (session);
  if (work->failed == NULL)
    tell_success (session, work);
  else if (!cancelled && work->failure != NULL)
    result.cause = anim_target_set_find_cause (work->set, work->failure);

  shown = owner != NULL && work->func (owner, &result);
  if (work->failed != NULL && !cancelled && !shown)
    tell_failure (session, work);
}

static Work *
new_work (AnimSession *session)
{
  Work *work = g_new0 (Work, 1);

  work->set = anim_targets_capture (session);
  work->chosen = g_ptr_array_new ();
  work->foreign = g_ptr_array_new_with_free_func (g_free);
  return work;
}

static void
start (AnimSession *session, Work *work, const AnimExportCall *call)
{
  static const AnimJobFuncs funcs = { export_work, export_done, free_work, QUEUE };

  if (work->chosen->len == 0)
    {
      free_work (work);
      return;
    }

  if (call != NULL)
    {
      work->keep_foreign = call->keep_foreign;
      work->func = call->func;
      g_weak_ref_set (&work->owner, call->owner);
    }
  anim_session_withdraw_message (session);
  anim_jobs_start (anim_session_get_jobs (session), _ ("Exporting…"), &funcs, session, work,
                   call != NULL ? call->cancellable : NULL);
}

void
anim_exports_run (AnimSession *session, AnimId id, const AnimExportCall *call)
{
  const AnimRecord *target = NULL;
  Work *work;

  if (id != 0)
    anim_targets_accept (session, id);
  work = new_work (session);
  while ((target = anim_snapshot_next (work->set->targets, &anim_target_kind, target)) != NULL)
    if (id == 0 || target->id == id)
      g_ptr_array_add (work->chosen, (gpointer) target);
  start (session, work, call);
}

void
anim_exports_after_save (AnimSession *session, const AnimSnapshot *saved)
{
  Work *work = new_work (session);
  const AnimTarget *target = NULL;

  anim_snapshot_unref (work->set->snapshot);
  anim_snapshot_unref (work->set->targets);
  work->set->snapshot = anim_snapshot_ref (saved);
  work->set->targets = anim_snapshot_ref (saved);
  work->on_save = TRUE;
  while ((target = anim_snapshot_next (saved, &anim_target_kind, target)) != NULL)
    if (target->on_save)
      g_ptr_array_add (work->chosen, (gpointer) target);
  start (session, work, NULL);
}

void
anim_exports_run_once (AnimSession *session,
                       const AnimFormat *format,
                       const char *folder,
                       const AnimExportCall *call)
{
  g_autofree char *absolute = g_canonicalize_filename (folder, NULL);
  Work *work = new_work (session);

  work->unsaved = anim_target_new (format->id);
  anim_record_set_field (&work->unsaved->record, ANIM_TARGET_FIELD (OUTPUT), NULL, absolute, NULL);
  g_ptr_array_add (work->chosen, work->unsaved);
  start (session, work, call);
}
