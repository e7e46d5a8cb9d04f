/* The timeline's first row: the frames as they play. Dragging a cel's right edge retimes it. */

#pragma once

#include "ui/timeline/anim-lanes.h"

#define ANIM_TYPE_FRAME_LANE (anim_frame_lane_get_type ())
G_DECLARE_FINAL_TYPE (AnimFrameLane, anim_frame_lane, ANIM, FRAME_LANE, AnimLanes)
