/* The animations of a scene's AnimationPlayers. */

#pragma once

#include "formats/godot/anim-godot-nodes.h"
#include "formats/godot/anim-godot-textures.h"

/* Adds each that keys a sprite's frames to the import, and notes what is left out. */
void anim_godot_read_players (AnimGodotNodes *nodes, AnimGodotTextures *textures);
