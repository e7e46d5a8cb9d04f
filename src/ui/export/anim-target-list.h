/* The targets as the rows of a list box. */

#pragma once

#include <gtk/gtk.h>

#include "model/anim-session.h"

/* Gives @list a row for each target, from now on. */
void anim_target_list_bind (GtkListBox *list, AnimSession *session);

/* Selects the row of the target @id. */
void anim_target_list_select (GtkListBox *list, AnimId id);

AnimId anim_target_list_get_id (GtkListBoxRow *row);
