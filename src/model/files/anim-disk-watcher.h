/* Follows changes that other programs make to a session's project file, for as long as it lives.
 *
 * A project without edits is read again. One with edits stays, and its origin reports a conflict.
 * If the file is gone or makes no sense, the project stays too, and counts as unsaved. */

#pragma once

#include "model/anim-session.h"

#define ANIM_TYPE_DISK_WATCHER (anim_disk_watcher_get_type ())
G_DECLARE_FINAL_TYPE (AnimDiskWatcher, anim_disk_watcher, ANIM, DISK_WATCHER, GObject)

AnimDiskWatcher *anim_disk_watcher_new (AnimSession *session);

/* Looks at the disk now. Network folders report no changes of their own accord. */
void anim_disk_watcher_check (AnimDiskWatcher *self);

/* Takes the disk's version even if there are edits, and offers to undo that. */
void anim_disk_watcher_reload (AnimDiskWatcher *self);
