#include "formats/godot/anim-godot-out.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/anim-json-out.h"
#include "formats/export/anim-shipped.h"
#include "formats/json/anim-json-definitions.h"

#define SCRIPTS "animeditor/"

gboolean
anim_godot_write (AnimExport *export, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *data_name = g_strconcat (export->name, "-data.json", NULL);
  g_autoptr (GBytes) frames = NULL;
  const AnimAtlas *atlas = NULL;

  if (export->animations->len == 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The project has no animations to export"));

  frames = anim_godot_frames_format (export, &atlas, error);
  if (frames == NULL || !anim_json_add_definitions (builder, export, atlas, error))
    return FALSE;

  /* The name has a suffix, since the game is likely to have a scene with the project's own name. */
  anim_export_add_file (
      export, anim_godot_scene_format (export, atlas, SCRIPTS "anim_sprite.gd", data_name),
      "%s-sprite.tscn", export->name);
  anim_export_add_file (export, g_steal_pointer (&frames), "%s-frames.tres", export->name);
  anim_export_add_file (export, anim_json_finish (builder), "%s", data_name);
  anim_shipped_add_folder (export, "gdscript", SCRIPTS);
  return TRUE;
}
