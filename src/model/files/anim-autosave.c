#include "model/files/anim-autosave.h"

#include <glib/gi18n.h>

#include "model/files/anim-loaded.h"
#include "model/files/anim-origin.h"

/* From the first edit that is not in the recovery. Later ones don't put it off. */
#define DELAY_MS 1000

struct _AnimAutosave
{
  GObject parent_instance;

  AnimSession *session;
  GThreadPool *writer;    /* of one thread, so that tasks keep their order */
  AnimRecovery *recovery; /* NULL while nothing is unsaved; only the writer looks into it */
  guint timer;
  gboolean abandoned;
  gboolean warned;

  /* What was last handed to the writer. */
  AnimSnapshot *snapshot;
  GPtrArray *known;
};

G_DEFINE_FINAL_TYPE (AnimAutosave, anim_autosave, G_TYPE_OBJECT)

typedef struct
{
  GWeakRef owner;
  AnimRecovery *recovery;
  AnimSnapshot *snapshot; /* NULL to discard the recovery */
  GPtrArray *known;
  char *title;
  GError *error;
} Task;

static void
free_task (Task *task)
{
  g_weak_ref_clear (&task->owner);
  g_clear_pointer (&task->snapshot, anim_snapshot_unref);
  g_clear_pointer (&task->known, g_ptr_array_unref);
  g_clear_error (&task->error);
  g_free (task->title);
  g_free (task);
}

static void
forget_written (AnimAutosave *self)
{
  g_clear_pointer (&self->snapshot, anim_snapshot_unref);
  g_clear_pointer (&self->known, g_ptr_array_unref);
}

static void
report_failure (gpointer data)
{
  Task *task = data;
  g_autoptr (AnimAutosave) self = g_weak_ref_get (&task->owner);

  if (self != NULL)
    {
      forget_written (self);
      if (!self->warned)
        anim_session_fail (self->session, _ ("Unsaved Work Is Not Safe From a Crash"), task->error);
      self->warned = TRUE;
    }
  free_task (task);
}

static void
run_task (gpointer data, gpointer unused)
{
  Task *task = data;

  if (task->snapshot == NULL)
    anim_recovery_discard (task->recovery);
  else if (!anim_recovery_write (task->recovery, task->snapshot, task->title, task->known,
                                 &task->error))
    {
      g_idle_add_once (report_failure, task);
      return;
    }
  free_task (task);
}

static void
push (AnimAutosave *self, Task *task)
{
  if (self->writer == NULL)
    self->writer = g_thread_pool_new (run_task, NULL, 1, FALSE, NULL);
  g_thread_pool_push (self->writer, task, NULL);
}

static void
wait_for_writer (AnimAutosave *self)
{
  if (self->writer != NULL)
    g_thread_pool_free (g_steal_pointer (&self->writer), FALSE, TRUE);
}

static void
discard (AnimAutosave *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  forget_written (self);
  if (self->recovery != NULL)
    push (self,
          g_memdup2 (&(Task){ .recovery = g_steal_pointer (&self->recovery) }, sizeof (Task)));
}

static gboolean
is_behind (AnimAutosave *self)
{
  return !self->abandoned && anim_project_is_dirty (anim_session_get_project (self->session)) &&
         (self->snapshot != anim_session_get_snapshot (self->session) ||
          self->known != anim_origin_get_files (anim_origin_get (self->session)));
}

static void
write_now (AnimAutosave *self)
{
  Task *task;

  if (!is_behind (self))
    return;

  forget_written (self);
  self->snapshot = anim_snapshot_ref (anim_session_get_snapshot (self->session));
  self->known = g_ptr_array_ref (anim_origin_get_files (anim_origin_get (self->session)));
  if (self->recovery == NULL)
    self->recovery = anim_recovery_new ();

  task = g_new0 (Task, 1);
  g_weak_ref_init (&task->owner, self);
  task->recovery = self->recovery;
  task->snapshot = anim_snapshot_ref (self->snapshot);
  task->known = g_ptr_array_ref (self->known);
  task->title = anim_project_dup_title (anim_session_get_project (self->session));
  push (self, task);
}

