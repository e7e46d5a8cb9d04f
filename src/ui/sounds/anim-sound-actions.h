/* A window's sounds: its speaker, and the actions "mute", "add-sound", and, with an event's name,
 * "hear-sound", "choose-sound" and "remove-sound". */

#pragma once

#include "ui/window/anim-window.h"

void anim_sound_actions_install (AnimWindow *window);

/* If all the dropped @paths are named like audio, adds them to the cel at that place in the window,
 * or away from the strip and the timeline to the cel on screen. Returns whether they are. */
gboolean
anim_sound_actions_take_drop (AnimWindow *window, const char *const *paths, double x, double y);
