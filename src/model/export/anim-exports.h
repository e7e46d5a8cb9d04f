/* Running a session's targets, as jobs. They take their turns in the order that they were asked
 * for, and tell the user how they went.
 *
 * To have the user look at a target, these make it current and reveal its Output field. */

#pragma once

#include "formats/anim-format.h"
#include "model/anim-session.h"

/* @failed is the first target that was not exported, with the @cause; or 0 and NULL. There is no
 * cause if it was cancelled, or its folder is not trusted. */
typedef void (*AnimExportedFunc) (gpointer owner, AnimId failed, const char *cause);

/* Runs the target @id, which accepts its folder; or with 0, all whose folders are trusted. If
 * @owner, a GObject, is there at the end, a failure goes to @func and not to the session. */
void anim_exports_run (AnimSession *session,
                       AnimId id,
                       GCancellable *cancellable,
                       AnimExportedFunc func,
                       gpointer owner);

/* Runs the OnSave targets of @saved, if it has any. A failure is only a passing message. */
void anim_exports_after_save (AnimSession *session, const AnimSnapshot *saved);

/* Exports with the default options, and keeps no target. */
void anim_exports_run_once (AnimSession *session, const AnimFormat *format, const char *folder);

/* Closing the window now would leave the exported files behind the project. */
gboolean anim_exports_are_running (AnimSession *session);
