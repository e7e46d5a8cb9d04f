/* Gives Play mode the keyboard, wherever the focus is in the window, unless that is a field or a
 * popover. A control that the focus was moved to by the keyboard keeps all keys but the moves'. */

#pragma once

#include <gtk/gtk.h>

#include "model/play/anim-play-mode.h"

/* Also adds the actions "play-mode" and "new-take". */
void anim_play_keys_install (GtkApplicationWindow *window, AnimPlayMode *mode);
