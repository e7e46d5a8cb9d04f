/* Shows the installed manual, so that help needs neither a browser nor the network. */

#pragma once

#include <adwaita.h>

#define ANIM_TYPE_HELP_WINDOW (anim_help_window_get_type ())
G_DECLARE_FINAL_TYPE (AnimHelpWindow, anim_help_window, ANIM, HELP_WINDOW, AdwWindow)

/* Raises the application's help window, or opens one at the manual's contents. It turns to @page,
 * such as "targets/css.md", unless that is NULL. */
void anim_help_window_show_page (GtkApplication *application, const char *page);
