/* The commands for marks, as the action group "marks" and as anim_mark_keys. */

#pragma once

#include <gtk/gtk.h>

#include "model/marks/anim-mark-commands.h"

/* Gives @widget and all inside it the actions. The widget must keep the session alive. */
void anim_mark_actions_attach (GtkWidget *widget, AnimMarkEditor *editor);
