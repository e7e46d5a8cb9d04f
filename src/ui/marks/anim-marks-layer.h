/* Boxes, points, the pivot and passing events on the stage, and the tools for them in its bar. */

#pragma once

#include "ui/stage/anim-stage-layer.h"

#define ANIM_TYPE_MARKS_LAYER (anim_marks_layer_get_type ())
G_DECLARE_FINAL_TYPE (AnimMarksLayer, anim_marks_layer, ANIM, MARKS_LAYER, AnimStageLayer)
