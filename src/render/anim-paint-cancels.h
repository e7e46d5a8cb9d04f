/* The blocks on the timeline's rows for cancel windows. */

#pragma once

#include "render/anim-paint.h"

#define ANIM_CANCEL_LANE_HEIGHT 22

/* One that is not the selected animation's @own is fainter. */
void anim_paint_cancel_block (cairo_t *cr,
                              const AnimTheme *theme,
                              double left,
                              double right,
                              const char *label,
                              gboolean own);
