/* Doing something again whenever the files that it read change. */

#pragma once

#include "cli/anim-command.h"

/* Returns what it opened, or NULL if that failed. */
typedef AnimOpened *(*AnimWatchFunc) (const char *path, const AnimJob *job);

/* Calls @func now, and after each change to @path or its art, until the program is interrupted. */
void anim_export_watch (const char *path, AnimWatchFunc func);
