/* The scene that anim_sprite.gd drives: its sprites, an area for each box and a marker for each
 * point. They are saved as the first cel has them, so that Godot's editor shows something. */

#pragma once

#include "formats/export/anim-atlas.h"

/* The export has an animation, and every frame of @atlas a page. The paths are relative to the
 * scene, which lies beside the pages. */
GBytes *anim_godot_scene_format (const AnimExport *export,
                                 const AnimAtlas *atlas,
                                 const char *script_path,
                                 const char *data_path);
