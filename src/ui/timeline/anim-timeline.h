/* What really plays, on one time axis: a ruler, then the rows of its lanes. A drag that no row
 * takes scrubs. Ctrl and the wheel, or + and -, zoom; Shift and the wheel, or a middle drag, pan.
 */

#pragma once

#include "ui/timeline/anim-lanes.h"
#include "ui/widgets/anim-panel.h"

/* The width of the labels, which the cel strip lines up with. */
#define ANIM_TIMELINE_GUTTER 92

#define ANIM_TYPE_TIMELINE (anim_timeline_get_type ())
G_DECLARE_FINAL_TYPE (AnimTimeline, anim_timeline, ANIM, TIMELINE, AnimPanel)

/* It keeps @lanes, which go from the top down and end with NULL. */
GtkWidget *anim_timeline_new (AnimSession *session, const AnimLanes *const *lanes);

/* The selected animation's cel under @x, which counts from the left of the panel; or -1. */
int anim_timeline_find_cel (AnimTimeline *self, double x);
