/* The textures that a Godot resource refers to, as frames: pictures, and regions of them. After a
 * fault, which goes to the files' tree, the results mean nothing. */

#pragma once

#include "document/anim-animation.h"
#include "formats/godot/anim-godot-files.h"

typedef struct AnimGodotTextures AnimGodotTextures;

AnimGodotTextures *anim_godot_textures_new (AnimGodotFiles *files);
void anim_godot_textures_free (AnimGodotTextures *self);

/* What @texture shows, which is nothing for NULL. Its image is borrowed from @self. */
AnimFrame anim_godot_textures_get (AnimGodotTextures *self, JsonNode *texture);

/* The number of @frame, flipped so, in the art. It is added unless it is there already. */
int anim_godot_textures_add (AnimGodotTextures *self, AnimFrame frame, AnimFlip flip);

/* Cuts @sheet into a grid, and returns its @cell. All the cells are added to the art, so that those
 * of the first sheet have the numbers that they have in Godot. */
AnimFrame
anim_godot_textures_cut (AnimGodotTextures *self, AnimFrame sheet, int columns, int rows, int cell);

/* A region of no width or no height has all that the frame has. */
AnimFrame anim_godot_crop (AnimFrame frame, AnimRect region);

/* The texture of an item of the frames in a SpriteFrames. */
JsonNode *anim_godot_get_cel_texture (JsonNode *cel);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimGodotTextures, anim_godot_textures_free)
