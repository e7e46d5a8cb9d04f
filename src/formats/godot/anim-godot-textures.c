#include "formats/godot/anim-godot-textures.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"

struct AnimGodotTextures
{
  AnimGodotFiles *files;
  AnimTree *tree;
  GHashTable *images; /* by path */
  GHashTable *frames; /* from a description of a frame to its number */
  GHashTable *grids;  /* the descriptions of those that have been cut */
  AnimImage *nothing;
  guint64 n_pixels;
};

AnimGodotTextures *
anim_godot_textures_new (AnimGodotFiles *files)
{
  AnimGodotTextures *self = g_new (AnimGodotTextures, 1);

  *self = (AnimGodotTextures){
    files,
    &files->tree,
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) anim_image_unref),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    anim_image_new (1, 1, NULL),
  };
  return self;
}

void
anim_godot_textures_free (AnimGodotTextures *self)
{
  g_hash_table_unref (self->images);
  g_hash_table_unref (self->frames);
  g_hash_table_unref (self->grids);
  anim_image_unref (self->nothing);
  g_free (self);
}

static AnimFrame resolve (AnimGodotTextures *self, JsonNode *texture, int depth);

static AnimFrame
make_empty_frame (const AnimGodotTextures *self)
{
  return (AnimFrame){ self->nothing, .width = 1, .height = 1 };
}

static AnimRect
get_rect (AnimTree *tree, JsonObject *section, const char *key)
{
  JsonObject *call = anim_tree_get_object (tree, section, key);
  JsonArray *arguments = anim_tree_get_array (tree, call, ANIM_GODOT_ARGUMENTS);
  int sides[4] = { 0 };

  for (guint i = 0; call != NULL && i < G_N_ELEMENTS (sides); i++)
    sides[i] = anim_tree_as_int (tree, anim_tree_next (tree, arguments, i), key, ANIM_REQUIRED);
  return (AnimRect){ sides[0], sides[1], sides[2], sides[3] };
}

AnimFrame
anim_godot_crop (AnimFrame frame, AnimRect region)
{
  frame.x -= region.x;
  frame.y -= region.y;
  frame.width = region.width != 0 ? region.width : frame.width;
  frame.height = region.height != 0 ? region.height : frame.height;
  anim_frame_clip_to_canvas (&frame);
  return frame;
}

static AnimFrame
resolve_region (AnimGodotTextures *self, JsonObject *section, int depth)
{
  AnimRect region = get_rect (self->tree, section, "region");
  AnimRect margin = get_rect (self->tree, section, "margin");
  AnimFrame frame =
      anim_godot_crop (resolve (self, anim_tree_get (section, "atlas"), depth + 1), region);

  frame.x += margin.x;
  frame.y += margin.y;
  frame.width += margin.width;
  frame.height += margin.height;
  anim_frame_clip_to_canvas (&frame);

  if (self->tree->error != NULL ||
      !anim_image_check_size (frame.width, frame.height, 1, &self->tree->error))
    return make_empty_frame (self);
  return frame;
}

/* A picture is known by its path as written, after the folder of the file that names it. Frames
 * are told apart by their images, so a saved project's frame numbers depend on that. */
static AnimFrame
resolve_picture (AnimGodotTextures *self, JsonNode *texture, JsonObject *section)
{
  g_autofree char *folder =
      g_path_get_dirname (anim_godot_get_text (json_node_get_object (texture), ANIM_GODOT_FILE));
  g_autofree char *key = g_build_filename (folder, anim_godot_get_text (section, "@path"), NULL);
  AnimImage *image = g_hash_table_lookup (self->images, key);

  if (image == NULL)
    {
      image = anim_import_read_image (self->files->import, anim_godot_get_text (section, "@found"),
                                      &self->tree->error);
      if (image == NULL)
        return make_empty_frame (self);
      g_hash_table_insert (self->images, g_steal_pointer (&key), image);
    }
  return (AnimFrame){ image,        { 0, 0, image->width, image->height }, 0, 0, image->width,
                      image->height };
}

static AnimFrame
resolve (AnimGodotTextures *self, JsonNode *texture, int depth)
{
  JsonObject *section = anim_godot_files_follow (self->files, texture);
  const char *type = anim_godot_get_text (section, "@type");

  if (texture == NULL || JSON_NODE_HOLDS_NULL (texture) || self->tree->error != NULL)
    return make_empty_frame (self);

  if (depth > ANIM_MAX_NESTING)
    anim_tree_fault (self->tree, _ ("The nesting is past the limit of %d deep"), ANIM_MAX_NESTING);
  else if (anim_tree_get (section, "@found") != NULL)
    return resolve_picture (self, texture, section);
  else if (g_str_equal (type, "AtlasTexture") || anim_tree_get (section, "atlas") != NULL)
    return resolve_region (self, section, depth);
  else if (g_str_equal (type, "CanvasTexture"))
    return resolve (self, anim_tree_get (section, "diffuse_texture"), depth + 1);
  else
    anim_tree_fault (self->tree, _ ("“%s” is neither a picture nor an AtlasTexture"),
                     *type != '\0' ? type : "texture");
  return make_empty_frame (self);
}

