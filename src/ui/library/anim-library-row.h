/* One line of the library: a sprite's heading, or an animation or volume with its summary. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_LIBRARY_ROW (anim_library_row_get_type ())
G_DECLARE_FINAL_TYPE (AnimLibraryRow, anim_library_row, ANIM, LIBRARY_ROW, AnimPanel)

/* Shows whichever AnimItem @list_item has. */
void anim_library_row_follow (AnimLibraryRow *self, GtkListItem *list_item);
