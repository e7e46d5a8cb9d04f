#include "io/anim-job.h"

#include "io/anim-disk.h"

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

GBytes *
anim_job_read (const AnimJob *job, const char *path, GError **error)
{
  return job != NULL && job->files != NULL ? job->files->read (job->files, path, error)
                                           : anim_disk_read (path, error);
}

GStrv
anim_job_list (const AnimJob *job, const char *folder, GError **error)
{
  return job != NULL && job->files != NULL ? job->files->list (job->files, folder, error)
                                           : anim_disk_list (folder, G_FILE_TYPE_REGULAR, error);
}

GStrv
anim_job_list_folders (const AnimJob *job, const char *folder, GError **error)
{
  return job != NULL && job->files != NULL && job->files->list_folders != NULL
             ? job->files->list_folders (job->files, folder, error)
             : anim_disk_list (folder, G_FILE_TYPE_DIRECTORY, error);
}

gboolean
anim_blame_file (GError **error, const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", shown);
  return FALSE;
}
