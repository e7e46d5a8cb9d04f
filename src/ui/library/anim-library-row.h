/* One line of the library: a character or a sprite, which folds, or an animation, skin or volume.
 */

#pragma once

#include "model/library/anim-library-list.h"
#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_LIBRARY_ROW (anim_library_row_get_type ())
G_DECLARE_FINAL_TYPE (AnimLibraryRow, anim_library_row, ANIM, LIBRARY_ROW, AnimPanel)

/* It shows whichever of @rows @list_item has. */
GtkWidget *
anim_library_row_new (AnimSession *session, AnimLibraryList *rows, GtkListItem *list_item);

/* The row that shows the record @id, or NULL if it is far from view. */
GtkWidget *anim_library_row_find (GtkListView *list, AnimId id);

/* NULL while it shows none. */
const AnimRecord *anim_library_row_get_record (AnimLibraryRow *self);

/* The label that has the record's name. */
GtkWidget *anim_library_row_get_title (AnimLibraryRow *self);

/* Selects its record alone, unless that is among the selected already. */
void anim_library_row_include (AnimLibraryRow *self);
