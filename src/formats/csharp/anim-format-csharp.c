/* An atlas, its data and the C# player. docs/targets/csharp.md describes them. */

#include <glib/gi18n.h>

#include "formats/csharp/anim-csharp.h"

static gboolean
write_csharp (AnimExport *export, GError **error)
{
  return anim_csharp_export (export, "-data.json", error);
}

const AnimFormat anim_format_csharp = {
  .id = "csharp",
  .label = N_ ("C#"),
  .patterns = "*.cs",
  .write = write_csharp,
  .description = N_ ("An atlas, its data and a player, for MonoGame or any other engine"),
  .category = ANIM_CATEGORY_ENGINE,
  .uses = ANIM_USES_ATLAS,
  .holds = ANIM_CSHARP_HOLDS,
};
