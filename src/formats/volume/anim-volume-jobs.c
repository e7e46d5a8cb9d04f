#include "formats/volume/anim-volume-jobs.h"

#include <glib/gi18n.h>

#include "formats/vox/anim-vox.h"
#include "formats/import/anim-foreign.h"

static gboolean
step_job (gconstpointer job, gint64 done, gint64 total, GError **error)
{
  return anim_job_step (job, done, total, error);
}

AnimWatcher
anim_job_get_watcher (const AnimJob *job)
{
  return (AnimWatcher){ step_job, job };
}

AnimGrid *
anim_read_model (const char *path, const AnimJob *job, GError **error)
{
  g_autoptr (GBytes) bytes = anim_job_read (job, path, error);
  AnimGrid *model = NULL;

  if (bytes != NULL)
    model = anim_vox_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                             anim_job_get_watcher (job), error);
  if (model != NULL)
    return model;

  anim_explain_foreign_file (path, bytes, error);
  anim_blame_file (error, path);
  return NULL;
}

gboolean
anim_volume_read_model (AnimVolume *volume, const AnimJob *job, GError **error)
{
  AnimJob quiet = anim_job_quiet (job);
  g_autoptr (GError) reason = NULL;
  g_autoptr (AnimGrid) model = NULL;

  if (volume->wall_file == NULL)
    return TRUE;

  model = anim_read_model (volume->wall_file, &quiet, &reason);
  anim_volume_set_model (volume, model, reason);
  return anim_job_step (&quiet, 1, 1, error);
}

AnimFill *
anim_export_fill (const AnimExport *export, const AnimVolume *volume, GError **error)
{
  AnimFill *fill =
      anim_volume_fill (volume, export->snapshot, anim_job_get_watcher (export->job), error);

  if (fill == NULL)
    g_prefix_error (error, _ ("Volume “%s”: "), volume->record.name);
  return fill;
}
