#include "formats/godot/anim-godot-textures.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "formats/godot/anim-godot-text.h"

#define PROJECT_PREFIX "res://"

/* A resource file, which may be one that holds a single AtlasTexture. */
typedef struct
{
  char *folder;
  JsonArray *sections;
  GHashTable *by_id; /* from "ExtResource 1" or "SubResource 1" to the section */
} Resource;

struct AnimGodotTextures
{
  AnimImport *import;
  AnimTree *tree;
  Resource *own;
  GHashTable *images, *resources; /* by path */
  GHashTable *frames;             /* from a description of a frame to its number */
  char *root;                     /* what res:// stands for, once that is known */
  AnimImage *nothing;
  guint64 n_pixels;
};

static Resource *
resource_new (AnimTree *tree, const char *path, JsonArray *sections)
{
  Resource *resource = g_new (Resource, 1);

  *resource = (Resource){ g_path_get_dirname (path), json_array_ref (sections),
                          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (guint i = 0; i < json_array_get_length (sections); i++)
    {
      JsonObject *section = json_array_get_object_element (sections, i);
      const char *kind = json_object_get_string_member (section, ANIM_GODOT_SECTION);
      gboolean external = g_str_equal (kind, "ext_resource");

      if (external || g_str_equal (kind, "sub_resource"))
        g_hash_table_insert (resource->by_id,
                             g_strconcat (external ? "ExtResource " : "SubResource ",
                                          anim_tree_get_string (tree, section, "id"), NULL),
                             section);
    }
  return resource;
}

static void
resource_free (gpointer data)
{
  Resource *resource = data;

  g_free (resource->folder);
  json_array_unref (resource->sections);
  g_hash_table_unref (resource->by_id);
  g_free (resource);
}

AnimGodotTextures *
anim_godot_textures_new (AnimImport *import, AnimTree *tree, JsonArray *sections)
{
  AnimGodotTextures *self = g_new (AnimGodotTextures, 1);

  *self = (AnimGodotTextures){
    import,
    tree,
    resource_new (tree, import->path, sections),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) anim_image_unref),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, resource_free),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .nothing = anim_image_new (1, 1, NULL),
  };
  return self;
}

void
anim_godot_textures_free (AnimGodotTextures *self)
{
  resource_free (self->own);
  g_hash_table_unref (self->images);
  g_hash_table_unref (self->resources);
  g_hash_table_unref (self->frames);
  anim_image_unref (self->nothing);
  g_free (self->root);
  g_free (self);
}

/* The nearest folder, from the resource's own upwards, that holds @name. */
static char *
find_above (AnimGodotTextures *self, const char *name)
{
  char *folder = g_strdup (self->own->folder);

  for (;;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GBytes) bytes = anim_import_read_file (self->import, path, NULL);
      g_autofree char *child = NULL;

      if (bytes != NULL)
        return folder;
      child = folder;
      if (g_str_equal (child, "/"))
        return NULL;
      folder = g_path_get_dirname (child);
    }
}

static char *
resolve_path (AnimGodotTextures *self, const Resource *resource, const char *written)
{
  const char *inner = written + strlen (PROJECT_PREFIX);
  g_autofree char *name = NULL;

  if (!g_str_has_prefix (written, PROJECT_PREFIX))
    return g_canonicalize_filename (written, resource->folder);

  /* Resources get copied out of their projects, with their folders or without. */
  if (self->root == NULL)
    self->root = find_above (self, "project.godot");
  if (self->root == NULL)
    self->root = find_above (self, inner);
  if (self->root != NULL)
    return g_build_filename (self->root, inner, NULL);

  name = g_path_get_basename (inner);
  anim_import_note (self->import, ANIM_SEVERITY_NOTE, "image-guessed",
                    _ ("No Godot project holds “%s”, so it was looked for beside the resource"),
                    written);
  return g_build_filename (resource->folder, name, NULL);
}

static AnimFrame
resolve (AnimGodotTextures *self, const Resource *resource, JsonNode *texture, int depth);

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

