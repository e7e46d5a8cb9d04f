/* An animation's Frames and Durations on one line each, in the order of their entries. */

#pragma once

#include "render/anim-paint.h"

#define ANIM_FRAME_LIST_HEIGHT 44
#define ANIM_DURATION_LIST_HEIGHT 30

/* Thumbnails over their numbers, which count from 0 as the field's do. Those that don't fit are
 * counted at the end. */
void anim_paint_frame_list (cairo_t *cr,
                            const AnimTheme *theme,
                            const AnimCompiled *compiled,
                            int width);

/* A block for each entry, as wide as it is long. Those with a duration of their own are darker, and
 * say it where there is room. */
void anim_paint_duration_list (cairo_t *cr,
                               const AnimTheme *theme,
                               const AnimCompiled *compiled,
                               int width);
