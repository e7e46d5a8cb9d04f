/* The session's selection as a GtkSelectionModel, over a list of its project's items. It shows all
 * that is selected, and choosing a row selects that record alone. */

#pragma once

#include <gtk/gtk.h>

#include "model/anim-session.h"

#define ANIM_TYPE_SELECTION_MODEL (anim_selection_model_get_type ())
G_DECLARE_FINAL_TYPE (AnimSelectionModel, anim_selection_model, ANIM, SELECTION_MODEL, GObject)

/* It keeps a reference to each. */
GtkSelectionModel *anim_selection_model_new (AnimSession *session, GListModel *items);
