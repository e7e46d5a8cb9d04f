/* Sessions for the tests of the model. */

#pragma once

#include "model/anim-session.h"

/* On the project that marked_snapshot_new() makes of @lines. */
AnimSession *sessions_open (const char *lines);

/* The animation of that name, or else a record of any kind. */
AnimId sessions_find (AnimSession *session, const char *name);

/* Sets an animation's key, as one edit. */
void sessions_set (AnimSession *session, const char *animation, const char *key, const char *text);

/* One of the commands, field edits, renames and drags that a user could make next. */
void sessions_edit_randomly (AnimSession *session, GRand *rand);

/* Runs the main loop until every job is done. */
void sessions_wait (AnimSession *session);

/* Adds one to @count each time @signal is emitted. */
void sessions_count (gpointer object, const char *signal, int *count);
