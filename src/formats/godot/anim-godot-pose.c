#include "formats/godot/anim-godot-pose.h"

#include <cairo.h>

static AnimGodotValue
get (const AnimGodotPose *pose, JsonObject *node, const char *property, double fallback)
{
  return anim_godot_animation_sample (
      pose->clip, node, property, pose->time,
      anim_godot_value_new (anim_tree_get (node, property), fallback));
}

static int
get_int (const AnimGodotPose *pose, JsonObject *node, const char *property, int fallback)
{
  return (int) get (pose, node, property, fallback).numbers[0];
}

gboolean
anim_godot_track_picks_frames (const AnimGodotTrack *track, const AnimGodotAnimation *clip)
{
  static const char *const picks[] = { "frame", "frame_coords", "region_rect", "texture", NULL };

  return track->keys->len > 0 && g_strv_contains (picks, track->property) &&
         (anim_godot_find_sprite_frames (track->node) != NULL ||
          (g_str_has_prefix (anim_godot_get_text (track->node, "@type"), "Sprite") &&
           (anim_tree_get (track->node, "texture") != NULL ||
            anim_godot_animation_find (clip, track->node, "texture") != NULL)));
}

gboolean
anim_godot_pose_is_visible (const AnimGodotPose *pose)
{
  return get_int (pose, pose->sprite, "visible", 1) != 0;
}

static int
clamp_frame (const AnimGodotPose *pose, double frame, double count)
{
  if ((frame < 0 || frame >= count) && pose->clamped != NULL)
    *pose->clamped = TRUE;
  return (int) fmax (0, fmin (frame, fmin (count - 1, G_MAXINT)));
}

static AnimFrame
show_sprite_frames (const AnimGodotPose *pose)
{
  JsonObject *resource =
      anim_godot_files_open (pose->nodes->files, anim_godot_find_sprite_frames (pose->sprite));
  const char *name = anim_godot_as_text (get (pose, pose->sprite, "animation", 0).node);
  int index = get_int (pose, pose->sprite, "frame", 0);
  JsonNode *entry, *cel = NULL;

  for (guint i = 0; (entry = anim_godot_get_item (anim_tree_get (resource, "animations"), i)); i++)
    if (g_str_equal (anim_godot_get_text (anim_godot_as_object (entry), "name"),
                     name != NULL ? name : "default"))
      {
        JsonArray *cels =
            anim_tree_get_array (&pose->nodes->files->tree, anim_godot_as_object (entry), "frames");
        int count = cels != NULL ? (int) json_array_get_length (cels) : 0;

        cel = count > 0 ? json_array_get_element (cels, clamp_frame (pose, index, count)) : NULL;
      }
  return anim_godot_textures_get (pose->textures, anim_godot_get_cel_texture (cel));
}

static AnimFrame
show_sheet (const AnimGodotPose *pose)
{
  JsonObject *sprite = pose->sprite;
  AnimFrame sheet = anim_godot_textures_get (pose->textures, get (pose, sprite, "texture", 0).node);
  int columns = get_int (pose, sprite, "hframes", 1), rows = get_int (pose, sprite, "vframes", 1);
  double cell = get_int (pose, sprite, "frame", 0);

  if (anim_godot_animation_find (pose->clip, sprite, "frame_coords") != NULL)
    {
      AnimGodotValue place = get (pose, sprite, "frame_coords", 0);

      if (place.node != NULL)
        cell = place.numbers[1] * columns + place.numbers[0];
    }
  if (sheet.area.width == 0)
    return sheet;
  if (get_int (pose, sprite, "region_enabled", 0))
    {
      AnimGodotValue region = get (pose, sprite, "region_rect", 0);

      sheet = anim_godot_crop (
          sheet, (AnimRect){ (int) round (region.numbers[0]), (int) round (region.numbers[1]),
                             (int) round (region.numbers[2]), (int) round (region.numbers[3]) });
    }
  return anim_godot_textures_cut (pose->textures, sheet, columns, rows,
                                  clamp_frame (pose, cell, (double) columns * rows));
}

static gboolean
holds_sprite (const AnimGodotPose *pose, JsonObject *node)
{
  JsonObject *above = pose->sprite;

  while (above != NULL && above != node)
    above = anim_godot_nodes_get_parent (pose->nodes, above);
  return above != NULL;
}

