/* One page of the manual, as widgets. */

#pragma once

#include <gtk/gtk.h>

/* Pictures are relative to @file. A link activates "help.follow" with its address. */
GtkWidget *anim_help_page_new (GFile *file, const char *markdown);
