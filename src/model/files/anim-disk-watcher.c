#include "model/files/anim-disk-watcher.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/anim-path.h"
#include "model/anim-files.h"
#include "model/files/anim-disk-changes.h"
#include "model/files/anim-loaded.h"
#include "model/files/anim-origin.h"
#include "model/files/anim-previews.h"

#define QUIET_MS 250

struct _AnimDiskWatcher
{
  GObject parent_instance;

  AnimSession *session;
  AnimOrigin *origin;
  GHashTable *monitors; /* by path */
  guint timer;
  guint latest;        /* the number of the only check that still counts */
  GPtrArray *reported; /* the changes that the user was last told of, or NULL */

  GError *failure; /* why the file could not be reloaded last time, or NULL */

  /* The project before the latest reload, while going back to it is on offer. */
  AnimSnapshot *replaced;
  GClosure *undo_offer;
};

G_DEFINE_FINAL_TYPE (AnimDiskWatcher, anim_disk_watcher, G_TYPE_OBJECT)

typedef struct
{
  guint number;
  GPtrArray *known;
  GStrv previews;
  gboolean load, forced;

  GPtrArray *real_paths;
  GPtrArray *theirs;
  const char *missing;
  AnimLoaded *loaded;
} Check;

static void
free_check (gpointer data)
{
  Check *check = data;

  g_ptr_array_unref (check->known);
  g_strfreev (check->previews);
  g_ptr_array_unref (check->real_paths);
  g_clear_pointer (&check->theirs, g_ptr_array_unref);
  g_clear_pointer (&check->loaded, anim_loaded_free);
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
  const char *path = get_path (check->known, 0);

  for (guint i = 0; i < check->known->len; i++)
    g_ptr_array_add (check->real_paths, anim_path_resolve (get_path (check->known, i)));

  check->theirs = anim_disk_read_changes (check->known, &check->missing, error);
  if (check->theirs == NULL || !check->load || (check->theirs->len == 0 && !check->forced))
    return check->theirs != NULL;
  if (!anim_disk_check_merged (check->theirs, error))
    return FALSE;

  check->loaded = anim_loaded_new (path, check->theirs, (const char *const *) check->previews,
                                   cancellable, error);
  if (check->loaded == NULL || check->loaded->real_path != NULL)
    return check->loaded != NULL;
  return anim_fail (error, ANIM_ERROR_INVALID, _ ("This is no longer a project")) ||
         anim_blame_file (error, path);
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

static void
drop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

/* A file's monitor follows its name, so it outlasts the file being replaced. */
static void
watch (AnimDiskWatcher *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GFileMonitor *monitor;

  if (g_hash_table_contains (self->monitors, path) ||
      (monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL)) == NULL)
    return;

  g_file_monitor_set_rate_limit (monitor, QUIET_MS / 3);
  g_signal_connect_object (monitor, "changed", G_CALLBACK (check_soon), self, G_CONNECT_SWAPPED);
  g_hash_table_insert (self->monitors, g_strdup (path), monitor);

  /* For what happened before the monitor was there. */
  check_soon (self);
}

static void
withdraw_undo_offer (AnimDiskWatcher *self)
{
  if (self->undo_offer != NULL)
    g_closure_invalidate (self->undo_offer);
  g_clear_pointer (&self->undo_offer, g_closure_unref);
  g_clear_pointer (&self->replaced, anim_snapshot_unref);
}

static void
undo_reload (AnimDiskWatcher *self)
{
  g_autoptr (AnimSnapshot) snapshot = g_steal_pointer (&self->replaced);
  AnimProject *project = anim_session_get_project (self->session);

  anim_session_replace (self->session, snapshot, anim_project_get_path (project));
  anim_origin_set (self->origin, anim_origin_get_files (self->origin), NULL, NULL);
}

static char *
dup_changed_name (const Check *check)
{
  gboolean changed = check->theirs != NULL && check->theirs->len > 0;

  return g_filename_display_basename (get_path (changed ? check->theirs : check->known, 0));
}

static void
show_reloaded (AnimDiskWatcher *self, const Check *check)
{
  g_autoptr (AnimSnapshot) before = anim_snapshot_ref (anim_session_get_snapshot (self->session));
  g_autofree char *name = dup_changed_name (check);
  g_autofree char *text = g_strdup_printf (_ ("“%s” changed on disk, and was reloaded"), name);

  anim_loaded_show (check->loaded, self->session, ANIM_SHOW_AGAIN);
  self->replaced = g_steal_pointer (&before);
  self->undo_offer =
      g_closure_ref (g_cclosure_new_object_swap (G_CALLBACK (undo_reload), G_OBJECT (self)));
  anim_session_tell (self->session, text, _ ("_Undo"), self->undo_offer);
}

