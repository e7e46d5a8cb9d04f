/* The pointer on the stage: what it is over, and a drag as one undoable step. Places are in the
 * pixels of the canvas on screen, and @reach is how near, in those, counts as touching. */

#pragma once

#include "model/marks/anim-mark-editor.h"

/* The edges that a drag moves. All four is the whole mark. */
typedef enum
{
  ANIM_GRIP_NONE = 0,
  ANIM_GRIP_LEFT = 1 << 0,
  ANIM_GRIP_RIGHT = 1 << 1,
  ANIM_GRIP_TOP = 1 << 2,
  ANIM_GRIP_BOTTOM = 1 << 3,
  ANIM_GRIP_WHOLE = (1 << 4) - 1,
  ANIM_GRIP_ANGLE, /* the selected point's handle */
} AnimGrip;

typedef struct AnimMarkDrag AnimMarkDrag;

/* What the tool would take hold of. @info is set unless that is nothing. */
AnimGrip
anim_mark_editor_pick (AnimMarkEditor *editor, AnimVec2 place, double reach, AnimTrackInfo *info);

/* A press with the editor's tool. NULL if it is on nothing, which clears the selection. Playback
 * waits for the drag, so that the art stays under the pointer. */
AnimMarkDrag *anim_mark_drag_begin (AnimMarkEditor *editor, AnimVec2 place, double reach);

/* With @constrain, a mark moves along one axis only, a new box is square, and an angle goes in
 * steps. */
void anim_mark_drag_update (AnimMarkDrag *drag, AnimVec2 place, gboolean constrain);

/* Where a pivot is being taken; off for other marks. The stage places the art by its pivot, so that
 * moves only when the drag ends. */
AnimMark anim_mark_drag_get_pivot (const AnimMarkDrag *drag);

/* Frees the drag. Unless @keep is set, all is as it was before. */
void anim_mark_drag_end (AnimMarkDrag *drag, gboolean keep);
