/* The second character of Play mode, which stands on the stage to be hit and can be dragged. */

#pragma once

#include "ui/stage/anim-stage-layer.h"

#define ANIM_TYPE_OPPONENT_LAYER (anim_opponent_layer_get_type ())
G_DECLARE_FINAL_TYPE (AnimOpponentLayer, anim_opponent_layer, ANIM, OPPONENT_LAYER, AnimStageLayer)
