/* The edits that act on a session's selection. Each is one undoable step, and does nothing when
 * there is nothing for it to act on. */

#pragma once

#include "document/anim-arrange.h"
#include "model/anim-session.h"

/* These leave the new records selected, and ask the user to name one that is alone. A new animation
 * joins the current character, and a new character takes in the selected animations that have none
 * if there are several. */
void anim_commands_new_animation (AnimSession *session);
void anim_commands_new_character (AnimSession *session);
void anim_commands_new_volume (AnimSession *session);
void anim_commands_duplicate_record (AnimSession *session);

/* Adds a mirror of the session's animation, which it must have, and selects it. What follows the
 * original follows it too, mirrored where the project has such a mirror. */
void anim_commands_new_mirror (AnimSession *session);

/* A character or a sprite takes what is listed under it. */
void anim_commands_delete_record (AnimSession *session);

/* Gives a record another name within its character. */
gboolean anim_commands_rename (AnimSession *session, AnimId id, const char *name, GError **error);

/* Moves the selected records to @place, or a row up (@step -1) or down (1). */
void anim_commands_move_records (AnimSession *session, AnimSpot place);
void anim_commands_nudge_records (AnimSession *session, int step);

/* Applies the fix of one of the project's present problems, which must have one. */
void anim_commands_fix (AnimSession *session, const AnimDiagnostic *problem, const AnimFix *fix);

/* Selects the cel on screen if no cel is selected. Returns whether one is then. If another
 * animation is on screen, it tells the user. */
gboolean anim_commands_ensure_cels (AnimSession *session);

/* These act on the selected cels, or else on the one on screen. */
void anim_commands_duplicate_cels (AnimSession *session);
void anim_commands_delete_cels (AnimSession *session);
void anim_commands_loop_cels (AnimSession *session);

/* Gives the session's animation @bounds, which are cels of the facing on show. */
void anim_commands_set_bounds (AnimSession *session, AnimDraft *draft, AnimBounds bounds);
void anim_commands_move_cels (AnimSession *session, int gap);
void anim_commands_nudge_cels (AnimSession *session, int direction);
void anim_commands_time_cels (AnimSession *session, AnimDuration duration);

/* Turns to one of the session's views, and selects something that it can show. */
void anim_commands_show_view (AnimSession *session, const char *view);
