/* The current section's building, slots and trailers, on the stage and on the timeline. */

#pragma once

#include "ui/stage/anim-stage-layer.h"
#include "ui/timeline/anim-lanes.h"

#define ANIM_TYPE_EFFECT_LAYER (anim_effect_layer_get_type ())
G_DECLARE_FINAL_TYPE (AnimEffectLayer, anim_effect_layer, ANIM, EFFECT_LAYER, AnimStageLayer)

extern const AnimLanes anim_effect_lanes;