/* From a node's space to the root's. Frames are never turned or stretched, so keys that would do
 * that to the sprite are not used. */
static cairo_matrix_t
get_transform (const AnimGodotPose *pose, JsonObject *node)
{
  cairo_matrix_t total = { 1, 0, 0, 1 };

  for (JsonObject *parent; (parent = anim_godot_nodes_get_parent (pose->nodes, node)) != NULL;
       node = parent)
    {
      AnimGodotValue position = get (pose, node, "position", 0);
      AnimGodotValue scale = anim_godot_value_new (anim_tree_get (node, "scale"), 1);
      double angle = anim_godot_as_number (anim_tree_get (node, "rotation"), 0);
      cairo_matrix_t own;

      if (!holds_sprite (pose, node))
        {
          scale = get (pose, node, "scale", 1);
          angle = get (pose, node, "rotation", 0).numbers[0] * 180 / G_PI;
          angle = get (pose, node, "rotation_degrees", angle).numbers[0] * G_PI / 180;
        }
      cairo_matrix_init_translate (&own, position.numbers[0], position.numbers[1]);
      cairo_matrix_rotate (&own, angle);
      cairo_matrix_scale (&own, scale.numbers[0], scale.numbers[1]);
      cairo_matrix_multiply (&total, &total, &own);
    }
  return total;
}

/* A negative scale is how many games make a sprite face the other way. */
static AnimFlip
get_mirroring (const AnimGodotPose *pose)
{
  cairo_matrix_t place = get_transform (pose, pose->sprite);

  return (place.xx < -fabs (place.yx) ? ANIM_FLIP_HORIZONTAL : 0) |
         (place.yy < -fabs (place.xy) ? ANIM_FLIP_VERTICAL : 0);
}

gboolean
anim_godot_pose_is_plain (const AnimGodotPose *pose)
{
  cairo_matrix_t place = get_transform (pose, pose->sprite);

  /* Godot writes only the properties that differ from their defaults. */
  for (JsonObject *node = pose->sprite; node != NULL;
       node = anim_godot_nodes_get_parent (pose->nodes, node))
    if (anim_tree_get (node, "modulate") || anim_tree_get (node, "self_modulate") ||
        anim_tree_get (node, "skew"))
      return FALSE;
  return fabs (fabs (place.xx) - 1) + fabs (fabs (place.yy) - 1) + fabs (place.xy) < 0.01;
}

/* From the root's space to that of the sprite's frames, which are mirrored as the sprite is. */
static cairo_matrix_t
get_view (const AnimGodotPose *pose)
{
  cairo_matrix_t view = get_transform (pose, pose->sprite);
  AnimFlip mirroring = get_mirroring (pose);

  cairo_matrix_scale (&view, mirroring & ANIM_FLIP_HORIZONTAL ? -1 : 1,
                      mirroring & ANIM_FLIP_VERTICAL ? -1 : 1);
  return cairo_matrix_invert (&view) == CAIRO_STATUS_SUCCESS ? view
                                                             : (cairo_matrix_t){ 1, 0, 0, 1 };
}

int
anim_godot_pose_get_frame (const AnimGodotPose *pose, AnimMark *pivot)
{
  JsonObject *sprite = pose->sprite;
  AnimFrame frame = anim_godot_find_sprite_frames (sprite) != NULL ? show_sprite_frames (pose)
                                                                   : show_sheet (pose);
  AnimGodotValue offset = get (pose, sprite, "offset", 0);
  double share = get_int (pose, sprite, "centered", 1) ? 0.5 : 0;
  cairo_matrix_t view = get_view (pose);
  AnimFlip mirroring = get_mirroring (pose);
  double x, y;
  AnimFlip flip = (get_int (pose, sprite, "flip_h", 0) ? ANIM_FLIP_HORIZONTAL : 0) |
                  (get_int (pose, sprite, "flip_v", 0) ? ANIM_FLIP_VERTICAL : 0);

  /* In three dimensions, y points up. */
  if (g_str_has_suffix (anim_godot_get_text (sprite, "@type"), "3D"))
    offset.numbers[1] *= -1;
  x = frame.width * share - offset.numbers[0];
  y = frame.height * share - offset.numbers[1];
  x = view.x0 + (mirroring & ANIM_FLIP_HORIZONTAL ? frame.width - x : x);
  y = view.y0 + (mirroring & ANIM_FLIP_VERTICAL ? frame.height - y : y);
  *pivot = anim_mark_constrain ((AnimMark){ TRUE, round (x * 100) / 100, round (y * 100) / 100 },
                                ANIM_MARK_PIVOT);

  /* A sprite that is hidden with no key is shown by a script. */
  if (anim_godot_animation_find (pose->clip, sprite, "visible") &&
      !anim_godot_pose_is_visible (pose))
    return anim_godot_textures_add (
        pose->textures, (AnimFrame){ frame.image, .width = frame.width, .height = frame.height },
        ANIM_FLIP_NONE);
  return anim_godot_textures_add (pose->textures, frame, flip ^ mirroring);
}

