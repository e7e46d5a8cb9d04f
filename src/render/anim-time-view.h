/* The visible part of the timeline's axis, which the ruler, the frames and every lane share.
 * An x is in pixels from the left of the lanes, past their labels. */

#pragma once

#include "document/anim-axis.h"
#include "render/anim-paint.h"

typedef struct
{
  const AnimPlaythrough *playthrough;
  const AnimAxis *axis;
  const AnimTheme *theme;
  double origin; /* the x of place 0 */
  double scale;  /* pixels a flick */
  double width;
  double parameter;
  int first_number;
} AnimTimeView;

double anim_time_view_get_x (const AnimTimeView *view, AnimTime time);

/* Held inside the axis. */
AnimTime anim_time_view_get_time (const AnimTimeView *view, double x);

/* Calls @func for each cel in view, from left to right, with where it starts and ends. A cel under
 * a pixel wide stands for all those in the next few pixels. A folded stretch has none. */
typedef void (*AnimCelFunc) (
    const AnimStretch *stretch, const AnimSample *sample, double left, double right, gpointer data);
void anim_time_view_foreach_cel (const AnimTimeView *view, AnimCelFunc func, gpointer data);
