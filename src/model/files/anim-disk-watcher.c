#include "model/files/anim-disk-watcher.h"

#include <glib/gi18n.h>

#include "io/anim-monitor.h"
#include "model/anim-files.h"
#include "model/files/anim-disk-changes.h"
#include "model/files/anim-merging.h"
#include "model/files/anim-previews.h"

#define QUIET_MS 250

struct _AnimDiskWatcher
{
  GObject parent_instance;

  AnimSession *session;
  AnimDiskState *disk_state;
  AnimMonitor *monitor;
  guint timer;
  guint latest;        /* the number of the only check that still counts */
  GPtrArray *reported; /* the changes that the user was last told of, or NULL */

  GError *failure; /* why the file could not be reloaded last time, or NULL */

  /* The save that waits for the merge, if there is a path. */
  char *save_path;
  GClosure *save_then;

  GPtrArray *answered; /* the changes for which the user has named a winner, or NULL */
  AnimMergeSide winner;
};

G_DEFINE_FINAL_TYPE (AnimDiskWatcher, anim_disk_watcher, G_TYPE_OBJECT)

typedef struct
{
  guint number;
  GPtrArray *reported; /* changes that need not be merged again, or NULL */
  AnimMerging merging;
  const char *missing;
} Check;

static void
free_check (gpointer data)
{
  Check *check = data;

  anim_merging_clear (&check->merging);
  g_clear_pointer (&check->reported, g_ptr_array_unref);
  g_free (check);
}

static const char *
get_path (const GPtrArray *files, guint index)
{
  return ((const AnimBlob *) files->pdata[index])->name;
}

static gboolean
check_work (gpointer data, GCancellable *cancellable, GError **error)
{
  Check *check = data;
  AnimMerging *merging = &check->merging;

  merging->theirs = anim_disk_read_changes (merging->known, &check->missing, error);
  if (merging->theirs == NULL || merging->theirs->len == 0 ||
      (check->reported != NULL && anim_disk_same (check->reported, merging->theirs)))
    return merging->theirs != NULL;
  return anim_merging_run (merging, cancellable, error);
}

static void
quiet_reached (gpointer data)
{
  ANIM_DISK_WATCHER (data)->timer = 0;
  anim_disk_watcher_check (data);
}

static void
check_soon (AnimDiskWatcher *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (QUIET_MS, quiet_reached, self);
}

static gboolean
has_changes (const Check *check)
{
  return check->merging.theirs != NULL && check->merging.theirs->len > 0;
}

static char *
dup_changed_name (const Check *check)
{
  return g_filename_display_basename (
      get_path (has_changes (check) ? check->merging.theirs : check->merging.known, 0));
}

static void
show_new_version (AnimDiskWatcher *self, const Check *check)
{
  g_autofree char *name = dup_changed_name (check);
  g_autofree char *text = g_strdup_printf (
      check->merging.merged != NULL ? _ ("“%s” changed on disk, and was merged with your changes")
                                    : _ ("“%s” changed on disk, and was reloaded"),
      name);

  anim_loaded_show_again (check->merging.disk, check->merging.merged, self->session);
  anim_session_tell_undoable (self->session, text);
}

/* Each state of the disk is reported once. */
static gboolean
is_news (AnimDiskWatcher *self, const Check *check)
{
  g_autoptr (GPtrArray) old = self->reported;

  self->reported =
      has_changes (check) ? g_ptr_array_ref (check->merging.theirs) : anim_blobs_new ();
  return old == NULL || !anim_disk_same (old, self->reported);
}

static void
explain_failure (AnimDiskWatcher *self)
{
  anim_session_fail (self->session, _ ("Could Not Reload the Changed File"), self->failure);
}

/* No dialog comes unasked, since a file that is being edited as text is often broken for a while.
 */
static void
tell_failure (AnimDiskWatcher *self, const Check *check, const GError *error)
{
  g_autofree char *name = dup_changed_name (check);
  g_autofree char *text = g_strdup_printf (_ ("“%s” changed on disk, and can’t be reloaded"), name);

  g_clear_error (&self->failure);
  self->failure = g_error_copy (error);
  anim_session_tell (self->session, text, _ ("_Details"),
                     g_cclosure_new_object_swap (G_CALLBACK (explain_failure), G_OBJECT (self)));
}

static void
tell_loss (AnimDiskWatcher *self, const Check *check, const GError *error)
{
  g_autofree char *name = NULL, *text = NULL;

  if (error != NULL)
    {
      tell_failure (self, check, error);
      return;
    }

  name = g_filename_display_basename (check->missing);
  text = g_strdup_printf (_ ("“%s” was deleted or moved. Saving writes it again."), name);
  anim_session_tell (self->session, text, NULL, NULL);
}