static AnimGodotValue
measure (const AnimGodotPose *pose, JsonObject *node, const char *property, double fallback)
{
  JsonObject *shape = anim_godot_files_open (pose->nodes->files, get (pose, node, "shape", 0).node);
  g_autofree char *path = g_strconcat ("shape:", property, NULL);

  return anim_godot_animation_sample (
      pose->clip, node, path, pose->time,
      anim_godot_value_new (anim_tree_get (shape, property), fallback));
}

/* Half the width and half the height, which are 0 for a shape of another type. The numbers are
 * Godot's defaults. A capsule's height leaves out its caps in Godot 3. */
static void
get_reach (const AnimGodotPose *pose, JsonObject *node, const char *type, double reach[2])
{
  gboolean old = pose->clip->godot3;

  reach[0] = reach[1] = 0;
  if (g_str_equal (type, "RectangleShape2D"))
    for (int i = 0; i < 2; i++)
      reach[i] = old ? measure (pose, node, "extents", 10).numbers[i]
                     : measure (pose, node, "size", 20).numbers[i] / 2;
  else if (g_str_equal (type, "CircleShape2D") || g_str_equal (type, "CapsuleShape2D"))
    reach[0] = reach[1] = measure (pose, node, "radius", 10).numbers[0];
  if (g_str_equal (type, "CapsuleShape2D"))
    reach[1] = measure (pose, node, "height", old ? 20 : 30).numbers[0] / 2 + (old ? reach[0] : 0);
}

AnimMark
anim_godot_pose_get_box (const AnimGodotPose *pose,
                         JsonObject *node,
                         AnimMark pivot,
                         AnimGodotFit *fit)
{
  JsonObject *shape = anim_godot_files_open (pose->nodes->files, get (pose, node, "shape", 0).node);
  JsonObject *area = anim_godot_nodes_get_parent (pose->nodes, node);
  const char *type = anim_godot_get_text (shape, "@type");
  cairo_matrix_t view = get_view (pose), place = get_transform (pose, node);
  double reach[2], x, y;
  gboolean off = get_int (pose, node, "disabled", 0);

  /* An area that never monitors may still be found by others, so only keys switch it off. */
  if (anim_godot_animation_find (pose->clip, area, "monitoring") != NULL)
    off |= !get_int (pose, area, "monitoring", 1);

  get_reach (pose, node, type, reach);
  cairo_matrix_multiply (&place, &place, &view);
  x = fabs (place.xx * reach[0]) + fabs (place.xy * reach[1]);
  y = fabs (place.yx * reach[0]) + fabs (place.yy * reach[1]);
  if (shape != NULL && reach[0] == 0 && reach[1] == 0 && !g_str_equal (type, "RectangleShape2D"))
    *fit = ANIM_GODOT_FIT_NONE;
  if (off || !(x > 0 && y > 0))
    return (AnimMark){ 0 };

  if (!g_str_equal (type, "RectangleShape2D") || fabs (place.xx * place.xy) > 0.001)
    *fit = ANIM_GODOT_FIT_AROUND;
  return anim_mark_constrain ((AnimMark){ TRUE, pivot.x + place.x0 - view.x0 - x,
                                          pivot.y + place.y0 - view.y0 - y, 2 * x, 2 * y },
                              ANIM_MARK_BOX);
}
