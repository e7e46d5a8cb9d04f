/* What cels carry besides a frame: boxes, points, a pivot and events. */

#pragma once

#include "document/anim-record.h"

typedef struct AnimTrack AnimTrack;
typedef struct AnimEvents AnimEvents;

#define anim_box_type anim_text_type
#define anim_point_type anim_text_type
#define anim_pivot_type anim_text_type
#define anim_events_type anim_text_type

static inline void
anim_marks_check (AnimCheck *check, const AnimRecord *animation)
{
}
