/* The system reports on folders. An event there only prompts a look at all the paths, and what has
 * changed is told from their stamps. */

#include "io/anim-monitor.h"

#include "io/anim-disk.h"

/* Events that come within this time lead to one look. */
#define GATHER_MS 100

struct _AnimMonitor
{
  GObject parent_instance;

  GHashTable *stamps; /* by followed path; NULL for one that is new */
  gint64 since_us;

  /* The paths that these have as keys have no link in their folders. */
  GHashTable *targets;  /* from each step on the way to a followed path, to where it leads */
  GHashTable *folders;  /* from each followed folder to a GPtrArray of the paths that lead there */
  GHashTable *monitors; /* by folder */
  GHashTable *touched;  /* since the last look */
  guint timer;
};

G_DEFINE_FINAL_TYPE (AnimMonitor, anim_monitor, G_TYPE_OBJECT)

static guint changed_signal;

static GHashTable *
new_table (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_value);
}

static void
drop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static void
gathered (gpointer self)
{
  ANIM_MONITOR (self)->timer = 0;
  anim_monitor_check (self);
}

static void
folder_changed (AnimMonitor *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *folder = g_path_get_dirname (path), *name = g_path_get_basename (path);
  const GPtrArray *followed = g_hash_table_lookup (self->folders, folder);

  for (guint i = 0; followed != NULL && i < followed->len; i++)
    g_signal_emit (self, changed_signal, 0, followed->pdata[i], name);
  if (!g_hash_table_contains (self->targets, path) &&
      (followed == NULL || event == G_FILE_MONITOR_EVENT_CHANGED))
    return;

  /* A monitor stays with a folder that is moved away, and so do those of its subfolders. */
  if (g_hash_table_contains (self->monitors, path) &&
      (event == G_FILE_MONITOR_EVENT_CREATED || event == G_FILE_MONITOR_EVENT_DELETED))
    g_hash_table_remove_all (self->monitors);

  g_hash_table_add (self->touched, g_strdup (path));
  if (self->timer == 0)
    self->timer = g_timeout_add_once (GATHER_MS, gathered, self);
}

/* Takes the folder's monitor from @spare if that has one. */
static void
watch (AnimMonitor *self, const char *folder, GHashTable *spare)
{
  g_autofree gpointer old_key = NULL;
  gpointer monitor;

  if (g_hash_table_contains (self->monitors, folder))
    return;

  if (!g_hash_table_steal_extended (spare, folder, &old_key, &monitor))
    {
      g_autoptr (GFile) file = g_file_new_for_path (folder);

      if (!g_file_test (folder, G_FILE_TEST_IS_DIR) ||
          (monitor = g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL)) == NULL)
        return;

      g_file_monitor_set_rate_limit (monitor, GATHER_MS);
      g_signal_connect_object (monitor, "changed", G_CALLBACK (folder_changed), self,
                               G_CONNECT_SWAPPED);
    }
  g_hash_table_insert (self->monitors, g_strdup (folder), monitor);
}

/* Watches every folder on the way to @path, and returns where it leads. */
static const char *
walk (AnimMonitor *self, const char *path, GHashTable *spare)
{
  g_autofree char *parent = g_path_get_dirname (path), *name = g_path_get_basename (path);
  g_autofree char *link = NULL, *next = NULL;
  const char *folder, *target;
  char *step;

  if (g_str_equal (parent, path))
    return "/";

  folder = walk (self, parent, spare);
  step = g_canonicalize_filename (name, folder);
  if ((target = g_hash_table_lookup (self->targets, step)) != NULL)
    {
      g_free (step);
      return target;
    }

  /* A step leads to itself until more is known, which is what ends a loop of links. */
  g_hash_table_add (self->targets, step);
  watch (self, folder, spare);
  if ((link = g_file_read_link (step, NULL)) == NULL)
    return step;

  next = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  target = walk (self, next, spare);
  g_hash_table_insert (self->targets, g_strdup (step), (gpointer) target);
  return target;
}

static void
watch_inside (AnimMonitor *self, const char *folder, const char *path, GHashTable *spare)
{
  watch (self, folder, spare);
  if (!g_hash_table_contains (self->folders, folder))
    g_hash_table_insert (self->folders, g_strdup (folder), g_ptr_array_new_with_free_func (g_free));
  g_ptr_array_add (g_hash_table_lookup (self->folders, folder), g_strdup (path));
}

/* Each stamp is read after its monitors are in place, so that no change falls between the two. */
void
anim_monitor_check (AnimMonitor *self)
{
  g_autoptr (GHashTable) spare = self->monitors;
  g_autoptr (GPtrArray) changed = g_ptr_array_new_with_free_func (g_free);
  GHashTableIter iter;
  gpointer path, known;

  self->monitors = new_table (drop_monitor);
  g_hash_table_remove_all (self->targets);
  g_hash_table_remove_all (self->folders);
  for (g_hash_table_iter_init (&iter, self->stamps); g_hash_table_iter_next (&iter, &path, &known);)
    {
      const char *target = walk (self, path, spare);
      AnimStamp now;

      if (g_file_test (target, G_FILE_TEST_IS_DIR))
        watch_inside (self, target, path, spare);
      now = anim_disk_read_stamp (path);
      if (known == NULL ? now.changed_ns / 1000 > self->since_us
                        : memcmp (&now, known, sizeof now) != 0 ||
                              g_hash_table_contains (self->touched, target))
        g_ptr_array_add (changed, g_strdup (path));
      g_hash_table_iter_replace (&iter, g_memdup2 (&now, sizeof now));
    }

  g_hash_table_remove_all (self->touched);
  for (guint i = 0; i < changed->len; i++)
    g_signal_emit (self, changed_signal, 0, changed->pdata[i], NULL);
}

AnimMonitor *
anim_monitor_new (void)
{
  return g_object_new (ANIM_TYPE_MONITOR, NULL);
}

void
anim_monitor_follow (AnimMonitor *self, const GPtrArray *paths, gint64 since_us)
{
  g_autoptr (GHashTable) before = self->stamps;

  self->since_us = since_us;
  self->stamps = new_table (g_free);
  for (guint i = 0; i < paths->len; i++)
    g_hash_table_insert (
        self->stamps, g_strdup (paths->pdata[i]),
        g_memdup2 (g_hash_table_lookup (before, paths->pdata[i]), sizeof (AnimStamp)));
  anim_monitor_check (self);
}

static void
anim_monitor_finalize (GObject *object)
{
  AnimMonitor *self = ANIM_MONITOR (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_hash_table_unref (self->stamps);
  g_hash_table_unref (self->targets);
  g_hash_table_unref (self->folders);
  g_hash_table_unref (self->monitors);
  g_hash_table_unref (self->touched);

  G_OBJECT_CLASS (anim_monitor_parent_class)->finalize (object);
}

static void
anim_monitor_class_init (AnimMonitorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_monitor_finalize;

  changed_signal = g_signal_new ("changed", ANIM_TYPE_MONITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
anim_monitor_init (AnimMonitor *self)
{
  self->stamps = new_table (g_free);
  self->targets = new_table (NULL);
  self->folders = new_table ((GDestroyNotify) g_ptr_array_unref);
  self->monitors = new_table (drop_monitor);
  self->touched = new_table (NULL);
}