AnimFrame
anim_godot_textures_get (AnimGodotTextures *self, JsonNode *texture)
{
  return resolve (self, texture, 0);
}

JsonNode *
anim_godot_get_cel_texture (JsonNode *cel)
{
  JsonObject *object = anim_godot_as_object (cel);

  /* Godot 3 lists the textures themselves. */
  return anim_tree_get (object, ANIM_GODOT_CALL) != NULL ? cel : anim_tree_get (object, "texture");
}

static char *
describe (AnimFrame frame, int a, int b)
{
  return g_strdup_printf ("%p %d %d %d %d %d %d %d %d %d %d", (void *) frame.image, frame.area.x,
                          frame.area.y, frame.area.width, frame.area.height, frame.x, frame.y,
                          frame.width, frame.height, a, b);
}

static void
add_flipped (AnimGodotTextures *self, AnimFrame frame, AnimFlip flip)
{
  g_autoptr (AnimImage) image = anim_image_new (frame.width, frame.height, &self->tree->error);

  if (image == NULL)
    return;

  for (int y = frame.y; y < frame.y + frame.area.height; y++)
    for (int x = frame.x; x < frame.x + frame.area.width; x++)
      anim_image_copy (image, flip & ANIM_FLIP_HORIZONTAL ? frame.width - 1 - x : x,
                       flip & ANIM_FLIP_VERTICAL ? frame.height - 1 - y : y, frame.image,
                       (AnimRect){ frame.area.x + x - frame.x, frame.area.y + y - frame.y, 1, 1 });
  anim_art_add_image (self->files->import->art, image);
}

int
anim_godot_textures_add (AnimGodotTextures *self, AnimFrame frame, AnimFlip flip)
{
  AnimImport *import = self->files->import;
  g_autofree char *key = describe (frame, flip, 0);
  int count = anim_art_get_n_frames (import->art);
  gpointer known;

  if (g_hash_table_lookup_extended (self->frames, key, NULL, &known))
    return GPOINTER_TO_INT (known);

  self->n_pixels += flip != ANIM_FLIP_NONE ? (guint64) frame.width * frame.height
                                           : (guint64) frame.area.width * frame.area.height;
  if (self->tree->error != NULL ||
      !anim_image_check_size (frame.width, frame.height, 1, &self->tree->error) ||
      !anim_image_check_size (1, 1, count + 1, &self->tree->error) ||
      !anim_import_step (import, 0, 0, &self->tree->error))
    return count;

  if (self->n_pixels * 4 > ANIM_MAX_PIXEL_BYTES)
    anim_tree_fault (self->tree, _ ("The art is past the limit of 2 GiB of decoded pixels"));
  else if (flip != ANIM_FLIP_NONE)
    add_flipped (self, frame, flip);
  else
    anim_art_add_frame (import->art, &frame);
  g_hash_table_insert (self->frames, g_steal_pointer (&key), GINT_TO_POINTER (count));
  return count;
}

static AnimFrame
get_cell (AnimFrame sheet, int columns, int rows, int cell)
{
  return anim_godot_crop (sheet, (AnimRect){ cell % columns * sheet.width / columns,
                                             cell / columns * sheet.height / rows,
                                             sheet.width / columns, sheet.height / rows });
}

AnimFrame
anim_godot_textures_cut (AnimGodotTextures *self, AnimFrame sheet, int columns, int rows, int cell)
{
  if (self->tree->error == NULL &&
      anim_image_check_size (sheet.width, sheet.height, 1, &self->tree->error) &&
      (columns < 1 || rows < 1 || columns > sheet.width || rows > sheet.height))
    anim_tree_fault (self->tree, _ ("A picture of %d×%d can’t have %d columns and %d rows"),
                     sheet.width, sheet.height, columns, rows);
  if (self->tree->error != NULL)
    return make_empty_frame (self);

  if (g_hash_table_add (self->grids, describe (sheet, columns, rows)))
    for (int i = 0; i < columns * rows && self->tree->error == NULL; i++)
      anim_godot_textures_add (self, get_cell (sheet, columns, rows, i), ANIM_FLIP_NONE);
  return get_cell (sheet, columns, rows, CLAMP (cell, 0, columns * rows - 1));
}
