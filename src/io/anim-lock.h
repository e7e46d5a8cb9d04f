/* The lock that is held by whoever reads a file, changes it and writes it back, so that two such
 * writers take turns. It holds between processes and between threads, and ends with its process. */

#pragma once

#include <glib.h>

typedef struct AnimLock AnimLock;

/* Waits for the lock of @path, which need not exist. Where the folder is missing or can't be
 * written to, it returns NULL, and the caller should go on: it is the write that reports the cause.
 */
AnimLock *anim_lock_take (const char *path);

/* A lock that is the file @path itself, which is there for as long as it is held. NULL if that
 * can't be made, or if another holds it and @wait is FALSE. */
AnimLock *anim_lock_take_file (const char *path, gboolean wait);

/* @lock may be NULL. */
void anim_lock_release (AnimLock *lock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimLock, anim_lock_release)
