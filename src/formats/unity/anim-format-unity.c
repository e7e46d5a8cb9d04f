/* The csharp target with a component and an importer. docs/targets/unity.md describes them. It
 * writes no .meta files: Unity's own keep references and settings from one export to the next. */

#include <glib/gi18n.h>

#include "formats/csharp/anim-csharp.h"
#include "formats/export/anim-shipped.h"

static gboolean
write_unity (AnimExport *export, GError **error)
{
  if (!anim_csharp_export (export, ".animsheet", error))
    return FALSE;

  anim_shipped_add_folder (export, "unity", ANIM_CSHARP_FOLDER);
  return TRUE;
}

const AnimFormat anim_format_unity = {
  .id = "unity",
  .label = N_ ("Unity"),
  .patterns = "*.animsheet",
  .write = write_unity,
  .description = N_ ("An atlas, its data and a component that plays it, with colliders"),
  .category = ANIM_CATEGORY_ENGINE,
  .uses = ANIM_USES_ATLAS,
  .holds = ANIM_CSHARP_HOLDS,
};
