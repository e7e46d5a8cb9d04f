/* A window's actions that open and import, and its drop target. For scripts, "open-path" (s) does
 * what dropping that file would. */

#pragma once

#include "ui/window/anim-window.h"

void anim_file_actions_install (AnimWindow *window);

/* Imports the art among the NULL-terminated @paths, and opens each document that has no window yet:
 * in @window if that is blank, and otherwise in a new one. */
void anim_file_actions_take (gpointer window, const char *const *paths);
