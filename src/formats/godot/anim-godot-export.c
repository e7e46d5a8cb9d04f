#include "formats/godot/anim-godot-out.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/anim-json-out.h"
#include "formats/export/anim-flatten.h"
#include "formats/export/anim-shipped.h"
#include "formats/json/anim-json-definitions.h"

#define SCRIPTS "animeditor/"

static gboolean
has_mirrored_facings (const AnimExport *export)
{
  for (guint i = 0; i < export->animations->len; i++)
    {
      g_autoptr (GArray) views =
          anim_animation_list_views (export->animations->pdata[i], export->snapshot);

      for (guint view = 1; view < views->len; view++)
        if (g_array_index (views, AnimView, view).flip != ANIM_FLIP_NONE)
          return TRUE;
    }
  return FALSE;
}

gboolean
anim_godot_write (AnimExport *export, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *data_name = g_strconcat (export->name, "-data.json", NULL);
  g_autoptr (GBytes) frames = NULL;
  g_autoptr (GPtrArray) animations = g_ptr_array_copy (export->animations, NULL, NULL);
  const AnimAtlas *atlas = NULL;
  AnimExport whole = *export;

  if (export->animations->len == 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The project has no animations to export"));

  /* The SpriteFrames can't turn or flip, and come first since they pack the atlas. The scenes have
   * no use for the copies of mirrored facings, which would double their atlas. */
  whole.animations = animations;
  anim_export_flatten (export);
  frames = anim_godot_frames_format (export, has_mirrored_facings (&whole), &atlas, error);
  if (frames == NULL || !anim_json_add_definitions (builder, &whole, atlas, error))
    return FALSE;

  anim_shipped_add_folder (export, "gdscript", SCRIPTS);
  anim_godot_add_scenes (&whole, atlas, SCRIPTS "anim_sprite.gd", data_name);
  anim_export_add_file (export, g_steal_pointer (&frames), "%s-frames.tres", export->name);
  anim_export_add_file (export, anim_json_finish (builder), "%s", data_name);
  return TRUE;
}
