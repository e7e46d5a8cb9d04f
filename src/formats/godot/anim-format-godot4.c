/* Godot's SpriteFrames, as a resource of its own or in a scene, and a scene's AnimationPlayers. */

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/godot/anim-godot-out.h"
#include "formats/import/anim-import-text.h"
#include "formats/godot/anim-godot-players.h"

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
      int frame = anim_godot_textures_add (
          textures, anim_godot_textures_get (textures, anim_godot_get_cel_texture (node)),
          ANIM_FLIP_NONE);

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

static void
read_sprite_frames (AnimGodotFiles *files, AnimGodotTextures *textures, JsonObject *resource)
{
  AnimTree *tree = &files->tree;
  JsonArray *entries;
  JsonNode *entry;

  /* Several nodes may share the resource, so it is marked once it has been read. */
  if (!g_str_equal (anim_godot_get_text (resource, "@type"), "SpriteFrames") ||
      json_object_has_member (resource, "@read"))
    return;
  json_object_set_null_member (resource, "@read");

  entries = anim_tree_get_array (tree, resource, "animations");
  for (guint i = 0; (entry = anim_tree_next (tree, entries, i)) != NULL; i++)
    {
      anim_tree_enter (tree, _ ("Entry %u of “%s”"), i + 1, "animations");
      read_animation (files->import, textures, tree,
                      anim_tree_as_object (tree, entry, "animations"));
      if (tree->error == NULL && files->import->animations->len > ANIM_MAX_ANIMATIONS)
        anim_fail (&tree->error, ANIM_ERROR_LIMIT,
                   _ ("The project would be past the limit of %d animations"), ANIM_MAX_ANIMATIONS);
    }
  if (tree->error == NULL)
    g_clear_pointer (&tree->place, g_free);
}

static void
read_nodes (AnimGodotFiles *files, AnimGodotTextures *textures)
{
  g_auto (AnimGodotNodes) nodes = { 0 };

  anim_godot_nodes_init (&nodes, files);
  for (guint i = 0; i < nodes.all->len; i++)
    read_sprite_frames (
        files, textures,
        anim_godot_files_open (files, anim_godot_find_sprite_frames (nodes.all->pdata[i])));
  anim_godot_read_players (&nodes, textures);
}

static void
keep_first (AnimImport *import, guint n_animations, int n_frames)
{
  g_autoptr (AnimArt) all = import->art;

  g_ptr_array_set_size (import->animations, (int) n_animations);
  import->art = anim_art_new ();
  for (int i = 0; i < n_frames; i++)
    anim_art_add_frame (import->art, anim_art_get_frame (all, i));
}

/* Version 1 read only the file's own SpriteFrames. So those come first, to keep their numbers, and
 * open even when something else in the scene is at fault. */
static gboolean
read_godot (AnimImport *import, GError **error)
{
  g_auto (AnimGodotFiles) files = { 0 };
  g_autoptr (AnimGodotTextures) textures = NULL;
  g_autoptr (GError) fault = NULL;
  JsonNode *section;
  guint n_own;
  int n_frames;

  anim_godot_files_init (&files, import);
  textures = anim_godot_textures_new (&files);
  for (guint i = 0; (section = anim_tree_next (&files.tree, files.sections, i)) != NULL; i++)
    read_sprite_frames (&files, textures, json_node_get_object (section));
  if (!anim_tree_check (&files.tree, error))
    return FALSE;

  n_own = import->animations->len;
  n_frames = anim_art_get_n_frames (import->art);
  read_nodes (&files, textures);
  if (files.tree.error == NULL && import->animations->len > n_own && n_own > 0 &&
      !anim_import_revise (import))
    keep_first (import, n_own, n_frames);
  if (n_own == 0 || files.tree.error == NULL ||
      g_error_matches (files.tree.error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return anim_tree_check (&files.tree, error) &&
           (import->animations->len > 0 ||
            anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                       _ ("The file has no SpriteFrames with animations, and no AnimationPlayer "
                          "that keys the frames of a sprite with a texture")));

  anim_tree_check (&files.tree, &fault);
  keep_first (import, n_own, n_frames);
  anim_import_note (import, ANIM_SEVERITY_WARNING, "godot-partly-read",
                    _ ("Only the scene’s own SpriteFrames were read. %s"), fault->message);
  return TRUE;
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
  .uses = ANIM_USES_ATLAS | ANIM_USES_SEPARATE_HURT_BOXES,
  .holds = ANIM_HOLDS_PLAYBACK | ANIM_HOLDS_VOLUMES | ANIM_HOLDS_SOUNDS,
};
