/* The path that tweens take the sprite along, and the button that hides it. */

#pragma once

#include "ui/stage/anim-stage-layer.h"

#define ANIM_TYPE_PATH_LAYER (anim_path_layer_get_type ())
G_DECLARE_FINAL_TYPE (AnimPathLayer, anim_path_layer, ANIM, PATH_LAYER, AnimStageLayer)
