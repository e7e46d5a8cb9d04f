/* Opening a project, or anything that can be imported, and saving a project. Both block, and may
 * be done on any thread. */

#pragma once

#include "formats/anim-import.h"

#define ANIM_PROJECT_SUFFIX ".animproj"

typedef struct
{
  AnimSnapshot *snapshot;
  AnimSnapshot *as_saved; /* a project's records before they followed changed art; or NULL */
  gboolean is_project;    /* otherwise it was imported, and has no file to be saved to yet */
} AnimOpened;

/* A project opens even if its art doesn't: the reason is in the sprite's read_error. @options is
 * for importing, as in anim_import_new(). @notes, which may be NULL, gets an AnimDiagnostic for
 * each thing to tell the user, and for every faulty line of a project that can't be opened. */
AnimOpened *anim_open (const char *path,
                       const AnimSprite *options,
                       GPtrArray *notes,
                       const AnimJob *job,
                       GError **error);
void anim_opened_free (AnimOpened *opened);

gboolean
anim_save (const AnimSnapshot *snapshot, const char *path, const AnimJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimOpened, anim_opened_free)
