#include "formats/godot/anim-godot-nodes.h"

#include <glib/gi18n.h>

/* Scenes may instance each other in a circle. */
#define MOST_INSTANCES 1000

/* What a node has already was set by a scene further out, which wins. */
static void
add_node (AnimGodotNodes *nodes, const char *path, JsonObject *section)
{
  JsonObject *node = g_hash_table_lookup (nodes->by_path, path);
  g_autoptr (GList) keys = json_object_get_members (section);

  if (node == NULL)
    {
      node = json_object_new ();
      json_object_set_string_member (node, ANIM_GODOT_NODE, path);
      g_ptr_array_add (nodes->all, node);
      g_hash_table_insert (nodes->by_path, g_strdup (path), node);
    }
  for (GList *key = keys; key != NULL; key = key->next)
    if (!json_object_has_member (node, key->data))
      json_object_set_member (node, key->data, json_object_dup_member (section, key->data));

  if (anim_tree_get (section, "unique_name_in_owner") != NULL)
    g_hash_table_insert (nodes->by_path,
                         g_strconcat ("%", anim_godot_get_text (node, "@name"), NULL), node);
}

static void
add_scene (AnimGodotNodes *nodes, const char *root, JsonArray *sections)
{
  JsonNode *item;

  for (guint i = 0; (item = anim_tree_next (&nodes->files->tree, sections, i)) != NULL; i++)
    {
      JsonObject *section = json_node_get_object (item);
      const char *parent = anim_godot_get_text (section, "@parent");
      g_autofree char *inner =
          g_strconcat ("./", parent, "/", anim_godot_get_text (section, "@name"), NULL);
      g_autofree char *path = g_canonicalize_filename (*parent != '\0' ? inner : ".", root);

      if (g_str_equal (anim_godot_get_text (section, ANIM_GODOT_SECTION), "node"))
        add_node (nodes, path, section);
    }
}

/* The root of the scene that is read may be an instance in its turn. */
static JsonObject *
get_node (AnimGodotNodes *nodes, const char *path)
{
  JsonObject *node = g_hash_table_lookup (nodes->by_path, path);

  while (anim_tree_get (node, "@instance") != NULL)
    {
      JsonObject *scene = anim_godot_files_follow (nodes->files, anim_tree_get (node, "@instance"));
      JsonArray *sections =
          anim_godot_files_read (nodes->files, anim_godot_get_text (scene, "@found"), NULL);

      json_object_remove_member (node, "@instance");
      if (sections == NULL)
        g_ptr_array_add (nodes->missing, g_strdup (anim_godot_get_text (scene, "@path")));
      if (++nodes->n_instances > MOST_INSTANCES)
        anim_tree_fault (&nodes->files->tree, _ ("The scene is past the limit of %d instances"),
                         MOST_INSTANCES);
      add_scene (nodes, anim_godot_get_text (node, ANIM_GODOT_NODE), sections);
    }
  return node;
}

void
anim_godot_nodes_init (AnimGodotNodes *nodes, AnimGodotFiles *files)
{
  *nodes =
      (AnimGodotNodes){ files, g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref),
                        g_ptr_array_new_with_free_func (g_free),
                        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  add_scene (nodes, "/", files->sections);
  get_node (nodes, "/");
}

void
anim_godot_nodes_clear (AnimGodotNodes *nodes)
{
  g_clear_pointer (&nodes->all, g_ptr_array_unref);
  g_clear_pointer (&nodes->missing, g_ptr_array_unref);
  g_clear_pointer (&nodes->by_path, g_hash_table_unref);
}

JsonObject *
anim_godot_nodes_find (AnimGodotNodes *nodes, JsonObject *from, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);

  for (char **step = steps; *step != NULL && from != NULL; step++)
    {
      g_autofree char *next =
          g_canonicalize_filename (*step, anim_godot_get_text (from, ANIM_GODOT_NODE));

      from = get_node (nodes, **step == '%' ? *step : next);
    }
  return from;
}

JsonObject *
anim_godot_nodes_get_parent (AnimGodotNodes *nodes, JsonObject *node)
{
  JsonObject *parent = anim_godot_nodes_find (nodes, node, "..");

  return parent != node ? parent : NULL;
}

/* Godot 3 calls the property "frames". */
JsonNode *
anim_godot_find_sprite_frames (JsonObject *node)
{
  if (!g_str_has_prefix (anim_godot_get_text (node, "@type"), "AnimatedSprite"))
    return NULL;
  return anim_tree_get (node, anim_tree_get (node, "frames") != NULL ? "frames" : "sprite_frames");
}
