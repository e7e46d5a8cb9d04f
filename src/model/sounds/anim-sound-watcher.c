#include "model/sounds/anim-sound-watcher.h"

#include "formats/anim-sound-file.h"
#include "io/anim-monitor.h"

#define QUIET_MS 300

struct _AnimSoundWatcher
{
  GObject parent_instance;

  AnimSession *session;
  AnimMonitor *monitor;
  guint timer;
  gboolean amending;
};

G_DEFINE_FINAL_TYPE (AnimSoundWatcher, anim_sound_watcher, G_TYPE_OBJECT)

static guint changed_signal;

/* A job has copies of the sounds, and gives each its fault. */
static gboolean
find_faults (gpointer data, GCancellable *cancellable, GError **error)
{
  const GPtrArray *copies = data;

  for (guint i = 0; i < copies->len; i++)
    {
      AnimSound *copy = copies->pdata[i];

      g_free (copy->fault);
      copy->fault = anim_sound_find_fault (copy, NULL);
    }
  return TRUE;
}

static void
take_faults (gpointer owner, gpointer data, const GError *error)
{
  AnimSoundWatcher *self = owner;
  AnimProject *project = anim_session_get_project (self->session);
  g_autoptr (AnimSnapshot) amended = NULL;
  g_autoptr (AnimDraft) draft = NULL;
  const GPtrArray *copies = data;

  for (guint i = 0; i < copies->len; i++)
    {
      const AnimSound *copy = copies->pdata[i];
      const AnimSound *now =
          anim_sound_find (anim_project_get_snapshot (project), copy->record.name);
      AnimSound *sound;

      if (now == NULL || !g_str_equal (now->file, copy->file) ||
          g_strcmp0 (now->fault, copy->fault) == 0)
        continue;

      draft = draft != NULL ? draft : anim_project_begin_amendment (project);
      sound = anim_draft_edit (draft, now->record.id);
      g_free (sound->fault);
      sound->fault = g_strdup (copy->fault);
    }
  if (draft == NULL)
    return;

  amended = anim_draft_finish (draft);
  self->amending = TRUE;
  anim_project_amend (project, amended);
  self->amending = FALSE;
}

static void
look (AnimSoundWatcher *self)
{
  static const AnimJobFuncs funcs = { find_faults, take_faults, (GDestroyNotify) g_ptr_array_unref,
                                      "sounds" };
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  GPtrArray *copies = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_record_unref);
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();
  const AnimSound *sound = NULL;

  while ((sound = anim_snapshot_next (snapshot, &anim_sound_kind, sound)) != NULL)
    {
      g_ptr_array_add (copies, anim_record_copy (&sound->record));
      g_ptr_array_add (paths, sound->file);
    }
  anim_monitor_follow (self->monitor, paths, ANIM_MONITOR_FROM_NOW);
  anim_jobs_start (anim_session_get_jobs (self->session), NULL, &funcs, self, copies, NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
quiet_reached (gpointer data)
{
  ANIM_SOUND_WATCHER (data)->timer = 0;
  look (data);
}

static void
file_changed (AnimSoundWatcher *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (QUIET_MS, quiet_reached, self);
}

static void
project_changed (AnimSoundWatcher *self, const AnimSnapshot *before)
{
  const AnimSnapshot *now = anim_session_get_snapshot (self->session);
  gboolean differ = FALSE;

  for (AnimChange change = { 0 }; !differ && anim_snapshot_next_change (before, now, &change);)
    differ = (change.before != NULL && change.before->kind == &anim_sound_kind) ||
             (change.after != NULL && change.after->kind == &anim_sound_kind);
  if (differ && !self->amending)
    look (self);
}

AnimSoundWatcher *
anim_sound_watcher_new (AnimSession *session)
{
  AnimSoundWatcher *self = g_object_new (ANIM_TYPE_SOUND_WATCHER, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (anim_session_get_project (session), "changed",
                           G_CALLBACK (project_changed), self, G_CONNECT_SWAPPED);
  if (anim_snapshot_next (anim_session_get_snapshot (session), &anim_sound_kind, NULL) != NULL)
    look (self);
  return self;
}

static void
anim_sound_watcher_finalize (GObject *object)
{
  AnimSoundWatcher *self = ANIM_SOUND_WATCHER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->monitor);
  g_object_unref (self->session);

  G_OBJECT_CLASS (anim_sound_watcher_parent_class)->finalize (object);
}

static void
anim_sound_watcher_class_init (AnimSoundWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_sound_watcher_finalize;

  changed_signal = g_signal_new ("changed", ANIM_TYPE_SOUND_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
anim_sound_watcher_init (AnimSoundWatcher *self)
{
  self->monitor = anim_monitor_new ();
  g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (file_changed), self);
}
