#include "formats/godot/anim-godot-out.h"

#include <string.h>

#include "core/anim-text.h"
#include "document/marks/anim-marks-read.h"

/* What all the scenes share. */
typedef struct
{
  const AnimAtlas *atlas;
  const char *script_path, *data_path;
  GPtrArray *boxes, *points; /* names */
  const AnimExport *export;
} Common;

typedef struct
{
  GString *resources, *nodes;
  const AnimCompiled *compiled; /* of the first animation */
  int cel, frame;
  AnimMark pivot;
} Scene;

static char *
make_node_name (const char *name)
{
  char *safe = g_strdup (name);

  for (char *letter = safe; *letter != '\0'; letter++)
    if (g_ascii_iscntrl (*letter) || strchr (".:@/\"%\\", *letter) != NULL)
      *letter = '_';
  return safe;
}

/* The root has no @parent. */
static void
put_node (GString *out, const char *name, const char *type, const char *parent)
{
  anim_godot_append_string (g_string_append (out, "\n[node name="), name);
  g_string_append_printf (out, " type=\"%s\"", type);
  if (parent != NULL)
    anim_godot_append_string (g_string_append (out, " parent="), parent);
  g_string_append (out, "]\n");
}

static void
put_position (const Scene *scene, const char *key, double x, double y)
{
  anim_godot_put_numbers (scene->nodes, key, "Vector2", 2,
                          (double[]){ x - scene->pivot.x, y - scene->pivot.y });
}

static void
put_sprites (const Scene *scene, const AnimAtlas *atlas)
{
  static const char common[] = "centered = false\nregion_enabled = true\n";
  const AnimAtlasFrame *frame = anim_atlas_get_frame (atlas, scene->compiled->sprite, scene->frame);
  AnimRect area = frame->area;
  AnimMark place = anim_compiled_flip_mark (
      scene->compiled, scene->cel, (AnimMark){ TRUE, frame->x, frame->y, area.width, area.height });

  put_node (scene->nodes, "Shadow", "Sprite2D", "Pose");
  g_string_append (scene->nodes, common);
  anim_godot_put_numbers (scene->nodes, "self_modulate", "Color", 4,
                          (double[]){ 0, 0, 0, ANIM_SHADOW_OPACITY });

  put_node (scene->nodes, "Sprite", "Sprite2D", "Pose");
  g_string_append_printf (scene->nodes,
                          "%stexture = ExtResource(\"page%d\")\n"
                          "region_rect = Rect2(%d, %d, %d, %d)\n"
                          "flip_h = %s\nflip_v = %s\n",
                          common, frame->page, area.x, area.y, area.width, area.height,
                          scene->compiled->flip & ANIM_FLIP_HORIZONTAL ? "true" : "false",
                          scene->compiled->flip & ANIM_FLIP_VERTICAL ? "true" : "false");
  put_position (scene, "offset", place.x, place.y);
}

static void
put_shape (const Scene *scene, const char *area, guint number, AnimMark box)
{
  g_autofree char *parent = g_strconcat ("Pose/Boxes/", area, NULL);

  g_string_append_printf (scene->resources,
                          "\n[sub_resource type=\"RectangleShape2D\" id=\"box%u\"]\n"
                          "resource_local_to_scene = true\n",
                          number);
  anim_godot_put_numbers (scene->resources, "size", "Vector2", 2,
                          (double[]){ MAX (box.width, 1), MAX (box.height, 1) });

  put_node (scene->nodes, "Shape", "CollisionShape2D", parent);
  g_string_append_printf (scene->nodes, "shape = SubResource(\"box%u\")\n", number);
  if (box.on)
    put_position (scene, "position", box.x + box.width / 2, box.y + box.height / 2);
  else
    g_string_append (scene->nodes, "disabled = true\n");
}

/* A node's name can't be any text, so the script goes by the name in its metadata. */
static void
put_mark (const Scene *scene, AnimMarkKind kind, const char *mark_name, GHashTable *node_names)
{
  gboolean is_box = kind == ANIM_MARK_BOX;
  g_autofree char *safe = make_node_name (mark_name);
  const char *name = anim_claim_name (node_names, safe, "");
  AnimMark mark = anim_compiled_get_mark (
      scene->compiled, anim_marks_find (scene->compiled->original, kind, mark_name), scene->cel);

  put_node (scene->nodes, name, is_box ? "Area2D" : "Marker2D",
            is_box ? "Pose/Boxes" : "Pose/Points");
  anim_godot_append_string (g_string_append (scene->nodes, "metadata/mark = "), mark_name);
  g_string_append_c (scene->nodes, '\n');

  if (is_box)
    put_shape (scene, name, g_hash_table_size (node_names), mark);
  else if (mark.on)
    put_position (scene, "position", mark.x, mark.y);
}

static void
put_marks (const Scene *scene, const GPtrArray *names, AnimMarkKind kind)
{
  g_autoptr (GHashTable) node_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  put_node (scene->nodes, kind == ANIM_MARK_BOX ? "Boxes" : "Points", "Node2D", "Pose");
  for (guint i = 0; i < names->len; i++)
    put_mark (scene, kind, names->pdata[i], node_names);
}

static void
put_root (GString *out, const char *title, const char *character, const AnimAtlas *atlas)
{
  g_autofree char *name = make_node_name (title);

  put_node (out, name, "Node2D", NULL);

  /* It advances before the game's nodes run, so that they all see the same cel in a tick. */
  g_string_append (out, "process_priority = -1000\n"
                        "process_physics_priority = -1000\n"
                        "texture_filter = 1\n"
                        "script = ExtResource(\"script\")\n"
                        "data = ExtResource(\"data\")\n"
                        "pages = Array[Texture2D]([");
  for (guint i = 0; i < atlas->pages->len; i++)
    g_string_append_printf (out, "%sExtResource(\"page%u\")", i > 0 ? ", " : "", i);
  g_string_append (out, "])\n");
  if (character != NULL)
    {
      anim_godot_append_string (g_string_append (out, "character = "), character);
      g_string_append_c (out, '\n');
    }
}

