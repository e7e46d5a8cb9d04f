/* A document that a job has read, on its way into a session. */

#pragma once

#include "formats/anim-open.h"
#include "model/anim-session.h"

typedef struct
{
  AnimOpened *opened;
  AnimSnapshot *unfollowed; /* with its animations as they were saved */
  GPtrArray *notes;
  char *real_path; /* of its file, with links followed; NULL if it has none */
} AnimLoaded;

/* Blocks. @overlay, a list of AnimBlob or NULL, is read in place of those files on the disk.
 * @settings are as for anim_open_with_settings(). */
AnimLoaded *anim_loaded_new (const char *path,
                             const GPtrArray *overlay,
                             const char *const *settings,
                             GCancellable *cancellable,
                             GError **error);
void anim_loaded_free (AnimLoaded *loaded);

/* Replaces the session's project, and tells the user what there is to tell. A @template has no
 * path, so that saving asks for one. */
void anim_loaded_show (const AnimLoaded *loaded, AnimSession *session, gboolean template);

/* Makes a newer version of the open document one step. @merged, unless it is NULL, is that version
 * with the user's edits. */
void
anim_loaded_show_again (const AnimLoaded *loaded, const AnimLoaded *merged, AnimSession *session);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimLoaded, anim_loaded_free)
