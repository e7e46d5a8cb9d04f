/* Opening and closing popovers. */

#pragma once

#include <adwaita.h>

/* Calls @fill with @bin, whose child is a GtkMenuButton, each time that is about to pop up. The
 * popover's "show" signal comes too late, since it has asked for its old size by then. */
void anim_popup_fill_with (gpointer bin, GCallback fill);

/* Closes every popover that is open below @widget. */
void anim_popup_close_all (GtkWidget *widget);
