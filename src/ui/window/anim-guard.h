/* Looks after one window's unsaved work. It keeps the recovery, watches the disk, holds up logging
 * out, asks before closing or overwriting, and adds the actions that save: "save", "save-as", and
 * for scripts "save-to" (s). */

#pragma once

#include "model/files/anim-autosave.h"
#include "ui/window/anim-window.h"

#define ANIM_TYPE_GUARD (anim_guard_get_type ())
G_DECLARE_FINAL_TYPE (AnimGuard, anim_guard, ANIM, GUARD, GObject)

/* The window owns it, and drops it on closing, which discards the recovery. */
AnimGuard *anim_guard_new (AnimWindow *window);

/* NULL once the window has closed. */
AnimGuard *anim_window_get_guard (AnimWindow *window);

AnimAutosave *anim_guard_get_autosave (AnimGuard *self);

/* The user is logging out: asks about unsaved work, after making sure of its recovery. */
void anim_guard_query_end (AnimGuard *self);
