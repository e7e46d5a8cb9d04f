/* The targets as the rows of a list box. */

#pragma once

#include <gtk/gtk.h>

#include "model/anim-session.h"

/* Gives @list a row for each target, and selects the current one's. Rows are used again, so the
 * keyboard keeps its place. */
void anim_target_list_fill (GtkListBox *list, AnimSession *session);

AnimId anim_target_list_get_id (GtkListBoxRow *row);
