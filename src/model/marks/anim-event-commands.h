/* Undoable edits to the events of the session's animation. An index is a place in
 * the original's list of events. */

#pragma once

#include "model/anim-session.h"

/* Returns the new event's index. */
int anim_session_add_event (AnimSession *self, int cel);

/* Fails for an empty name. */
gboolean anim_session_change_event (
    AnimSession *self, int index, const char *name, const char *text, GError **error);

/* Moves @count events from @index on to @cel. Returns where the last of them then is. */
int anim_session_move_events (AnimSession *self, int index, int count, int cel);

void anim_session_delete_events (AnimSession *self, int index, int count);
