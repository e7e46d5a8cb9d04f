/* A row of the timeline for each box and point, and for a pivot that changes between cels. */

#pragma once

#include "ui/timeline/anim-lanes.h"

#define ANIM_TYPE_MARK_LANES (anim_mark_lanes_get_type ())
G_DECLARE_FINAL_TYPE (AnimMarkLanes, anim_mark_lanes, ANIM, MARK_LANES, AnimLanes)
