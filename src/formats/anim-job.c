#include "formats/anim-job.h"

#include "formats/anim-disk.h"

gboolean
anim_job_step (const AnimJob *job, gint64 done, gint64 total, GError **error)
{
  if (job == NULL)
    return TRUE;
  if (job->progress != NULL && total > 0)
    job->progress ((double) done / (double) total, job->progress_data);
  return !g_cancellable_set_error_if_cancelled (job->cancellable, error);
}

AnimJob
anim_job_quiet (const AnimJob *job)
{
  return job != NULL ? (AnimJob){ .cancellable = job->cancellable, .files = job->files }
                     : (AnimJob){ 0 };
}

const AnimFileSource *
anim_job_get_files (const AnimJob *job)
{
  return job != NULL && job->files != NULL ? job->files : &anim_disk;
}

gboolean
anim_blame_file (GError **error, const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", shown);
  return FALSE;
}
