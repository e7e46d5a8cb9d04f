/* The commands for marks, as the action group "marks" and as anim_mark_keys. */

#pragma once

#include <gtk/gtk.h>

#include "model/marks/anim-mark-commands.h"

/* Gives @widget and all inside it the actions. The widget must keep the session alive. */
void anim_mark_actions_attach (GtkWidget *widget, AnimMarkEditor *editor);

/* The parts of the selected track's context menu: the @usual ones, or fewer for the pivot, which
 * has no name, and for a character's box, which has no keys. */
const char *anim_mark_actions_choose_menu (AnimMarkEditor *editor, const char *usual);
