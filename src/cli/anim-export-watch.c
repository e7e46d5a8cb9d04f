#include "cli/anim-export-watch.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/anim-cli.h"
#include "document/anim-target.h"
#include "io/anim-monitor.h"

#define PAUSE_US (200 * G_TIME_SPAN_MILLISECOND)

/* A file in a followed folder may be the log of this very command, so only the folder counts. */
static void
note_change (gboolean *changed, const char *path, const char *child)
{
  *changed |= child == NULL;
}

static void
follow_inputs (AnimMonitor *monitor, const AnimOpened *opened, gint64 started_us)
{
  g_autoptr (GPtrArray) paths = anim_snapshot_list_art_files (opened->snapshot);
  const AnimTarget *target = NULL;

  while ((target = anim_snapshot_next (opened->snapshot, &anim_target_kind, target)) != NULL)
    for (guint index;
         g_ptr_array_find_with_equal_func (paths, target->output, g_str_equal, &index);)
      g_ptr_array_remove_index (paths, index);

  for (guint i = 0; i < opened->files->len; i++)
    g_ptr_array_add (paths, g_strdup (((const AnimBlob *) opened->files->pdata[i])->name));
  anim_monitor_follow (monitor, paths, started_us);
}

/* Waits for a change, and then for the files to rest. Returns FALSE when interrupted. It looks a
 * few times a second, because the shared folders of containers and virtual machines send no events.
 */
static gboolean
wait_for_change (AnimMonitor *monitor, gboolean *changed, const AnimJob *job)
{
  for (gboolean seen = *changed; anim_job_step (job, 1, 1, NULL); seen = *changed)
    {
      *changed = FALSE;
      g_usleep (PAUSE_US);
      g_main_context_iteration (NULL, FALSE);
      anim_monitor_check (monitor);
      if (seen && !*changed)
        return anim_job_step (job, 1, 1, NULL);
    }
  return FALSE;
}

void
anim_export_watch (const char *path, AnimWatchFunc func)
{
  const AnimJob *job = anim_cli_start_writing ();
  g_autoptr (AnimMonitor) monitor = anim_monitor_new ();
  g_autoptr (GPtrArray) first = g_ptr_array_new_with_free_func (g_free);
  gboolean changed = FALSE;

  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (note_change), &changed);
  g_ptr_array_add (first, g_canonicalize_filename (path, NULL));
  anim_monitor_follow (monitor, first, ANIM_MONITOR_FROM_NOW);
  do
    {
      gint64 started_us = g_get_real_time ();
      g_autoptr (AnimOpened) opened = func (path, job);

      /* While the project is broken, the files that it last had are the ones to follow. */
      if (opened != NULL)
        follow_inputs (monitor, opened, started_us);
      if (!g_cancellable_is_cancelled (job->cancellable))
        puts (_ ("Waiting for changes; Ctrl+C stops"));
      fflush (stdout);
    }
  while (wait_for_change (monitor, &changed, job));
}
