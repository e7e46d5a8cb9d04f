#include "model/art/anim-art-watcher.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-settings.h"
#include "document/volume/anim-volume.h"
#include "io/anim-monitor.h"
#include "model/art/anim-art-budget.h"
#include "model/art/anim-art-jobs.h"
#include "model/westwood/anim-westwood-watcher.h"
#include "model/volume/anim-volume-tasks.h"

#define QUIET_MS 300
#define PATIENCE_MS 3000

/* A sprite or volume whose files have changed, until it has been read again. */
typedef struct
{
  AnimArtWatcher *watcher;
  AnimId id;
  guint timer;
  GCancellable *reading;
  char *failure;
} Pending;

struct _AnimArtWatcher
{
  GObject parent_instance;

  AnimSession *session;
  AnimWestwoodWatcher *westwood; /* looks after the sprites that those rules find */
  AnimMonitor *monitor;
  GHashTable *readers; /* from a path to the ids of the records that read it */
  GHashTable *awaited; /* by id, the paths that a failed read looked for */
  GHashTable *pending; /* by id */
};

G_DEFINE_FINAL_TYPE (AnimArtWatcher, anim_art_watcher, G_TYPE_OBJECT)

static void schedule (AnimArtWatcher *self, AnimId id);

static void
free_pending (gpointer data)
{
  Pending *pending = data;

  g_clear_handle_id (&pending->timer, g_source_remove);
  g_cancellable_cancel (pending->reading);
  g_object_unref (pending->reading);
  g_free (pending->failure);
  g_free (pending);
}

static void
forget (Pending *pending)
{
  g_hash_table_remove (pending->watcher->pending, GUINT_TO_POINTER (pending->id));
}

static gconstpointer
get_record (const Pending *pending, const AnimKind *kind)
{
  return anim_snapshot_get (anim_session_get_snapshot (pending->watcher->session), kind,
                            pending->id);
}

/* The paths that @record is read from, NULL-terminated. */
static GPtrArray *
list_files (const AnimRecord *record)
{
  GPtrArray *files = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  const AnimKind *kind = record != NULL ? record->kind : NULL;

  if (kind == &anim_sprite_kind)
    for (char **path = ((const AnimSprite *) record)->source_files; path && *path; path++)
      g_ptr_array_add (files, *path);
  else if (kind == &anim_volume_kind && ((const AnimVolume *) record)->wall_file != NULL)
    g_ptr_array_add (files, ((const AnimVolume *) record)->wall_file);
  return files;
}

static void
add_reader (AnimArtWatcher *self, AnimId id, const GPtrArray *files, GPtrArray *all)
{
  for (guint i = 0; files != NULL && i < files->len; i++)
    {
      if (!g_hash_table_contains (self->readers, files->pdata[i]))
        g_hash_table_insert (self->readers, g_strdup (files->pdata[i]),
                             g_array_new (FALSE, FALSE, sizeof (AnimId)));
      g_array_append_val (g_hash_table_lookup (self->readers, files->pdata[i]), id);
      g_ptr_array_add (all, files->pdata[i]);
    }
}

static void
follow_files (AnimArtWatcher *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  const AnimRecord *record = NULL;

  g_hash_table_remove_all (self->readers);
  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    if (record->kind == &anim_volume_kind ||
        (record->kind == &anim_sprite_kind &&
         !anim_sprite_is_found ((const AnimSprite *) record, snapshot)))
      {
        g_autoptr (GPtrArray) files = list_files (record);

        add_reader (self, record->id, files, all);
        add_reader (self, record->id,
                    g_hash_table_lookup (self->awaited, GUINT_TO_POINTER (record->id)), all);
      }
  anim_monitor_follow (self->monitor, all, ANIM_MONITOR_FROM_NOW);
}

/* An atlas may name a page that is not there yet. Returns whether a path is new to the monitor. */
static gboolean
await_files (AnimArtWatcher *self, AnimId id, GPtrArray *files)
{
  gboolean added = FALSE;

  for (guint i = 0; i < files->len; i++)
    added |= !g_hash_table_contains (self->readers, files->pdata[i]);
  g_hash_table_insert (self->awaited, GUINT_TO_POINTER (id), g_ptr_array_ref (files));
  follow_files (self);
  return added;
}

static void
complain (gpointer data)
{
  Pending *pending = data;
  const AnimRecord *record = get_record (pending, NULL);
  const AnimSprite *sprite = get_record (pending, &anim_sprite_kind);

  pending->timer = 0;
  if (record != NULL)
    {
      /* Translators: the name of a sprite or a volume, and why its file can’t be read. */
      g_autofree char *text = g_strdup_printf (sprite != NULL && sprite->source != NULL
                                                   ? _ ("“%s” keeps its last art. %s")
                                                   : _ ("“%s” was not reloaded. %s"),
                                               record->name, pending->failure);

      anim_session_tell (pending->watcher->session, text, NULL, NULL);
    }
  forget (pending);
}