/* On a slow disk, versions must not pile up. */
static gboolean
delay_over (gpointer data)
{
  AnimAutosave *self = data;

  if (self->writer != NULL && g_thread_pool_unprocessed (self->writer) > 0)
    return G_SOURCE_CONTINUE;

  self->timer = 0;
  write_now (self);
  return G_SOURCE_REMOVE;
}

static void
state_changed (AnimAutosave *self)
{
  if (!anim_project_is_dirty (anim_session_get_project (self->session)))
    discard (self);
  else if (self->timer == 0 && is_behind (self))
    self->timer = g_timeout_add (DELAY_MS, delay_over, self);
}

AnimAutosave *
anim_autosave_new (AnimSession *session)
{
  AnimAutosave *self = g_object_new (ANIM_TYPE_AUTOSAVE, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (anim_session_get_project (session), "notify::dirty",
                           G_CALLBACK (state_changed), self, G_CONNECT_SWAPPED);
  return self;
}

void
anim_autosave_flush (AnimAutosave *self)
{
  write_now (self);
  wait_for_writer (self);
}

void
anim_autosave_abandon (AnimAutosave *self)
{
  anim_autosave_flush (self);
  g_clear_pointer (&self->recovery, anim_recovery_free);
  self->abandoned = TRUE;
}

typedef struct
{
  AnimRecovery *recovery;
  AnimSnapshot *before;
  AnimLoaded *loaded;
} Restoring;

static void
free_restoring (gpointer data)
{
  Restoring *work = data;

  g_clear_pointer (&work->recovery, anim_recovery_free);
  g_clear_pointer (&work->loaded, anim_loaded_free);
  anim_snapshot_unref (work->before);
  g_free (work);
}

static gboolean
restore_work (gpointer data, GCancellable *cancellable, GError **error)
{
  Restoring *work = data;
  const GPtrArray *files = work->recovery->files;

  work->loaded =
      anim_loaded_new (((const AnimBlob *) files->pdata[0])->name, files,
                       (const char *const *) work->recovery->previews, cancellable, error);
  return work->loaded != NULL;
}

static void
tell_kept (AnimAutosave *self, const AnimRecovery *recovery, const GError *cause)
{
  /* Translators: why it failed, and then a file’s path. */
  g_autoptr (GError) error =
      g_error_new (cause->domain, cause->code, _ ("%s\n\nThe work is still kept in %s"),
                   cause->message, recovery->file);

  anim_session_fail (self->session, _ ("Could Not Restore the Work"), error);
}

/* The session takes the recovery over, so the work is never without one. */
static void
restore_done (gpointer owner, gpointer data, const GError *error)
{
  AnimAutosave *self = owner;
  Restoring *work = data;
  AnimOrigin *origin = anim_origin_get (self->session);
  g_autoptr (GError) busy = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_BUSY,
                                                 _ ("The window has other work in it by now"));

  if (error != NULL ||
      (anim_session_get_snapshot (self->session) != work->before && anim_origin_has_edits (origin)))
    {
      tell_kept (self, work->recovery, error != NULL ? error : busy);
      return;
    }

  anim_loaded_show (work->loaded, self->session, work->recovery->known->len == 0);
  discard (self);
  anim_origin_set (origin, work->recovery->known, NULL, NULL);
  self->recovery = g_steal_pointer (&work->recovery);
}

void
anim_autosave_restore (AnimAutosave *self, AnimRecovery *recovery)
{
  static const AnimJobFuncs funcs = { restore_work, restore_done, free_restoring };
  Restoring *work = g_new0 (Restoring, 1);

  work->recovery = recovery;
  work->before = anim_snapshot_ref (anim_session_get_snapshot (self->session));
  anim_jobs_start (anim_session_get_jobs (self->session), _ ("Restoring…"), &funcs, self, work,
                   NULL);
}

static void
anim_autosave_finalize (GObject *object)
{
  AnimAutosave *self = ANIM_AUTOSAVE (object);

  discard (self);
  wait_for_writer (self);
  g_object_unref (self->session);

  G_OBJECT_CLASS (anim_autosave_parent_class)->finalize (object);
}

static void
anim_autosave_class_init (AnimAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_autosave_finalize;
}

static void
anim_autosave_init (AnimAutosave *self)
{
}
