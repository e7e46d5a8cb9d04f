#include "support/exports.h"

#include "formats/export/anim-export-write.h"

AnimExport *
export_with_defaults (const AnimFormat *format,
                      const AnimSnapshot *snapshot,
                      const char *path,
                      AnimId only,
                      const AnimJob *job,
                      GError **error)
{
  g_autoptr (AnimTarget) target = anim_target_new (format->id);

  return anim_export_run_format (format, target, snapshot, path, only, job, error);
}

gboolean
export_write (const AnimExport *export, const char *folder, const AnimJob *job, GError **error)
{
  g_autoptr (AnimExportPlan) plan = NULL;

  return anim_export_write (export, folder, TRUE, &plan, job, error);
}
