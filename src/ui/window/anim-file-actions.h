/* A window's actions for files: open, import, save, export and closing with unsaved work. Each that
 * asks for a file also has a form that takes the path, for scripts: "open-path" (s),
 * "save-to" (s) and "export-to" (ss: the format's id, then the folder). */

#pragma once

#include "ui/window/anim-window.h"

void anim_file_actions_install (AnimWindow *window);

/* Imports the art among the NULL-terminated @paths, and opens each project: in @window if that is
 * still empty, and otherwise in a new one. */
void anim_file_actions_take (gpointer window, const char *const *paths);
