#include "model/westwood/anim-westwood-watcher.h"

#include <glib/gi18n.h>

#include "document/anim-sprite.h"
#include "document/westwood/anim-westwood.h"
#include "formats/westwood/art/anim-westwood-art.h"
#include "formats/westwood/art/anim-westwood-lookup.h"
#include "io/anim-monitor.h"

typedef struct
{
  AnimSnapshot *base;
  AnimDraft *draft;
  char *path;
  GCancellable *cancellable;
  gboolean verifies;
  AnimSnapshot *result; /* the base itself if all is as it should be */
} Job;

struct _AnimWestwoodWatcher
{
  GObject parent_instance;

  AnimSession *session;
  AnimProject *project;
  GCancellable *latest; /* of the one job that counts */
  gboolean amending;

  AnimMonitor *monitor;
  guint quiet_ms, timer;
};

G_DEFINE_FINAL_TYPE (AnimWestwoodWatcher, anim_westwood_watcher, G_TYPE_OBJECT)

static void start (AnimWestwoodWatcher *self, gboolean verifies);

static void
job_free (gpointer data)
{
  Job *job = data;

  anim_snapshot_unref (job->base);
  g_clear_pointer (&job->draft, anim_draft_free);
  g_clear_pointer (&job->result, anim_snapshot_unref);
  g_object_unref (job->cancellable);
  g_free (job->path);
  g_free (job);
}

static gboolean
work (gpointer data, GCancellable *cancellable, GError **error)
{
  Job *job = data;
  gboolean changed;

  if (job->verifies)
    job->result = anim_snapshot_verify_art (job->base);
  else if (anim_westwood_art_resolve (job->draft, job->path, &changed, &(AnimJob){ cancellable },
                                      error))
    job->result = changed ? anim_draft_finish (job->draft) : anim_snapshot_ref (job->base);
  return job->result != NULL;
}

/* Art is shown as soon as it is found, and only then searched for damage. */
static void
done (gpointer owner, gpointer data, const GError *error)
{
  AnimWestwoodWatcher *self = owner;
  Job *job = data;

  if (error != NULL || g_cancellable_is_cancelled (job->cancellable))
    return;

  if (job->result != job->base)
    {
      if (anim_project_get_snapshot (self->project) != job->base)
        {
          start (self, job->verifies);
          return;
        }
      self->amending = TRUE;
      anim_project_amend (self->project, job->result);
      self->amending = FALSE;
    }
  if (!job->verifies)
    start (self, TRUE);
}

static void
cancel (AnimWestwoodWatcher *self)
{
  g_cancellable_cancel (self->latest);
  g_clear_object (&self->latest);
}

static void
start (AnimWestwoodWatcher *self, gboolean verifies)
{
  static const AnimJobFuncs funcs = { work, done, job_free };
  Job *job = g_new0 (Job, 1);

  cancel (self);
  self->latest = g_cancellable_new ();
  job->base = anim_snapshot_ref (anim_project_get_snapshot (self->project));
  job->draft = verifies ? NULL : anim_project_begin_amendment (self->project);
  job->path = g_strdup (anim_project_get_path (self->project));
  job->cancellable = g_object_ref (self->latest);
  job->verifies = verifies;
  anim_jobs_start (anim_session_get_jobs (self->session), verifies ? NULL : _ ("Looking for art…"),
                   &funcs, self, job, self->latest);
}

static void
quiet_reached (gpointer data)
{
  AnimWestwoodWatcher *self = data;

  self->timer = 0;
  start (self, FALSE);
}

static void
path_changed (AnimWestwoodWatcher *self, const char *path, const char *child)
{
  if (child != NULL && !anim_westwood_is_art_name (child))
    return;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (self->quiet_ms, quiet_reached, self);
}

/* The files that were found are followed as well as the folders, since they may be links. */
static void
follow_files (AnimWestwoodWatcher *self, const AnimSnapshot *snapshot)
{
  g_auto (GStrv) folders = anim_westwood_list_folders (anim_snapshot_get_settings (snapshot));
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();
  const AnimSprite *sprite = NULL;

  for (char **folder = folders; *folder != NULL; folder++)
    g_ptr_array_add (paths, *folder);
  while ((sprite = anim_snapshot_next (snapshot, &anim_sprite_kind, sprite)) != NULL)
    for (char **path = sprite->source_files; path != NULL && *path != NULL; path++)
      g_ptr_array_add (paths, *path);
  anim_monitor_follow (self->monitor, paths, ANIM_MONITOR_FROM_NOW);
}

static void
stop (AnimWestwoodWatcher *self)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();

  anim_monitor_follow (self->monitor, none, ANIM_MONITOR_FROM_NOW);
  cancel (self);
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
project_changed (AnimWestwoodWatcher *self, const AnimSnapshot *before)
{
  const AnimSnapshot *now = anim_project_get_snapshot (self->project);
  gboolean matters = before == NULL;

  if (anim_snapshot_get_rules (now) != &anim_westwood_rules)
    {
      stop (self);
      return;
    }

  if (before != NULL && !self->amending)
    for (AnimChange change = { 0 }; !matters && anim_snapshot_next_change (before, now, &change);)
      matters = anim_westwood_lookup_depends (change.before, change.after);
  if (matters || self->amending)
    follow_files (self, now);
  if (matters)
    start (self, FALSE);
}

AnimWestwoodWatcher *
anim_westwood_watcher_new (AnimSession *session, guint quiet_ms)
{
  AnimWestwoodWatcher *self = g_object_new (ANIM_TYPE_WESTWOOD_WATCHER, NULL);

  self->session = g_object_ref (session);
  self->project = anim_session_get_project (session);
  self->quiet_ms = quiet_ms;
  g_signal_connect_object (self->project, "changed", G_CALLBACK (project_changed), self,
                           G_CONNECT_SWAPPED);
  project_changed (self, NULL);
  return self;
}

static void
anim_westwood_watcher_finalize (GObject *object)
{
  AnimWestwoodWatcher *self = ANIM_WESTWOOD_WATCHER (object);

  stop (self);
  g_object_unref (self->monitor);
  g_object_unref (self->session);

  G_OBJECT_CLASS (anim_westwood_watcher_parent_class)->finalize (object);
}

static void
anim_westwood_watcher_class_init (AnimWestwoodWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_westwood_watcher_finalize;
}

static void
anim_westwood_watcher_init (AnimWestwoodWatcher *self)
{
  self->monitor = anim_monitor_new ();
  g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (path_changed), self);
}
