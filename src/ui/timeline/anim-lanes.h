/* A group of rows on the timeline, as a table of functions. The timeline draws the labels, the
 * focus and the playhead. It calls none of these when there is no animation. */

#pragma once

#include "model/anim-session.h"
#include "render/anim-time-view.h"
#include "ui/widgets/anim-drawing.h"

typedef void (*AnimLaneCommand) (AnimSession *session, int row);

/* Painting and the pointer have their origin at the row's top left, past its label. An edit ends
 * the life of the AnimTimeView that a function was given. All after paint are optional. */
typedef struct
{
  int height; /* of each row */
  int (*count_rows) (AnimSession *session);
  const char *(*get_label) (AnimSession *session, int row);
  void (*paint) (AnimSession *session, int row, cairo_t *cr, const AnimTimeView *view);

  /* Returns what the primary button took hold of, which g_free() frees, or NULL to scrub. The edits
   * of the drag that follows are one step, during which the scale and the scroll hold still. */
  gpointer (*press) (AnimSession *session,
                     int row,
                     const AnimTimeView *view,
                     const AnimPointer *pointer);
  void (*drag) (AnimSession *session,
                gconstpointer held,
                const AnimTimeView *view,
                const AnimPointer *pointer);
  const char *(*get_cursor) (AnimSession *session, int row, const AnimTimeView *view, double x);

  /* For the row at the playhead: the parts of its context menu, as an AnimMenuFunc returns them, or
   * NULL if it has nothing to act on there; and what a screen reader is to say. */
  const char *(*get_menu) (AnimSession *session, int row);
  char *(*describe) (AnimSession *session, int row);

  /* Their owner is the session, and Up and Down choose the row that gets them. */
  const AnimShortcut *keys;

  /* The row is selected when the keyboard comes to it, and again before any of the keys acts. */
  void (*select_row) (AnimSession *session, int row);

  /* How much time the rows need to see unfolded, from 0. */
  AnimTime (*get_extent) (AnimSession *session);

  /* What the actions "lane.add", "lane.edit" and "lane.remove" do, for keys and menus alike. */
  AnimLaneCommand add, edit, remove;
} AnimLanes;

extern const AnimLanes anim_frame_lane, anim_cancel_lanes, anim_mark_lanes, anim_event_lane,
    anim_tween_lanes;
