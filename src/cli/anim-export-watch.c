/* It looks at the files a few times a second. Unlike a monitor, that also follows links, folders
 * that come and go, and the shared folders of containers and virtual machines. */

#include "cli/anim-export-watch.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>

#include "cli/anim-cli.h"
#include "document/anim-target.h"

#define PAUSE_US (200 * G_TIME_SPAN_MILLISECOND)

/* All zeros for a file that is not there. */
typedef struct
{
  gint64 inode, size, changed_ns;
} Stamp;

static Stamp
read_stamp (const char *path)
{
  struct stat status;

  if (stat (path, &status) != 0)
    return (Stamp){ 0 };
  return (Stamp){ (gint64) status.st_ino, status.st_size,
                  status.st_ctim.tv_sec * G_GINT64_CONSTANT (1000000000) + status.st_ctim.tv_nsec };
}

/* Brings every stamp up to date, and returns whether any was not. */
static gboolean
refresh (GHashTable *stamps)
{
  GHashTableIter iter;
  gpointer path, known;
  gboolean changed = FALSE;

  for (g_hash_table_iter_init (&iter, stamps); g_hash_table_iter_next (&iter, &path, &known);)
    {
      Stamp now = read_stamp (path);

      changed |= memcmp (&now, known, sizeof now) != 0;
      *(Stamp *) known = now;
    }
  return changed;
}

static GHashTable *
new_stamps (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

/* A file that is new to the list, and changed after @started_us, may have been read before that. */
static void
follow (GHashTable *stamps, const char *path, GHashTable *before, gint64 started_us)
{
  const Stamp *known = g_hash_table_lookup (before, path);
  Stamp stamp = known != NULL ? *known : read_stamp (path);

  if (known == NULL && stamp.changed_ns / 1000 > started_us)
    stamp = (Stamp){ 0 };
  g_hash_table_insert (stamps, g_strdup (path), g_memdup2 (&stamp, sizeof stamp));
}

static GHashTable *
follow_inputs (const AnimOpened *opened, GHashTable *before, gint64 started_us)
{
  g_autoptr (GPtrArray) art = anim_snapshot_list_art_files (opened->snapshot);
  GHashTable *stamps = new_stamps ();
  const AnimTarget *target = NULL;

  while ((target = anim_snapshot_next (opened->snapshot, &anim_target_kind, target)) != NULL)
    for (guint index; g_ptr_array_find_with_equal_func (art, target->output, g_str_equal, &index);)
      g_ptr_array_remove_index (art, index);

  for (guint i = 0; i < art->len; i++)
    follow (stamps, art->pdata[i], before, started_us);
  for (guint i = 0; i < opened->files->len; i++)
    follow (stamps, ((const AnimBlob *) opened->files->pdata[i])->name, before, started_us);
  return stamps;
}

/* Waits for a change, and then for the files to rest. Returns FALSE when interrupted. */
static gboolean
wait_for_change (GHashTable *stamps, const AnimJob *job)
{
  gboolean changed = FALSE;

  while (anim_job_step (job, 1, 1, NULL))
    {
      g_usleep (PAUSE_US);
      if (refresh (stamps))
        changed = TRUE;
      else if (changed)
        return anim_job_step (job, 1, 1, NULL);
    }
  return FALSE;
}

void
anim_export_watch (const char *path, AnimWatchFunc func)
{
  const AnimJob *job = anim_cli_start_writing ();
  g_autoptr (GHashTable) stamps = new_stamps ();

  follow (stamps, path, stamps, G_MAXINT64);
  do
    {
      gint64 started_us = g_get_real_time ();
      g_autoptr (AnimOpened) opened = func (path, job);

      /* While the project is broken, the files that it last had are the ones to follow. */
      if (opened != NULL)
        {
          g_autoptr (GHashTable) before = stamps;

          stamps = follow_inputs (opened, before, started_us);
        }
      if (!g_cancellable_is_cancelled (job->cancellable))
        puts (_ ("Waiting for changes; Ctrl+C stops"));
      fflush (stdout);
    }
  while (wait_for_change (stamps, job));
}
