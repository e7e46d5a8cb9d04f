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

/* In words, what the Box or Point tool would do where it takes hold of nothing, and in @other what
 * it would do with Ctrl, if that differs. NULL for the other tools. It keys the selected track
 * where that is off, or is a point with no key on the cel, and otherwise makes a new track. */
char *anim_mark_editor_describe_tool (AnimMarkEditor *editor, char **other);

/* What the tool would take hold of. @info is set unless that is nothing. */
AnimGrip
anim_mark_editor_pick (AnimMarkEditor *editor, AnimVec2 place, double reach, AnimTrackInfo *info);

/* Selects the mark at @place whatever the tool, and pauses on it. Returns whether there is one. */
gboolean anim_mark_editor_select_at (AnimMarkEditor *editor, AnimVec2 place, double reach);

/* A press with the editor's tool. NULL if it is on nothing, which clears the selection. Playback
 * waits for the drag, so that the art stays under the pointer. With @other, a tool takes hold of
 * nothing, and makes a new track if it would have keyed one, or the other way round. */
AnimMarkDrag *
anim_mark_drag_begin (AnimMarkEditor *editor, AnimVec2 place, double reach, gboolean other);

/* With @constrain, a mark moves along one axis only, a new box is square, and an angle goes in
 * steps. */
void anim_mark_drag_update (AnimMarkDrag *drag, AnimVec2 place, gboolean constrain);

/* Where a pivot is being taken; off for other marks. The stage places the art by its pivot, so that
 * moves only when the drag ends. */
AnimMark anim_mark_drag_get_pivot (const AnimMarkDrag *drag);

/* Frees the drag. Unless @keep is set, all is as it was before. */
void anim_mark_drag_end (AnimMarkDrag *drag, gboolean keep);
