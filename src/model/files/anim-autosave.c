#include "model/files/anim-autosave.h"

#include <glib/gi18n.h>

#include "model/files/anim-loaded.h"
#include "model/files/anim-disk-state.h"

/* From the first edit that is not in the recovery. Later ones don't put it off. */
#define DELAY_MS 1000

#define QUEUE "recovery"

struct _AnimAutosave
{
  GObject parent_instance;

  AnimSession *session;
  AnimRecovery *recovery; /* NULL while nothing is unsaved; only its jobs look into it */
  guint timer;
  gboolean abandoned;
  gboolean warned;

  /* What was last handed to a job. */
  AnimSnapshot *snapshot;
  GPtrArray *known;
};

G_DEFINE_FINAL_TYPE (AnimAutosave, anim_autosave, G_TYPE_OBJECT)

typedef struct
{
  AnimRecovery *recovery;
  AnimSnapshot *snapshot; /* NULL to discard the recovery */
  GPtrArray *known;
  char *title;
} Task;

static void
free_task (gpointer data)
{
  Task *task = data;

  g_clear_pointer (&task->snapshot, anim_snapshot_unref);
  g_clear_pointer (&task->known, g_ptr_array_unref);
  g_free (task->title);
  g_free (task);
}

static void
forget_written (AnimAutosave *self)
{
  g_clear_pointer (&self->snapshot, anim_snapshot_unref);
  g_clear_pointer (&self->known, g_ptr_array_unref);
}

static gboolean
run_task (gpointer data, GCancellable *cancellable, GError **error)
{
  Task *task = data;

  if (task->snapshot != NULL)
    return anim_recovery_write (task->recovery, task->snapshot, task->title, task->known, error);

  anim_recovery_discard (task->recovery);
  return TRUE;
}

static void
task_done (gpointer owner, gpointer data, const GError *error)
{
  AnimAutosave *self = owner;

  if (error == NULL)
    return;

  forget_written (self);
  if (!self->warned)
    anim_session_fail (self->session, _ ("Unsaved Work Is Not Safe From a Crash"), error);
  self->warned = TRUE;
}

/* A discard has no owner, since it has nothing to report and may come from finalizing. */
static void
push (AnimAutosave *self, Task task)
{
  static const AnimJobFuncs funcs = { run_task, task_done, free_task, QUEUE };

  anim_jobs_start (anim_session_get_jobs (self->session), NULL, &funcs,
                   task.snapshot != NULL ? self : NULL, g_memdup2 (&task, sizeof task), NULL);
}

static void
discard (AnimAutosave *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  forget_written (self);
  if (self->recovery != NULL)
    push (self, (Task){ g_steal_pointer (&self->recovery) });
}

static gboolean
is_behind (AnimAutosave *self)
{
  return !self->abandoned && anim_project_is_dirty (anim_session_get_project (self->session)) &&
         (self->snapshot != anim_session_get_snapshot (self->session) ||
          self->known != anim_disk_state_get_files (anim_session_get_disk_state (self->session)));
}

static void
write_now (AnimAutosave *self)
{
  if (!is_behind (self))
    return;

  forget_written (self);
  self->snapshot = anim_snapshot_ref (anim_session_get_snapshot (self->session));
  self->known =
      g_ptr_array_ref (anim_disk_state_get_files (anim_session_get_disk_state (self->session)));
  if (self->recovery == NULL)
    self->recovery = anim_recovery_new ();

  push (self,
        (Task){ self->recovery, anim_snapshot_ref (self->snapshot), g_ptr_array_ref (self->known),
                anim_project_dup_title (anim_session_get_project (self->session)) });
}

/* On a slow disk, versions must not pile up. */
static gboolean
delay_over (gpointer data)
{
  AnimAutosave *self = data;

  if (anim_jobs_is_busy (anim_session_get_jobs (self->session), QUEUE))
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
  g_signal_connect_object (anim_session_get_project (session), "changed",
                           G_CALLBACK (state_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (anim_session_get_project (session), "notify::dirty",
                           G_CALLBACK (state_changed), self, G_CONNECT_SWAPPED);
  return self;
}

void
anim_autosave_flush (AnimAutosave *self)
{
  write_now (self);
  anim_jobs_flush (anim_session_get_jobs (self->session), QUEUE);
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
  AnimDiskState *disk_state = anim_session_get_disk_state (self->session);
  g_autoptr (GError) busy = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_BUSY,
                                                 _ ("The window has other work in it by now"));

  if (error != NULL || (anim_session_get_snapshot (self->session) != work->before &&
                        anim_disk_state_has_edits (disk_state)))
    {
      tell_kept (self, work->recovery, error != NULL ? error : busy);
      return;
    }

  anim_loaded_show (work->loaded, self->session, work->recovery->known->len == 0);
  discard (self);
  anim_disk_state_set (disk_state, work->recovery->known, NULL, NULL);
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
  anim_jobs_flush (anim_session_get_jobs (self->session), QUEUE);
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
