/* The timeline's ruler, its row of frames and its playhead. */

#pragma once

#include "render/anim-time-view.h"

void anim_paint_ruler (cairo_t *cr, const AnimTimeView *view, double height);
void anim_paint_frames_row (cairo_t *cr, const AnimTimeView *view, double height);

/* With @knob, it is the part on the ruler. */
void anim_paint_playhead (
    cairo_t *cr, const AnimTimeView *view, AnimTime time, double height, gboolean knob);

/* Marks a release on the ruler. */
void anim_paint_release (cairo_t *cr, const AnimTimeView *view, AnimTime time, double height);
