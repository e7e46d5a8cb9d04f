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
  const AnimRecord *animation = anim_snapshot_get (snapshot, &anim_animation_kind, only);

  if (animation != NULL)
    anim_record_set_reference (&target->record,
                               anim_kind_find_field (&anim_target_kind, "Animation", NULL),
                               animation->name);
  return anim_export_new (target, snapshot, path, job, error);
}
