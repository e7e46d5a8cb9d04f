/* A lane for each property that is tweened, whose blocks can be moved and resized. */

#pragma once

#include "ui/timeline/anim-lanes.h"

#define ANIM_TYPE_TWEEN_LANES (anim_tween_lanes_get_type ())
G_DECLARE_FINAL_TYPE (AnimTweenLanes, anim_tween_lanes, ANIM, TWEEN_LANES, AnimLanes)
