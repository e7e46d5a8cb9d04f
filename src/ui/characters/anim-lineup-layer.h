/* Every facing or every skin side by side, on the one playhead. Its controls are the compass, the
 * wardrobe, and the buttons that line them up. */

#pragma once

#include "ui/stage/anim-stage-layer.h"

#define ANIM_TYPE_LINEUP_LAYER (anim_lineup_layer_get_type ())
G_DECLARE_FINAL_TYPE (AnimLineupLayer, anim_lineup_layer, ANIM, LINEUP_LAYER, AnimStageLayer)
