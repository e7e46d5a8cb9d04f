/* The tracks and the events of the animation that is being edited, as lists that follow the editor.
 */

#pragma once

#include "model/anim-list.h"
#include "model/marks/anim-mark-editor.h"

/* Of AnimTrackItem, in the order of anim_marks_get_nth(): "name", "kind", "color", and "summary",
 * which is of the mark on the editor's cel. */
AnimList *anim_mark_editor_list_tracks (AnimMarkEditor *self);

/* Of AnimEventItem, in the original's order: "cel", as the window numbers it, "name" and "text". */
AnimList *anim_mark_editor_list_events (AnimMarkEditor *self);
