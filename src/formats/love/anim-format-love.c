/* An atlas, its data as a Lua module, and the Lua player. docs/targets/love.md describes them. */

#include <glib/gi18n.h>

#include "formats/export/anim-shipped.h"
#include "formats/json/anim-json-definitions.h"
#include "formats/love/anim-lua-module.h"

static gboolean
write_love (AnimExport *export, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (JsonNode) root = NULL;

  if (!anim_json_add_definitions (builder, export, NULL, error))
    return FALSE;

  root = json_builder_get_root (builder);
  anim_export_add_file (export, anim_lua_module_new (root), "%s-data.lua", export->name);
  anim_shipped_add_folder (export, "lua", "");
  return TRUE;
}

const AnimFormat anim_format_love = {
  .id = "love",
  .label = N_ ("LÖVE"),
  .patterns = "*.lua",
  .write = write_love,
  .description = N_ ("An atlas, its data and a Lua player that draws it"),
  .category = ANIM_CATEGORY_ENGINE,
  .uses = ANIM_USES_ATLAS,
  .holds = ANIM_HOLDS_PLAYBACK | ANIM_HOLDS_VOLUMES,
};
