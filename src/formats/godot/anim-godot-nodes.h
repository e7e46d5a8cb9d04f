/* A scene's nodes, each with what it takes from the scenes that are inherited or instanced. */

#pragma once

#include "formats/godot/anim-godot-files.h"

/* A node is an object like its section, with its path from the root, which is "/", in this member.
 */
#define ANIM_GODOT_NODE "@node"

typedef struct
{
  AnimGodotFiles *files;
  GPtrArray *all;     /* at first, the scene's own nodes and those that it inherits */
  GPtrArray *missing; /* the paths of the scenes that could not be read */

  /* Private. */
  GHashTable *by_path; /* and by "%Name", for those with a unique name */
  int n_instances;
} AnimGodotNodes;

void anim_godot_nodes_init (AnimGodotNodes *nodes, AnimGodotFiles *files);
void anim_godot_nodes_clear (AnimGodotNodes *nodes);

/* The node that @path leads to from the node @from, or NULL. The scenes that are instanced on the
 * way are read, and their nodes added. */
JsonObject *anim_godot_nodes_find (AnimGodotNodes *nodes, JsonObject *from, const char *path);

/* NULL for the root. */
JsonObject *anim_godot_nodes_get_parent (AnimGodotNodes *nodes, JsonObject *node);

/* The reference to an AnimatedSprite's SpriteFrames, and NULL for any other node. */
JsonNode *anim_godot_find_sprite_frames (JsonObject *node);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnimGodotNodes, anim_godot_nodes_clear)
