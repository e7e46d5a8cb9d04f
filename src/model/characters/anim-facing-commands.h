/* Turning the animation on the stage, and undoable edits to its facings. Each does nothing when
 * there is no animation. */

#pragma once

#include "model/anim-session.h"

/* The ways that it can face, as AnimView, clockwise from north. It is empty with no animation. */
GArray *anim_facings_list (AnimSession *session);

/* The one of those that is nearest to @degrees. */
AnimBearing anim_facings_find_nearest (AnimSession *session, double degrees);

/* Turns to the next of them: clockwise for 1, and the other way for -1. */
void anim_facings_turn (AnimSession *session, int direction);

/* Adds a group that starts with the animation's own frames, and turns to it. */
void anim_facings_add (AnimSession *session, AnimBearing bearing);
void anim_facings_remove (AnimSession *session, AnimBearing bearing);

/* Sets a field of a group, as anim_record_set_field() does. */
gboolean anim_facings_set_field (AnimSession *session,
                                 AnimBearing bearing,
                                 const AnimField *field,
                                 const char *text,
                                 GError **error);

/* Inserts cels that show @frames in the facing on screen. In the others their frames are as far
 * from these as those of the cel before them. */
void anim_facings_insert_cels (AnimSession *session, int position, const int *frames, int count);