static void
put_sounds (const Scene *scene, const GArray *sounds)
{
  for (guint i = 0; i < sounds->len; i++)
    {
      const AnimExportedSound *sound = &g_array_index (sounds, AnimExportedSound, i);
      g_autofree char *id = g_strdup_printf ("sound%u", i);

      anim_godot_put_file (scene->resources, "AudioStream", sound->file, id);
      anim_godot_append_string (g_string_append (scene->nodes, i == 0 ? "sounds = {\n" : ""),
                                sound->name);
      g_string_append_printf (scene->nodes, ": ExtResource(\"%s\")%s\n", id,
                              i + 1 < sounds->len ? "," : "\n}");
    }
}

/* Godot doesn't count what a script preloads or extends as a dependency, and so would leave it out
 * of a pack of selected scenes. */
static void
put_other_scripts (const Scene *scene, const Common *common)
{
  const GPtrArray *files = common->export->files;
  int count = 0;

  g_string_append (scene->nodes, "metadata/_scripts = [");
  for (guint i = 0; i < files->len; i++)
    {
      const AnimBlob *file = files->pdata[i];
      g_autofree char *id = g_strdup_printf ("script%d", count);

      if (!g_hash_table_contains (common->export->shared, file) ||
          g_str_equal (file->name, common->script_path))
        continue;
      anim_godot_put_file (scene->resources, "Script", file->name, id);
      g_string_append_printf (scene->nodes, "%sExtResource(\"%s\")", count++ > 0 ? ", " : "", id);
    }
  g_string_append (scene->nodes, "]\n");
}

/* @character may be NULL. */
static GBytes *
format_scene (const Common *common,
              const AnimCompiled *compiled,
              const char *title,
              const char *character)
{
  AnimClip clip = anim_clip_compile (&compiled->info.definition);
  AnimSample first = anim_clip_seek (&clip, 0, 0);
  GString *out = g_string_new ("[gd_scene format=3]\n\n");
  g_autoptr (GString) nodes = g_string_new (NULL);
  Scene scene = { out,       nodes,       compiled,
                  first.cel, first.frame, anim_compiled_get_pivot (compiled, first.cel) };

  anim_godot_put_file (out, "Script", common->script_path, "script");
  anim_godot_put_file (out, "JSON", common->data_path, "data");
  anim_godot_put_pages (out, common->atlas, "page");

  put_root (nodes, title, character, common->atlas);
  if (common->export->target->separate_hurt_boxes)
    g_string_append (nodes, "separate_hurt_boxes = true\n");
  put_sounds (&scene, common->export->sounds);
  put_other_scripts (&scene, common);
  put_node (nodes, "Pose", "Node2D", ".");
  put_sprites (&scene, common->atlas);
  put_marks (&scene, common->boxes, ANIM_MARK_BOX);
  put_marks (&scene, common->points, ANIM_MARK_POINT);
  return g_string_free_to_bytes (g_string_append (out, nodes->str));
}

/* Any scene can play any animation, and all that have a mark of one name share its node. */
static GPtrArray *
list_marks (const AnimExport *export, AnimMarkKind kind)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  AnimTrackInfo info;

  for (guint a = 0; a < export->animations->len; a++)
    {
      const AnimAnimation *original =
          anim_animation_get_original (export->animations->pdata[a], export->snapshot, NULL);
      g_autoptr (GArray) views = anim_animation_list_views (original, export->snapshot);

      for (guint view = 0; view < views->len; view++)
        {
          g_autoptr (AnimRecord) resolved =
              &anim_animation_resolve (original, g_array_index (views, AnimView, view).facing,
                                       export->snapshot)
                   ->record;

          for (int i = 0; anim_marks_get_nth ((AnimAnimation *) resolved, i, &info); i++)
            if (info.kind == kind && !g_hash_table_contains (seen, info.name))
              {
                g_ptr_array_add (names, g_strdup (info.name));
                g_hash_table_add (seen, names->pdata[names->len - 1]);
              }
        }
    }
  return names;
}

/* The names have a suffix, since the game is likely to have scenes with the plain ones. */
void
anim_godot_add_scenes (AnimExport *export,
                       const AnimAtlas *atlas,
                       const char *script_path,
                       const char *data_path)
{
  g_autoptr (GPtrArray) boxes = list_marks (export, ANIM_MARK_BOX);
  g_autoptr (GPtrArray) points = list_marks (export, ANIM_MARK_POINT);
  g_autoptr (GHashTable) characters = g_hash_table_new (g_str_hash, g_str_equal);
  Common common = { atlas, script_path, data_path, boxes, points, export };

  for (guint i = 0; i < export->animations->len; i++)
    {
      g_autoptr (AnimCompiled) compiled =
          anim_compile (export->snapshot, export->animations->pdata[i]);
      const char *character = compiled->info.character;
      g_autofree char *stem = NULL;

      if (i == 0)
        anim_export_add_file (export, format_scene (&common, compiled, export->name, NULL),
                              "%s-sprite.tscn", export->name);
      if (character == NULL || !g_hash_table_add (characters, (gpointer) character))
        continue;

      stem = anim_export_pick_stem (export, character);
      anim_export_add_file (export, format_scene (&common, compiled, character, character),
                            "%s-%s-sprite.tscn", export->name, stem);
    }
}
