#include "support/exports.h"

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
