/* Keeps the art of a game's animations in step with their keys, the settings and the files, for as
 * long as it lives. That is no edit: it leaves no step to undo, and nothing to save. */

#pragma once

#include "model/anim-session.h"

#define ANIM_TYPE_WESTWOOD_WATCHER (anim_westwood_watcher_get_type ())
G_DECLARE_FINAL_TYPE (AnimWestwoodWatcher, anim_westwood_watcher, ANIM, WESTWOOD_WATCHER, GObject)

/* Changed files are read once they have been quiet for @quiet_ms. */
AnimWestwoodWatcher *anim_westwood_watcher_new (AnimSession *session, guint quiet_ms);
