/* Filling a menu button's popover before it opens. Its "show" signal comes too late, since it has
 * asked for its old size by then. */

#pragma once

#include <adwaita.h>

/* Calls @fill with @bin, whose child is a GtkMenuButton, each time that is about to pop up. */
void anim_popup_fill_with (gpointer bin, GCallback fill);
