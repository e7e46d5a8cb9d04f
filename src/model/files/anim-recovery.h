/* Recovery files: unsaved work, kept in the user's data folder until it is saved or discarded.
 *
 * Whoever has an AnimRecovery holds a lock on a file beside it. The kernel drops that however the
 * program ends, and honours it between sandboxes, where process ids mean nothing. So a recovery
 * that can be locked is one that was left behind. All of this blocks. */

#pragma once

#include "document/anim-snapshot.h"
#include "io/anim-lock.h"

typedef struct
{
  char *file;

  /* What it holds. These are set only in one that was claimed. */
  char *title;
  gint64 time;      /* seconds since 1970 */
  GPtrArray *files; /* the AnimBlob that saving would have written, the document's own first */
  GPtrArray *known; /* as anim_disk_state_get_files() had them; none if it was never saved */

  GStrv previews;
  char *real_path; /* of the document, with links followed; or NULL */

  /*< private >*/
  char *lock_file;
  AnimLock *lock;
} AnimRecovery;

/* Has no file until it is first written. */
AnimRecovery *anim_recovery_new (void);

/* Lets go of it, and leaves its file to be claimed. */
void anim_recovery_free (AnimRecovery *recovery);

/* Removes its file, and frees it. */
void anim_recovery_discard (AnimRecovery *recovery);

gboolean anim_recovery_write (AnimRecovery *recovery,
                              const AnimSnapshot *snapshot,
                              const char *title,
                              const GPtrArray *known,
                              GError **error);

/* The recoveries that nobody holds, newest first: those of the document at @path, or with NULL all.
 * One whose work is on the disk after all is removed instead. The array owns them. */
GPtrArray *anim_recovery_claim (const char *path);

/* The file that its work belongs to, or NULL if it was never saved. */
const char *anim_recovery_get_path (const AnimRecovery *recovery);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimRecovery, anim_recovery_free)
