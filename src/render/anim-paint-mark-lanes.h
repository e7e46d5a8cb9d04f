/* The timeline's rows for tracks and for events. Each is ANIM_MARK_LANE_HEIGHT high. */

#pragma once

#include "render/anim-paint-marks.h"
#include "render/anim-time-view.h"

#define ANIM_MARK_LANE_HEIGHT 18

/* A bar where the track is on, with a diamond on each key: hollow if it switches off. Animations
 * that follow show their own track of that name, faintly. */
void anim_paint_track_lane (cairo_t *cr,
                            const AnimTimeView *view,
                            const AnimTrackInfo *info,
                            gboolean selected);

/* A diamond and the names at each cel that has events. It glows if it began in the @memory of
 * time up to @now. */
void anim_paint_event_lane (cairo_t *cr, const AnimTimeView *view, AnimTime now, AnimTime memory);