static AnimFrame
resolve_region (AnimGodotTextures *self, const Resource *resource, JsonObject *section, int depth)
{
  AnimRect region = get_rect (self->tree, section, "region");
  AnimRect margin = get_rect (self->tree, section, "margin");
  AnimFrame frame = resolve (self, resource, anim_tree_get (section, "atlas"), depth + 1);

  frame.x -= region.x;
  frame.y -= region.y;
  frame.width = region.width != 0 ? region.width : frame.width;
  frame.height = region.height != 0 ? region.height : frame.height;
  anim_frame_clip_to_canvas (&frame);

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

static AnimFrame
resolve_resource_file (AnimGodotTextures *self, const char *path, int depth)
{
  Resource *resource = g_hash_table_lookup (self->resources, path);
  JsonObject *last;

  if (resource == NULL)
    {
      g_autoptr (GBytes) bytes = anim_import_read_file (self->import, path, &self->tree->error);
      g_autoptr (JsonArray) sections = bytes ? anim_godot_parse (bytes, &self->tree->error) : NULL;

      if (bytes != NULL && sections == NULL)
        anim_blame_file (&self->tree->error, path);
      if (sections == NULL)
        return make_empty_frame (self);
      resource = resource_new (self->tree, path, sections);
      g_hash_table_insert (self->resources, g_strdup (path), resource);
    }

  last = json_array_get_object_element (resource->sections,
                                        json_array_get_length (resource->sections) - 1);
  if (anim_tree_get (last, "atlas") == NULL)
    anim_tree_fault (self->tree, _ ("“%s” is not an AtlasTexture"), path);
  return resolve_region (self, resource, last, depth);
}

static AnimFrame
resolve_file (AnimGodotTextures *self, const Resource *resource, const char *written, int depth)
{
  g_autofree char *key = g_build_filename (resource->folder, written, NULL);
  AnimImage *image = g_hash_table_lookup (self->images, key);

  if (image == NULL)
    {
      g_autofree char *path = resolve_path (self, resource, written);

      if (g_str_has_suffix (path, ".tres"))
        return resolve_resource_file (self, path, depth);
      image = anim_import_read_image (self->import, path, &self->tree->error);
      if (image == NULL)
        return make_empty_frame (self);
      g_hash_table_insert (self->images, g_steal_pointer (&key), image);
    }
  return (AnimFrame){ image,        { 0, 0, image->width, image->height }, 0, 0, image->width,
                      image->height };
}

static AnimFrame
resolve (AnimGodotTextures *self, const Resource *resource, JsonNode *texture, int depth)
{
  AnimTree *tree = self->tree;
  JsonObject *call = anim_tree_as_object (tree, texture, "texture");
  JsonArray *arguments = anim_tree_get_array (tree, call, ANIM_GODOT_ARGUMENTS);
  const char *kind = anim_tree_get_string (tree, call, ANIM_GODOT_CALL);
  const char *id = anim_tree_as_string (tree, anim_tree_next (tree, arguments, 0), "texture");
  g_autofree char *key = g_strconcat (kind != NULL ? kind : "", " ", id, NULL);
  JsonObject *section = g_hash_table_lookup (resource->by_id, key);
  const char *path = anim_tree_get_string (tree, section, "path");
  const char *type = anim_tree_get_string (tree, section, "type");

  if (texture == NULL || tree->error != NULL)
    return make_empty_frame (self);

  if (section == NULL)
    anim_tree_fault (tree, _ ("The file has no “%s”"), key);
  else if (depth > ANIM_MAX_NESTING)
    anim_tree_fault (tree, _ ("The nesting is past the limit of %d deep"), ANIM_MAX_NESTING);
  else if (path != NULL)
    return resolve_file (self, resource, path, depth);
  else if (g_strcmp0 (type, "AtlasTexture") == 0)
    return resolve_region (self, resource, section, depth);
  else
    anim_tree_fault (tree, _ ("“%s” is neither a picture nor an AtlasTexture"), key);
  return make_empty_frame (self);
}

int
anim_godot_textures_get_frame (AnimGodotTextures *self, JsonNode *texture)
{
  AnimFrame frame = resolve (self, self->own, texture, 0);
  g_autofree char *key = g_strdup_printf (
      "%p %d %d %d %d %d %d %d %d", (void *) frame.image, frame.area.x, frame.area.y,
      frame.area.width, frame.area.height, frame.x, frame.y, frame.width, frame.height);
  int count = anim_art_get_n_frames (self->import->art);
  gpointer known;

  if (g_hash_table_lookup_extended (self->frames, key, NULL, &known))
    return GPOINTER_TO_INT (known);

  self->n_pixels += (guint64) frame.area.width * frame.area.height;
  if (self->n_pixels * 4 > ANIM_MAX_PIXEL_BYTES)
    anim_tree_fault (self->tree, _ ("The art is past the limit of 2 GiB of decoded pixels"));
  if (self->tree->error == NULL && anim_image_check_size (1, 1, count + 1, &self->tree->error) &&
      anim_import_step (self->import, 0, 0, &self->tree->error))
    anim_art_add_frame (self->import->art, &frame);
  g_hash_table_insert (self->frames, g_steal_pointer (&key), GINT_TO_POINTER (count));
  return count;
}
