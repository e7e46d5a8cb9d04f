/* Godot 4's SpriteFrames, as a resource of its own or inside a scene. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/godot/anim-godot-out.h"
#include "formats/import/anim-import-text.h"
#include "formats/godot/anim-godot-text.h"
#include "formats/godot/anim-godot-textures.h"

#define DEFAULT_SPEED 5

/* Older files have false and true. */
enum
{
  LOOP_NONE,
  LOOP_LINEAR,
  LOOP_PINGPONG,
};

static AnimMatch
recognize_godot (AnimImport *import)
{
  g_autofree char *text = anim_import_peek_text (import);

  return (*text == '[' || *text == ';') &&
                 (strstr (text, "[gd_resource") || strstr (text, "[gd_scene"))
             ? ANIM_MATCH_SIGNATURE
             : ANIM_MATCH_NONE;
}

static void
read_cels (AnimGodotTextures *textures, AnimTree *tree, JsonArray *cels, AnimAnimation *animation)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) durations = g_array_new (FALSE, FALSE, sizeof (AnimDuration));
  JsonNode *node;

  for (guint i = 0; (node = anim_tree_next (tree, cels, i)) != NULL; i++)
    {
      JsonObject *cel =
          JSON_NODE_HOLDS_NULL (node) ? NULL : anim_tree_as_object (tree, node, "frames");
      double beats = anim_tree_get_number (tree, cel, "duration", 1);
      AnimDuration duration = { beats * 1000 / animation->fps.numerator,
                                beats != 1 ? ANIM_UNIT_MILLISECONDS : ANIM_UNIT_DEFAULT };

      /* Godot 3 lists the textures themselves. */
      int frame = anim_godot_textures_get_frame (
          textures, anim_tree_get (cel, ANIM_GODOT_CALL) ? node : anim_tree_get (cel, "texture"));

      if (duration.amount <= 0 || !isfinite (duration.amount))
        anim_tree_fault (tree, _ ("“%s” must be more than 0"), "duration");
      g_array_append_val (frames, frame);
      g_array_append_val (durations, duration);
    }
  anim_animation_set_frames (animation, (int *) frames->data, (int) frames->len);
  anim_animation_set_durations (animation, (AnimDuration *) durations->data, (int) frames->len);
}

static void
read_animation (AnimImport *import, AnimGodotTextures *textures, AnimTree *tree, JsonObject *entry)
{
  AnimAnimation *animation =
      anim_import_add_animation (import, anim_tree_get_string (tree, entry, "name"));
  AnimRecord *record = &animation->record;
  double speed;
  int loop;

  anim_tree_enter (tree, _ ("Animation “%s”"), record->name);
  speed = anim_tree_get_number (tree, entry, "speed", DEFAULT_SPEED);
  if (speed <= 0)
    anim_import_note (import, ANIM_SEVERITY_WARNING, "speed-zero",
                      _ ("“%s” stands still in Godot; here it plays at %d frames a second"),
                      record->name, DEFAULT_SPEED);
  animation->fps = (AnimRate){ speed > 0 ? speed : DEFAULT_SPEED, 1 };
  anim_record_touch (record, ANIM_ANIMATION_FIELD (FPS));

  loop = anim_tree_get_int (tree, entry, "loop", LOOP_LINEAR);
  if (loop == LOOP_NONE)
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (MODE), ANIM_MODE_ONESHOT);
  else if (loop == LOOP_PINGPONG)
    anim_record_set_int (record, ANIM_ANIMATION_FIELD (DIRECTION), ANIM_DIRECTION_PINGPONG);
  read_cels (textures, tree, anim_tree_get_array (tree, entry, "frames"), animation);
}

static gboolean
is_sprite_frames (AnimTree *tree, JsonArray *sections, JsonObject *section)
{
  const char *kind = json_object_get_string_member (section, ANIM_GODOT_SECTION);

  /* The main resource's type is in the file's first line. */
  if (g_str_equal (kind, "resource"))
    section = json_array_get_object_element (sections, 0);
  else if (!g_str_equal (kind, "sub_resource"))
    return FALSE;
  return g_strcmp0 (anim_tree_get_string (tree, section, "type"), "SpriteFrames") == 0;
}

static gboolean
read_godot (AnimImport *import, GError **error)
{
  g_autoptr (JsonArray) sections = anim_godot_parse (import->bytes, error);
  g_auto (AnimTree) tree = { 0 };
  g_autoptr (AnimGodotTextures) textures = NULL;
  JsonNode *node, *entry;

  if (sections == NULL)
    return FALSE;

  textures = anim_godot_textures_new (import, &tree, sections);
  for (guint i = 0; (node = anim_tree_next (&tree, sections, i)) != NULL; i++)
    if (is_sprite_frames (&tree, sections, json_node_get_object (node)))
      {
        JsonArray *entries = anim_tree_get_array (&tree, json_node_get_object (node), "animations");

        for (guint e = 0; (entry = anim_tree_next (&tree, entries, e)) != NULL; e++)
          {
            anim_tree_enter (&tree, _ ("Entry %u of “%s”"), e + 1, "animations");
            read_animation (import, textures, &tree,
                            anim_tree_as_object (&tree, entry, "animations"));
            if (import->animations->len > ANIM_MAX_ANIMATIONS)
              return anim_fail (error, ANIM_ERROR_LIMIT,
                                _ ("The project would be past the limit of %d animations"),
                                ANIM_MAX_ANIMATIONS);
          }
      }

  return anim_tree_check (&tree, error) &&
         (import->animations->len > 0 ||
          anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                     _ ("The file has no SpriteFrames with animations")));
}

const AnimFormat anim_format_godot4 = {
  .id = "godot4",
  .label = N_ ("Godot 4 SpriteFrames"),
  .patterns = "*.tres;*.tscn",
  .recognize = recognize_godot,
  .read = read_godot,
  .write = anim_godot_write,
  .title = N_ ("Godot 4"),
  .description = N_ ("A ready scene with signals and collision shapes, and SpriteFrames"),
  .category = ANIM_CATEGORY_ENGINE,
  .uses = ANIM_USES_ATLAS,
  .holds = ANIM_HOLDS_PLAYBACK | ANIM_HOLDS_VOLUMES,
};
