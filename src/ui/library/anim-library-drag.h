/* Dragging the library's rows to other places, and into and out of characters. */

#pragma once

#include "ui/library/anim-library-row.h"

/* Lets @row be dragged, and take what is dropped on it. */
void anim_library_drag_attach (AnimLibraryRow *row);

/* Scrolls @list while anything is dragged near its top or bottom. */
void anim_library_drag_scroll (GtkListView *list);
