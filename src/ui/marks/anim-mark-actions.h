/* The commands for marks, as the action group "marks" and as keys. */

#pragma once

#include <gtk/gtk.h>

#include "model/marks/anim-mark-commands.h"

/* Gives @widget and all inside it the actions. The widget must keep the session alive. */
void anim_mark_actions_attach (GtkWidget *widget, AnimMarkEditor *editor);

/* Acts on the selected track if @keyval is one of its keys, and returns whether it was. The arrows
 * are left to the caller. */
gboolean anim_mark_actions_take_key (AnimMarkEditor *editor, guint keyval, GdkModifierType state);
