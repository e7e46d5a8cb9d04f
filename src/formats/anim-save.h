/* Saving a project, or a game's INI. It blocks, and may be done on any thread. */

#pragma once

#include "document/anim-snapshot.h"
#include "io/anim-lock.h"
#include "io/anim-writer.h"

/* Waits for the lock of the document at @path. Take it before reading what is to be changed, and
 * hold it until that is saved. */
AnimLock *anim_save_lock (const char *path);

/* The AnimBlob that saving to @path would leave on the disk, as in AnimOpened.files. A snapshot
 * that was opened from an INI is saved as one, unless @path has the suffix of a project. */
GPtrArray *anim_save_format (const AnimSnapshot *snapshot, const char *path, GError **error);

gboolean
anim_save (const AnimSnapshot *snapshot, const char *path, const AnimJob *job, GError **error);
