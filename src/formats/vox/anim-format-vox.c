/* Each volume's fill as a MagicaVoxel file, coloured by depth. */

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/volume/anim-volume-jobs.h"
#include "formats/vox/anim-vox.h"

static gboolean
write_volume (AnimExport *export, const AnimVolume *volume, GError **error)
{
  g_autoptr (AnimFill) fill = anim_export_fill (export, volume, error);
  g_autofree char *stem = anim_export_pick_stem (export, volume->record.name);
  GBytes *bytes =
      fill != NULL ? anim_vox_encode (fill, anim_job_get_watcher (export->job), error) : NULL;

  if (bytes == NULL)
    return FALSE;

  anim_export_add_file (export, bytes, "%s.vox", stem);
  return TRUE;
}

static gboolean
write_vox (AnimExport *export, GError **error)
{
  const AnimVolume *volume = NULL;

  if (anim_snapshot_count (export->snapshot, &anim_volume_kind) == 0)
    return anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("There are no volumes to export"));

  while ((volume = anim_snapshot_next (export->snapshot, &anim_volume_kind, volume)) != NULL)
    if (!write_volume (export, volume, error))
      return FALSE;
  return TRUE;
}

const AnimFormat anim_format_vox = {
  .id = "vox",
  .label = N_ ("Volumes as MagicaVoxel models"),
  .patterns = "*.vox",
  .write = write_vox,
  .title = N_ ("MagicaVoxel"),
  .description = N_ ("Each volume’s fill as a model, coloured by depth"),
  .category = ANIM_CATEGORY_DATA,
  .holds = ANIM_HOLDS_VOLUMES,
};
