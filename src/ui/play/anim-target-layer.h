/* The second character of Play mode, which stands on the stage to be hit and can be dragged. */

#pragma once

#include "ui/stage/anim-stage-layer.h"

#define ANIM_TYPE_TARGET_LAYER (anim_target_layer_get_type ())
G_DECLARE_FINAL_TYPE (AnimTargetLayer, anim_target_layer, ANIM, TARGET_LAYER, AnimStageLayer)
