/* Reloads a session's sprites and models when their files change, for as long as it lives.
 *
 * It waits until the files have been quiet for a moment. Art that then can't be read is taken for
 * half written: the project keeps what it has, and the user is told only if it stays so. */

#pragma once

#include "model/anim-session.h"

#define ANIM_TYPE_ART_WATCHER (anim_art_watcher_get_type ())
G_DECLARE_FINAL_TYPE (AnimArtWatcher, anim_art_watcher, ANIM, ART_WATCHER, GObject)

AnimArtWatcher *anim_art_watcher_new (AnimSession *session);
