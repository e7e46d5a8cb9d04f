/* The shortcuts window, which is made from the tables of keys. */

#pragma once

#include "ui/widgets/anim-keys.h"

/* Every table, in the order that their lines are shown in. It ends with NULL. */
extern const AnimShortcut *const anim_key_tables[];

GtkWindow *anim_shortcuts_window_new (void);
