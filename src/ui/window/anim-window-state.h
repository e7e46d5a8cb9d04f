/* A new window starts with the size and the panes of the one that was closed last. */

#pragma once

#include "ui/window/anim-workspace.h"

/* Before the window is shown. */
void anim_window_state_restore (GtkWindow *window, AnimWorkspace *workspace);

/* While it still is. */
void anim_window_state_save (GtkWindow *window, AnimWorkspace *workspace);
