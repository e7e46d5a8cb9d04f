/* Boxes, points, the pivot and passing events, over the sprite on the stage. */

#pragma once

#include "document/marks/anim-mark-geometry.h"
#include "document/marks/anim-marks-read.h"
#include "render/anim-paint-stage.h"

typedef struct
{
  gboolean visible;
  gboolean show_cells; /* those that the selected box covers, or with none selected, every box */
  gboolean show_overlaps;
  int cell_size;
  gboolean half_open;
} AnimMarkView;

static inline AnimEdges
anim_mark_view_get_edges (const AnimMarkView *view)
{
  return view->half_open ? ANIM_EDGES_HALF_OPEN : ANIM_EDGES_INCLUSIVE;
}

/* How near, in the widget's pixels, the pointer must be to take hold. */
#define ANIM_MARK_REACH 7.0

/* Where the handle for a point's angle is, given that @reach in the canvas's pixels. At 0° it is
 * straight above the point. */
AnimVec2 anim_mark_find_handle (AnimMark point, double reach);

AnimColor anim_track_info_get_color (const AnimTrackInfo *info, const AnimTheme *theme);

/* @selected is an index for anim_marks_get_nth(), or -1. */
void anim_paint_marks (cairo_t *cr, const AnimScene *scene, const AnimMarkView *view, int selected);

/* The same with none selected, and all but their names faded to @alpha. */
void anim_paint_faint_marks (cairo_t *cr,
                             const AnimScene *scene,
                             const AnimMarkView *view,
                             double alpha);

/* A small picture of the track's kind in its colour, centred @at, for a list. */
void anim_paint_mark_symbol (cairo_t *cr,
                             const AnimTheme *theme,
                             const AnimTrackInfo *info,
                             AnimVec2 at);

/* Says beside the pointer what a click will do, and under that any @other choice. */
void anim_paint_tool_hint (
    cairo_t *cr, const AnimScene *scene, AnimVec2 pointer, const char *text, const char *other);

/* A pivot that is on its way somewhere. */
void anim_paint_loose_pivot (cairo_t *cr, const AnimScene *scene, AnimMark pivot);

/* The events of the cel on screen, and fading, those that fired in the last @memory of time. */
void anim_paint_event_flashes (cairo_t *cr, const AnimScene *scene, AnimTime memory);
