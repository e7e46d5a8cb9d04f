/* Opening, importing, saving and exporting for a session: each runs as a job, and tells the user
 * how it went. A failure leaves the project as it was. */

#pragma once

#include "formats/anim-format.h"
#include "model/anim-session.h"

/* Replaces the session's project. A @template, such as the sample, opens without its path, so
 * that saving asks for one. */
void anim_files_open (AnimSession *session, const char *path, gboolean template);

/* Adds the art at the NULL-terminated @paths, as one step. */
void anim_files_import (AnimSession *session, const char *const *paths);

/* The floating @then, which may be NULL, is called if the project was saved. */
void anim_files_save (AnimSession *session, const char *path, GClosure *then);

void anim_files_export (AnimSession *session, const AnimFormat *format, const char *folder);
