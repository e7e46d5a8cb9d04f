#include "ui/widgets/anim-job-bar.h"

#define INTERVAL_MS 100

typedef struct
{
  GtkProgressBar *bar;
  AnimJobs *jobs;
  guint timer;
} JobBar;

static gboolean
show_fraction (gpointer data)
{
  JobBar *self = data;
  double fraction = anim_jobs_get_fraction (self->jobs);

  if (fraction < 0)
    gtk_progress_bar_pulse (self->bar);
  else
    gtk_progress_bar_set_fraction (self->bar, fraction);
  return G_SOURCE_CONTINUE;
}

static void
start (JobBar *self)
{
  show_fraction (self);
  self->timer = g_timeout_add (INTERVAL_MS, show_fraction, self);
}

static void
stop (JobBar *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
destroy (JobBar *self)
{
  g_object_unref (self->jobs);
  g_free (self);
}

void
anim_job_bar_follow (GtkProgressBar *bar, AnimJobs *jobs)
{
  JobBar *self = g_memdup2 (&(JobBar){ bar, g_object_ref (jobs) }, sizeof (JobBar));

  g_signal_connect_swapped (bar, "map", G_CALLBACK (start), self);
  g_signal_connect_swapped (bar, "unmap", G_CALLBACK (stop), self);
  g_signal_connect_swapped (bar, "destroy", G_CALLBACK (destroy), self);
}
