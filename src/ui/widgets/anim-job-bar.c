#include "ui/widgets/anim-job-bar.h"

#define INTERVAL_MS 100

static gboolean
show_fraction (gpointer bar)
{
  double fraction = anim_jobs_get_fraction (g_object_get_data (bar, "jobs"));

  if (fraction < 0)
    gtk_progress_bar_pulse (bar);
  else
    gtk_progress_bar_set_fraction (bar, fraction);
  return G_SOURCE_CONTINUE;
}

static void
remove_timer (gpointer id)
{
  g_source_remove (GPOINTER_TO_UINT (id));
}

static void
start (GObject *bar)
{
  show_fraction (bar);
  g_object_set_data_full (bar, "timer",
                          GUINT_TO_POINTER (g_timeout_add (INTERVAL_MS, show_fraction, bar)),
                          remove_timer);
}

static void
stop (GObject *bar)
{
  g_object_set_data (bar, "timer", NULL);
}

void
anim_job_bar_follow (GtkProgressBar *bar, AnimJobs *jobs)
{
  g_object_set_data_full (G_OBJECT (bar), "jobs", g_object_ref (jobs), g_object_unref);
  g_signal_connect (bar, "map", G_CALLBACK (start), NULL);
  g_signal_connect (bar, "unmap", G_CALLBACK (stop), NULL);
}
