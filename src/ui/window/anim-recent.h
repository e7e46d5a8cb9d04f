/* The documents that were opened or saved lately, which the desktop keeps for all programs. */

#pragma once

#include <gtk/gtk.h>

void anim_recent_add (const char *path);

/* Up to @limit paths, newest first. Each is UTF-8, so that it can be an action's target. */
GStrv anim_recent_list (guint limit);

/* A menu section of them, which opens each with "win.open-path" and keeps itself up to date. */
GMenuModel *anim_recent_new_menu (void);