/* Each state of the disk is reported once. */
static gboolean
is_news (AnimDiskWatcher *self, const Check *check)
{
  g_autoptr (GPtrArray) old = self->reported;

  self->reported = check->theirs != NULL ? g_ptr_array_ref (check->theirs) : anim_blobs_new ();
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
  if (check->forced)
    explain_failure (self);
  else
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
check_done (gpointer owner, gpointer data, const GError *error)
{
  AnimDiskWatcher *self = owner;
  const Check *check = data;
  gboolean changed = check->theirs != NULL && check->theirs->len > 0;
  gboolean edited = !check->forced && anim_origin_has_edits (self->origin);

  if (check->known != anim_origin_get_files (self->origin) ||
      (check->number != self->latest && !check->forced))
    return;
  for (guint i = 0; i < check->real_paths->len; i++)
    watch (self, check->real_paths->pdata[i]);

  if (anim_files_is_saving (self->session) || (changed && !edited && !check->load))
    check_soon (self);
  else if (changed && edited)
    {
      if (is_news (self, check))
        anim_origin_report_conflict (self->origin, &(AnimConflict){ check->theirs });
    }
  else if (error != NULL || (check->loaded == NULL && check->missing != NULL))
    {
      anim_origin_set_lost (self->origin, TRUE);
      if (is_news (self, check) || check->forced)
        tell_loss (self, check, error);
    }
  else if (check->loaded != NULL)
    show_reloaded (self, check);
  else
    {
      g_clear_pointer (&self->reported, g_ptr_array_unref);
      anim_origin_set_lost (self->origin, FALSE);
    }
}

static void
start_check (AnimDiskWatcher *self, gboolean forced)
{
  static const AnimJobFuncs funcs = { check_work, check_done, free_check };
  Check *check;

  if (anim_origin_get_files (self->origin)->len == 0)
    return;

  check = g_new0 (Check, 1);
  check->number = ++self->latest;
  check->known = g_ptr_array_ref (anim_origin_get_files (self->origin));
  check->previews = anim_previews_list (anim_session_get_snapshot (self->session));
  check->forced = forced;
  check->load = forced || !anim_origin_has_edits (self->origin);
  check->real_paths = g_ptr_array_new_with_free_func (g_free);
  anim_jobs_start (anim_session_get_jobs (self->session), forced ? _ ("Reloading…") : NULL, &funcs,
                   self, check, NULL);
}

void
anim_disk_watcher_check (AnimDiskWatcher *self)
{
  start_check (self, FALSE);
}

void
anim_disk_watcher_reload (AnimDiskWatcher *self)
{
  start_check (self, TRUE);
}

/* The check that this leads to adds the places that links point to. */
static void
origin_changed (AnimDiskWatcher *self)
{
  const GPtrArray *files = anim_origin_get_files (self->origin);

  g_clear_pointer (&self->reported, g_ptr_array_unref);
  g_hash_table_remove_all (self->monitors);
  for (guint i = 0; i < files->len; i++)
    watch (self, get_path (files, i));
}

/* A save that ran into a change has told of it. */
static void
conflict_reported (AnimDiskWatcher *self, const AnimConflict *conflict)
{
  g_autoptr (GPtrArray) old = self->reported;

  self->reported = g_ptr_array_ref (conflict->theirs);
}

AnimDiskWatcher *
anim_disk_watcher_new (AnimSession *session)
{
  AnimDiskWatcher *self = g_object_new (ANIM_TYPE_DISK_WATCHER, NULL);

  self->session = g_object_ref (session);
  self->origin = anim_origin_get (session);
  g_signal_connect_object (self->origin, "changed", G_CALLBACK (origin_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->origin, "conflict", G_CALLBACK (conflict_reported), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (anim_session_get_project (session), "changed",
                           G_CALLBACK (withdraw_undo_offer), self, G_CONNECT_SWAPPED);
  origin_changed (self);
  return self;
}

static void
anim_disk_watcher_finalize (GObject *object)
{
  AnimDiskWatcher *self = ANIM_DISK_WATCHER (object);

  withdraw_undo_offer (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->reported, g_ptr_array_unref);
  g_clear_error (&self->failure);
  g_hash_table_unref (self->monitors);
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
  self->monitors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, drop_monitor);
}