static gboolean
is_still_missing (const Pending *pending, const GError *error)
{
  const AnimSprite *sprite = get_record (pending, &anim_sprite_kind);

  return sprite != NULL && g_error_matches (error, ANIM_ERROR, ANIM_ERROR_NOT_FOUND) &&
         g_error_matches (sprite->read_error, ANIM_ERROR, ANIM_ERROR_NOT_FOUND);
}

static void
reloaded (gpointer owner, AnimId id, GPtrArray *files, const GError *error)
{
  AnimArtWatcher *self = owner;
  const char *cause = error != NULL ? strstr (error->message, ": ") : NULL;
  Pending *pending;

  if (error == NULL)
    g_hash_table_remove (self->awaited, GUINT_TO_POINTER (id));
  else if (files != NULL && await_files (self, id, files))
    schedule (self, id);

  /* The files have changed again if another read is waiting for them to be quiet. */
  pending = g_hash_table_lookup (self->pending, GUINT_TO_POINTER (id));
  if (pending->timer != 0)
    return;
  if (error == NULL || is_still_missing (pending, error))
    {
      forget (pending);
      return;
    }

  /* A toast has no room for the path that the message starts with. */
  pending->failure = g_strdup (cause != NULL ? cause + 2 : error->message);

  /* Waiting helps a half-written file, but not one that is too large. */
  if (g_error_matches (error, ANIM_ERROR, ANIM_ERROR_LIMIT))
    complain (pending);
  else
    pending->timer = g_timeout_add_once (PATIENCE_MS, complain, pending);
}

static void
quiet_reached (gpointer data)
{
  Pending *pending = data;
  AnimArtWatcher *self = pending->watcher;
  const AnimVolume *volume = get_record (pending, &anim_volume_kind);

  pending->timer = 0;
  if (volume != NULL && volume->wall_file != NULL)
    anim_volume_reload_model (self->session, volume, pending->reading, reloaded, self);
  else
    anim_art_reload (self->session, pending->id, pending->reading, reloaded, self);
}

/* Starting over also drops a read that is under way, whose files were still changing. */
static void
schedule (AnimArtWatcher *self, AnimId id)
{
  Pending *pending = g_new0 (Pending, 1);

  pending->watcher = self;
  pending->id = id;
  pending->reading = g_cancellable_new ();
  pending->timer = g_timeout_add_once (QUIET_MS, quiet_reached, pending);
  g_hash_table_insert (self->pending, GUINT_TO_POINTER (id), pending);
}

static void
path_changed (AnimArtWatcher *self, const char *path)
{
  const GArray *ids = g_hash_table_lookup (self->readers, path);

  for (guint i = 0; ids != NULL && i < ids->len; i++)
    schedule (self, g_array_index (ids, AnimId, i));
}

static void
project_changed (AnimArtWatcher *self, const AnimSnapshot *before)
{
  const AnimSnapshot *now = anim_session_get_snapshot (self->session);
  gboolean differ = anim_snapshot_get_rules (before) != anim_snapshot_get_rules (now);

  for (AnimChange change = { 0 }; anim_snapshot_next_change (before, now, &change);)
    {
      g_autoptr (GPtrArray) old = list_files (change.before), new = list_files (change.after);

      differ |= !g_strv_equal ((const char *const *) old->pdata, (const char *const *) new->pdata);
      if (anim_art_is_unloaded (change.after))
        anim_art_restore (self->session, change.id);
    }
  if (differ)
    follow_files (self);
}

AnimArtWatcher *
anim_art_watcher_new (AnimSession *session)
{
  AnimArtWatcher *self = g_object_new (ANIM_TYPE_ART_WATCHER, NULL);

  self->session = g_object_ref (session);
  self->westwood = anim_westwood_watcher_new (session, QUIET_MS);
  g_signal_connect_object (anim_session_get_project (session), "changed",
                           G_CALLBACK (project_changed), self, G_CONNECT_SWAPPED);
  follow_files (self);
  return self;
}

static void
anim_art_watcher_finalize (GObject *object)
{
  AnimArtWatcher *self = ANIM_ART_WATCHER (object);

  g_hash_table_unref (self->pending);
  g_object_unref (self->monitor);
  g_hash_table_unref (self->awaited);
  g_hash_table_unref (self->readers);
  g_object_unref (self->westwood);
  g_object_unref (self->session);

  G_OBJECT_CLASS (anim_art_watcher_parent_class)->finalize (object);
}

static void
anim_art_watcher_class_init (AnimArtWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_art_watcher_finalize;
}

static void
anim_art_watcher_init (AnimArtWatcher *self)
{
  self->monitor = anim_monitor_new ();
  g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (path_changed), self);
  self->awaited = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->readers =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  self->pending = g_hash_table_new_full (NULL, NULL, NULL, free_pending);
}
