/* An atlas and its definitions, for any engine. docs/json-format.md describes it. */

#include <glib/gi18n.h>

#include "formats/json/anim-json-definitions.h"

static gboolean
write_json (AnimExport *export, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  if (!anim_json_add_definitions (builder, export, NULL, error))
    return FALSE;

  anim_export_add_file (export, anim_json_finish (builder), "%s.json", export->name);
  return TRUE;
}

const AnimFormat anim_format_json = {
  .id = "json",
  .label = N_ ("Atlas with JSON definitions"),
  .patterns = "*.json",
  .write = write_json,
  .title = N_ ("Atlas and JSON"),
  .description = N_ ("Everything in the project, for any engine"),
  .category = ANIM_CATEGORY_DATA,
  .uses = ANIM_USES_ATLAS,
  .holds = ANIM_HOLDS_PLAYBACK | ANIM_HOLDS_VOLUMES,
};
