/* The session's selection as a GtkSelectionModel, over the library's rows. What is chosen together
 * is all of one kind, that of the first, and something always stays selected. */

#pragma once

#include <gtk/gtk.h>

#include "model/library/anim-library-list.h"

#define ANIM_TYPE_SELECTION_MODEL (anim_selection_model_get_type ())
G_DECLARE_FINAL_TYPE (AnimSelectionModel, anim_selection_model, ANIM, SELECTION_MODEL, GObject)

/* It keeps a reference to each. */
GtkSelectionModel *anim_selection_model_new (AnimSession *session, AnimLibraryList *items);
