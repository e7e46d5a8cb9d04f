/* The window's actions "copy" and "cut", whose parameter is "records", "cels", "events" or "tween",
 * and "paste". */

#pragma once

#include "ui/window/anim-window.h"

void anim_clipboard_actions_install (AnimWindow *window);
