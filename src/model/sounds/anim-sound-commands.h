/* Undoable edits to sounds. Files are read in a job, and one that is no sound changes nothing. */

#pragma once

#include "model/anim-session.h"

/* Adds the NULL-terminated @paths as sounds named after their files, with an event for each on @cel
 * of the session's animation. */
void anim_session_add_sounds (AnimSession *self, int cel, const char *const *paths);

/* Gives the events called @name that sound, in the place of any other. */
void anim_session_set_sound (AnimSession *self, const char *name, const char *path);

/* The events stay. */
void anim_session_remove_sound (AnimSession *self, const char *name);
