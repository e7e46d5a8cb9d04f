/* The textures that a Godot resource refers to, as frames: pictures, and regions of them. */

#pragma once

#include "formats/anim-import.h"
#include "formats/import/anim-tree.h"

typedef struct AnimGodotTextures AnimGodotTextures;

/* @sections are those of the import's own file. Faults go to @tree. */
AnimGodotTextures *
anim_godot_textures_new (AnimImport *import, AnimTree *tree, JsonArray *sections);
void anim_godot_textures_free (AnimGodotTextures *self);

/* The sprite's frame that shows @texture, which is added to the art unless it is there already.
 * NULL is an empty frame. The result means nothing after a fault. */
int anim_godot_textures_get_frame (AnimGodotTextures *self, JsonNode *texture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimGodotTextures, anim_godot_textures_free)
