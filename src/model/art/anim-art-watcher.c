#include "model/art/anim-art-watcher.h"

#include <glib/gi18n.h>

#include "document/anim-settings.h"
#include "model/art/anim-art-jobs.h"
#include "model/art/anim-game-watcher.h"

#define QUIET_MS 300
#define PATIENCE_MS 3000

/* A sprite whose files have changed, until it has been read again. */
typedef struct
{
  AnimArtWatcher *watcher;
  AnimId sprite;
  guint timer;
  GCancellable *reading;
  char *failure;
} Pending;

struct _AnimArtWatcher
{
  GObject parent_instance;

  AnimSession *session;
  AnimGameWatcher *game; /* looks after the sprites that were found for a game */

  /* Folders are watched, not files, since most programs save by replacing the file. */
  GHashTable *monitors; /* by folder */
  GHashTable *readers;  /* from a path to the ids of the sprites that read it */
  GHashTable *pending;  /* by sprite */
};

G_DEFINE_FINAL_TYPE (AnimArtWatcher, anim_art_watcher, G_TYPE_OBJECT)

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
  g_hash_table_remove (pending->watcher->pending, GUINT_TO_POINTER (pending->sprite));
}

static const AnimSprite *
get_sprite (const Pending *pending)
{
  return anim_snapshot_get (anim_session_get_snapshot (pending->watcher->session),
                            &anim_sprite_kind, pending->sprite);
}

static void
complain (gpointer data)
{
  Pending *pending = data;
  const AnimSprite *sprite = get_sprite (pending);

  pending->timer = 0;
  if (sprite != NULL && sprite->source != NULL)
    {
      /* Translators: a sprite’s name, and why its file can’t be read. */
      g_autofree char *text = g_strdup_printf (_ ("“%s” keeps its last art. %s"),
                                               sprite->record.name, pending->failure);

      anim_session_tell (pending->watcher->session, text, NULL, NULL);
    }
  forget (pending);
}

static void
reloaded (gpointer owner, AnimId sprite, const GError *error)
{
  AnimArtWatcher *self = owner;
  Pending *pending = g_hash_table_lookup (self->pending, GUINT_TO_POINTER (sprite));
  const char *cause;

  if (error == NULL)
    {
      forget (pending);
      return;
    }

  /* A toast has no room for the path that the message starts with. */
  cause = strstr (error->message, ": ");
  pending->failure = g_strdup (cause != NULL ? cause + 2 : error->message);
  pending->timer = g_timeout_add_once (PATIENCE_MS, complain, pending);
}

static void
quiet_reached (gpointer data)
{
  Pending *pending = data;

  pending->timer = 0;
  if (get_sprite (pending) != NULL)
    anim_art_reload (pending->watcher->session, pending->sprite, pending->reading, reloaded,
                     pending->watcher);
  else
    forget (pending);
}

/* Starting over also drops a read that is under way, whose files were still changing. */
static void
schedule_readers (AnimArtWatcher *self, const char *path)
{
  const GArray *sprites = g_hash_table_lookup (self->readers, path);

  for (guint i = 0; sprites != NULL && i < sprites->len; i++)
    {
      Pending *pending = g_new0 (Pending, 1);

      pending->watcher = self;
      pending->sprite = g_array_index (sprites, AnimId, i);
      pending->reading = g_cancellable_new ();
      pending->timer = g_timeout_add_once (QUIET_MS, quiet_reached, pending);
      g_hash_table_insert (self->pending, GUINT_TO_POINTER (pending->sprite), pending);
    }
}

static void
folder_changed (AnimArtWatcher *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));

  schedule_readers (self, g_file_peek_path (file));
  schedule_readers (self, folder);
}

static void
drop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static GHashTable *
new_monitor_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, drop_monitor);
}

/* Takes the folder's monitor from @spare if it has one. */
static void
watch_folder_of (AnimArtWatcher *self, const char *path, GHashTable *spare)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree gpointer old_key = NULL;
  gpointer monitor;

  if (g_hash_table_contains (self->monitors, folder))
    return;

  if (!g_hash_table_steal_extended (spare, folder, &old_key, &monitor))
    {
      g_autoptr (GFile) file = g_file_new_for_path (folder);

      monitor = g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL);
      if (monitor == NULL)
        return;

      /* By default, writes that go on are reported less often than the quiet lasts. */
      g_file_monitor_set_rate_limit (monitor, QUIET_MS / 3);
      g_signal_connect_object (monitor, "changed", G_CALLBACK (folder_changed), self,
                               G_CONNECT_SWAPPED);
    }
  g_hash_table_insert (self->monitors, g_steal_pointer (&folder), monitor);
}

static void
watch_sprites (AnimArtWatcher *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  g_autoptr (GHashTable) spare = self->monitors;
  const AnimSprite *sprite = NULL;

  self->monitors = new_monitor_table ();
  g_hash_table_remove_all (self->readers);
  while ((sprite = anim_snapshot_next (snapshot, &anim_sprite_kind, sprite)) != NULL)
    for (char **path = anim_sprite_is_found (sprite, snapshot) ? NULL : sprite->source_files;
         path != NULL && *path != NULL; path++)
      {
        if (!g_hash_table_contains (self->readers, *path))
          g_hash_table_insert (self->readers, g_strdup (*path),
                               g_array_new (FALSE, FALSE, sizeof (AnimId)));
        g_array_append_val (g_hash_table_lookup (self->readers, *path), sprite->record.id);
        watch_folder_of (self, *path, spare);
      }
}

static const char *const *
get_files (const AnimRecord *record)
{
  static const char *const none[] = { NULL };

  if (record == NULL || record->kind != &anim_sprite_kind ||
      ((const AnimSprite *) record)->source_files == NULL)
    return none;
  return (const char *const *) ((const AnimSprite *) record)->source_files;
}

static void
compare_files (const AnimRecord *before, const AnimRecord *after, gpointer differ)
{
  *(gboolean *) differ |= !g_strv_equal (get_files (before), get_files (after));
}

static void
project_changed (AnimArtWatcher *self, const AnimSnapshot *before)
{
  const AnimSnapshot *now = anim_session_get_snapshot (self->session);
  gboolean differ = anim_snapshot_is_game (before) != anim_snapshot_is_game (now);

  anim_snapshot_diff (before, now, compare_files, &differ);
  if (differ)
    watch_sprites (self);
}

AnimArtWatcher *
anim_art_watcher_new (AnimSession *session)
{
  AnimArtWatcher *self = g_object_new (ANIM_TYPE_ART_WATCHER, NULL);

  self->session = g_object_ref (session);
  self->game = anim_game_watcher_new (session, QUIET_MS);
  g_signal_connect_object (anim_session_get_project (session), "changed",
                           G_CALLBACK (project_changed), self, G_CONNECT_SWAPPED);
  watch_sprites (self);
  return self;
}

static void
anim_art_watcher_finalize (GObject *object)
{
  AnimArtWatcher *self = ANIM_ART_WATCHER (object);

  g_hash_table_unref (self->pending);
  g_hash_table_unref (self->monitors);
  g_hash_table_unref (self->readers);
  g_object_unref (self->game);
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
  self->monitors = new_monitor_table ();
  self->readers =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  self->pending = g_hash_table_new_full (NULL, NULL, NULL, free_pending);
}
