/* The window's keys that a text field must be able to keep for itself. They are handled after the
 * focused widget has passed them by, and never while a field has the focus. */

#pragma once

#include "ui/window/anim-window.h"

void anim_window_keys_install (AnimWindow *window);
