/* Follows changes that other programs make to a session's project file, for as long as it lives.
 *
 * The new version is one step that can be undone. Unsaved edits are merged into it, and where both
 * changed one thing, the project stays as it is, and the disk state reports a conflict.
 * If the file is gone or makes no sense, the project stays too, and counts as unsaved. */

#pragma once

#include "formats/merge/anim-merge.h"
#include "model/files/anim-disk-state.h"

#define ANIM_TYPE_DISK_WATCHER (anim_disk_watcher_get_type ())
G_DECLARE_FINAL_TYPE (AnimDiskWatcher, anim_disk_watcher, ANIM, DISK_WATCHER, GObject)

AnimDiskWatcher *anim_disk_watcher_new (AnimSession *session);

/* Looks at the disk now. Network folders report no changes of their own accord. */
void anim_disk_watcher_check (AnimDiskWatcher *self);

/* Merges with the user's answer to @conflict, and goes on with its save. If the disk has changed
 * again, the answer doesn't count. */
void anim_disk_watcher_resolve (AnimDiskWatcher *self,
                                const AnimConflict *conflict,
                                AnimMergeSide winner);
