/* The timeline's row of events, once there are any. */

#pragma once

#include "ui/timeline/anim-lanes.h"

#define ANIM_TYPE_EVENT_LANE (anim_event_lane_get_type ())
G_DECLARE_FINAL_TYPE (AnimEventLane, anim_event_lane, ANIM, EVENT_LANE, AnimLanes)
