/* Running a session's targets, as jobs. They take their turns in the order that they were asked
 * for, and tell the user how they went.
 *
 * To have the user look at a target, these make it current and reveal its Output field. */

#pragma once

#include "document/anim-target.h"
#include "formats/anim-format.h"
#include "model/anim-session.h"

typedef struct
{
  const AnimTarget *failed; /* the first that was not exported, or NULL */
  const char *cause; /* NULL if it was cancelled, its folder is not trusted, or files are foreign */
  const GPtrArray *foreign; /* the paths of the foreign files that held targets back */
} AnimExported;

/* Returns whether it has shown the user what went wrong; if not, the session does. */
typedef gboolean (*AnimExportedFunc) (gpointer owner, const AnimExported *result);

/* Who waits for an export, and what the user has said to it. */
typedef struct
{
  gboolean keep_foreign; /* as for anim_export_write() */
  GCancellable *cancellable;
  AnimExportedFunc func;
  gpointer owner; /* a GObject; @func is called only if it is there at the end */
} AnimExportCall;

/* Runs the target @id, which accepts its folder; or with 0, all whose folders are trusted. @call
 * may be NULL. */
void anim_exports_run (AnimSession *session, AnimId id, const AnimExportCall *call);

/* Runs the OnSave targets of @saved, if it has any. A failure is only a passing message. */
void anim_exports_after_save (AnimSession *session, const AnimSnapshot *saved);

/* Exports with the default options, and keeps no target. */
void anim_exports_run_once (AnimSession *session,
                            const AnimFormat *format,
                            const char *folder,
                            const AnimExportCall *call);

/* Closing the window now would leave the exported files behind the project. */
gboolean anim_exports_are_running (AnimSession *session);
