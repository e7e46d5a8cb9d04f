/* What the rows for tracks and for events share: taking hold of the start of a cel on the
 * timeline, and finding the cel that a drag has taken it to. */

#pragma once

#include "ui/timeline/anim-lanes.h"

/* The cel of the selected animation whose start the pointer is on. */
gboolean anim_lane_grip_find (const AnimTimeView *view, double x, AnimSample *sample);

/* The cel whose start is nearest to where the pointer has dragged that of @cel. It is one past the
 * last for the end of the list. */
int anim_lane_grip_drag (const AnimTimeView *view, const AnimPointer *pointer, int cel);

/* The same for any animation, and a @distance in flicks. */
int anim_lane_grip_move (const AnimDefinition *definition, int cel, double distance);

/* The cel of the first animation that is under @x, or -1. */
int anim_lane_grip_get_cel (const AnimTimeView *view, double x);