static void
take_result (AnimDiskWatcher *self, const Check *check, const GError *error)
{
  const AnimMerging *merging = &check->merging;
  g_autofree char *path = g_steal_pointer (&self->save_path);
  g_autoptr (GClosure) then = g_steal_pointer (&self->save_then);
  g_autoptr (GPtrArray) answered = g_steal_pointer (&self->answered);
  gboolean undecided = error == NULL && merging->disk != NULL && merging->conflicts->len > 0 &&
                       (answered == NULL || !anim_disk_same (answered, merging->theirs));

  if (undecided || (error != NULL && has_changes (check) && path != NULL))
    {
      is_news (self, check);
      anim_disk_state_report_conflict (
          self->disk_state,
          &(AnimConflict){ merging->theirs, path, then, undecided ? merging->conflicts : NULL });
      return;
    }

  if (error == NULL && merging->disk != NULL)
    show_new_version (self, check);
  else if (error != NULL || check->missing != NULL)
    {
      anim_disk_state_set_lost (self->disk_state, TRUE);
      if (is_news (self, check))
        tell_loss (self, check, error);
    }
  else if (!has_changes (check))
    {
      g_clear_pointer (&self->reported, g_ptr_array_unref);
      anim_disk_state_set_lost (self->disk_state, FALSE);
    }

  if (path != NULL)
    anim_files_save (self->session, path, then);
}

/* NULL unless reading the files again would lose something. */
static const AnimSnapshot *
get_edited (AnimDiskWatcher *self)
{
  return anim_disk_state_has_edits (self->disk_state) ? anim_session_get_snapshot (self->session)
                                                      : NULL;
}

static void
check_done (gpointer owner, gpointer data, const GError *error)
{
  AnimDiskWatcher *self = owner;
  const Check *check = data;

  if (check->number != self->latest)
    return;

  if (anim_files_is_saving (self->session) ||
      check->merging.known != anim_disk_state_get_files (self->disk_state) ||
      (has_changes (check) && check->merging.mine != get_edited (self)))
    check_soon (self);
  else
    take_result (self, check, error);
}

void
anim_disk_watcher_check (AnimDiskWatcher *self)
{
  static const AnimJobFuncs funcs = { check_work, check_done, free_check };
  gboolean awaited = self->save_path != NULL || self->answered != NULL;
  Check *check;

  if (anim_disk_state_get_files (self->disk_state)->len == 0)
    return;

  check = g_new0 (Check, 1);
  check->number = ++self->latest;
  check->reported = self->reported != NULL && !awaited ? g_ptr_array_ref (self->reported) : NULL;
  check->merging = (AnimMerging){
    .known = g_ptr_array_ref (anim_disk_state_get_files (self->disk_state)),
    .mine = get_edited (self) != NULL ? anim_snapshot_ref (get_edited (self)) : NULL,
    .previews = anim_previews_list (anim_session_get_snapshot (self->session)),
    .winner = self->winner,
  };
  anim_jobs_start (anim_session_get_jobs (self->session), awaited ? _ ("Merging…") : NULL, &funcs,
                   self, check, NULL);
}

static void
merge_and_save (AnimDiskWatcher *self, const AnimConflict *save)
{
  g_free (self->save_path);
  self->save_path = g_strdup (save->path);
  if (save->then != NULL)
    {
      g_clear_pointer (&self->save_then, g_closure_unref);
      self->save_then = g_closure_ref (save->then);
    }
  anim_disk_watcher_check (self);
}

void
anim_disk_watcher_resolve (AnimDiskWatcher *self,
                           const AnimConflict *conflict,
                           AnimMergeSide winner)
{
  g_clear_pointer (&self->answered, g_ptr_array_unref);
  self->answered = g_ptr_array_ref (conflict->theirs);
  self->winner = winner;
  merge_and_save (self, conflict);
}

/* The check is for what happened between reading the files and following them. */
static void
disk_state_changed (AnimDiskWatcher *self)
{
  const GPtrArray *files = anim_disk_state_get_files (self->disk_state);
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();

  g_clear_pointer (&self->reported, g_ptr_array_unref);
  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add (paths, (gpointer) get_path (files, i));
  anim_monitor_follow (self->monitor, paths, ANIM_MONITOR_FROM_NOW);
  check_soon (self);
}

AnimDiskWatcher *
anim_disk_watcher_new (AnimSession *session)
{
  AnimDiskWatcher *self = g_object_new (ANIM_TYPE_DISK_WATCHER, NULL);

  self->session = g_object_ref (session);
  self->disk_state = anim_session_get_disk_state (session);
  g_signal_connect_object (self->disk_state, "changed", G_CALLBACK (disk_state_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->disk_state, "overtaken", G_CALLBACK (merge_and_save), self,
                           G_CONNECT_SWAPPED);
  disk_state_changed (self);
  return self;
}

static void
anim_disk_watcher_finalize (GObject *object)
{
  AnimDiskWatcher *self = ANIM_DISK_WATCHER (object);

  g_free (self->save_path);
  g_clear_pointer (&self->save_then, g_closure_unref);
  g_clear_pointer (&self->answered, g_ptr_array_unref);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->reported, g_ptr_array_unref);
  g_clear_error (&self->failure);
  g_object_unref (self->monitor);
  g_object_unref (self->session);

  G_OBJECT_CLASS (anim_disk_watcher_parent_class)->finalize (object);
}

static void
anim_disk_watcher_class_init (AnimDiskWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_disk_watcher_finalize;
}

static void
anim_disk_watcher_init (AnimDiskWatcher *self)
{
  self->monitor = anim_monitor_new ();
  g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (check_soon), self);
}
