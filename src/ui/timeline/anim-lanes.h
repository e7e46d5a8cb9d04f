/* A group of rows on the timeline, under the frames. Make one with g_object_new (TYPE, "session",
 * session, NULL).
 *
 * The timeline draws the labels, the focus and the playhead. It asks again for the rows, and
 * redraws, when the session changes or the playhead moves. It calls none of these when there is no
 * animation. */

#pragma once

#include "model/anim-session.h"
#include "render/anim-time-view.h"
#include "ui/widgets/anim-drawing.h"

#define ANIM_TYPE_LANES (anim_lanes_get_type ())
G_DECLARE_DERIVABLE_TYPE (AnimLanes, anim_lanes, ANIM, LANES, GObject)

/* The first four are required. Painting and the pointer have their origin at the row's top left,
 * past its label. The input functions are as in AnimDrawingFuncs: a press that no row takes
 * scrubs, and Up and Down choose the row that gets the keys. */
struct _AnimLanesClass
{
  GObjectClass parent_class;

  int (*count_rows) (AnimLanes *self);
  int (*get_height) (AnimLanes *self, int row);
  char *(*dup_label) (AnimLanes *self, int row);
  void (*paint) (AnimLanes *self, int row, cairo_t *cr, const AnimTimeView *view);

  gboolean (*press) (AnimLanes *self,
                     int row,
                     const AnimTimeView *view,
                     const AnimPointer *pointer);

  /* The scale and the scroll hold still during a drag. */
  void (*drag) (AnimLanes *self, const AnimTimeView *view, const AnimPointer *pointer);
  void (*release) (AnimLanes *self, const AnimPointer *pointer, gboolean keep);
  const char *(*hover) (AnimLanes *self,
                        int row,
                        const AnimTimeView *view,
                        const AnimPointer *pointer);

  /* The row is selected when the keyboard comes to it, and again before any of the keys acts. */
  void (*select_row) (AnimLanes *self, int row);
  const AnimShortcut *keys;

  /* How much time the rows need to see unfolded, from 0. */
  AnimTime (*get_extent) (AnimLanes *self);
};

AnimSession *anim_lanes_get_session (gpointer lanes);

/* Asks the timeline for its rows and to draw again. Like any edit, it ends the life of an
 * AnimTimeView that the caller was given. */
void anim_lanes_redraw (gpointer lanes);
