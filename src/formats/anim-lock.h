/* The lock that is held by whoever reads a file, changes it and writes it back, so that two such
 * writers take turns. It holds between processes and between threads, and ends with its process. */

#pragma once

#include <glib.h>

typedef struct AnimLock AnimLock;

/* Waits for the lock of @path, which need not exist. It can't fail: where the folder is missing or
 * can't be written to, nothing is held, and it is the write that reports the cause. */
AnimLock *anim_lock_take (const char *path);
void anim_lock_release (AnimLock *lock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimLock, anim_lock_release)
