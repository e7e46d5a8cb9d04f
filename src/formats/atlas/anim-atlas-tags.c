#include "formats/atlas/anim-atlas-tags.h"

#include <glib/gi18n.h>

#include "core/anim-text.h"
#include "formats/aseprite/anim-tags.h"

static void
read_tag (AnimTags *tags, AnimTree *tree, JsonObject *tag)
{
  static const char *const directions[] = { "forward", "reverse", "pingpong", "pingpong_reverse",
                                            NULL };
  const char *name = anim_tree_get_string (tree, tag, "name");
  const char *direction_name = anim_tree_get_string (tree, tag, "direction");
  int from = anim_tree_get_int (tree, tag, "from", ANIM_REQUIRED);
  int to = anim_tree_get_int (tree, tag, "to", ANIM_REQUIRED);
  int repeat = anim_tree_get_int (tree, tag, "repeat", 0);
  int direction = ANIM_DIRECTION_FORWARD;
  g_autoptr (GError) cause = NULL;

  if (direction_name != NULL &&
      !anim_parse_keyword (direction_name, directions, &direction, &cause))
    anim_tree_fault (tree, "%s", cause->message);
  anim_tags_add_tag (tags, name, from, to, direction, repeat);
}

static void
read_slice (AnimTags *tags, AnimTree *tree, JsonObject *slice)
{
  JsonArray *keys = anim_tree_get_array (tree, slice, "keys");
  JsonNode *node;

  anim_tags_add_slice (tags, anim_tree_get_string (tree, slice, "name"));
  for (guint i = 0; (node = anim_tree_next (tree, keys, i)) != NULL; i++)
    {
      JsonObject *object = anim_tree_as_object (tree, node, "keys");
      JsonObject *pivot = anim_tree_get_object (tree, object, "pivot");
      AnimSliceKey key = { .has_pivot = pivot != NULL };

      key.frame = anim_tree_get_int (tree, object, "frame", 0);
      key.bounds = anim_tree_get_rect (tree, object, "bounds");
      key.pivot_x = anim_tree_get_int (tree, pivot, "x", 0);
      key.pivot_y = anim_tree_get_int (tree, pivot, "y", 0);
      anim_tags_add_slice_key (tags, &key);
    }
}

static void
read_layer (AnimTags *tags, AnimTree *tree, JsonObject *layer)
{
  JsonArray *cels = anim_tree_get_array (tree, layer, "cels");
  JsonNode *node;

  for (guint i = 0; (node = anim_tree_next (tree, cels, i)) != NULL; i++)
    {
      JsonObject *cel = anim_tree_as_object (tree, node, "cels");
      int frame = anim_tree_get_int (tree, cel, "frame", ANIM_REQUIRED);

      anim_tags_add_event (tags, frame, anim_tree_get_string (tree, cel, "data"));
    }
}

static void
read_each (AnimTags *tags,
           AnimTree *tree,
           JsonObject *meta,
           const char *key,
           void (*read) (AnimTags *tags, AnimTree *tree, JsonObject *object))
{
  JsonArray *array;
  JsonNode *node;

  anim_tree_enter (tree, "meta");
  array = anim_tree_get_array (tree, meta, key);
  for (guint i = 0; (node = anim_tree_next (tree, array, i)) != NULL; i++)
    {
      anim_tree_enter (tree, _ ("Entry %u of “%s”"), i + 1, key);
      read (tags, tree, anim_tree_as_object (tree, node, key));
    }
}

gboolean
anim_atlas_read_tags (AnimAtlasReader *atlas, AnimTree *tree, JsonObject *meta, GError **error)
{
  g_autoptr (AnimTags) tags = anim_tags_new ();

  for (guint i = 0; i < atlas->frames->len; i++)
    anim_tags_add_frame (tags, g_array_index (atlas->frames, AnimPackedFrame, i).milliseconds);
  read_each (tags, tree, meta, "frameTags", read_tag);
  read_each (tags, tree, meta, "slices", read_slice);
  read_each (tags, tree, meta, "layers", read_layer);
  return anim_tree_check (tree, error) && anim_tags_import (tags, atlas->import, error);
}
