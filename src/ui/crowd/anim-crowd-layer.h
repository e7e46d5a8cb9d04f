/* The crowd, which plays in place of the sprite, and its controls. It keeps the statistics'
 * counters, for a lone sprite too. */

#pragma once

#include "ui/stage/anim-stage-layer.h"

#define ANIM_TYPE_CROWD_LAYER (anim_crowd_layer_get_type ())
G_DECLARE_FINAL_TYPE (AnimCrowdLayer, anim_crowd_layer, ANIM, CROWD_LAYER, AnimStageLayer)
