/* Keeps the faults of a session's sounds true, as their files come, go and change.
 *
 * Signal "changed": the sounds or their files did, so what was loaded of them is out of date. */

#pragma once

#include "model/anim-session.h"

#define ANIM_TYPE_SOUND_WATCHER (anim_sound_watcher_get_type ())
G_DECLARE_FINAL_TYPE (AnimSoundWatcher, anim_sound_watcher, ANIM, SOUND_WATCHER, GObject)

AnimSoundWatcher *anim_sound_watcher_new (AnimSession *session);
