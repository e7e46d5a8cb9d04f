/* Renaming down the library. One entry lies over the name of the selected row and moves on with the
 * selection, so the keyboard stays in it however the list scrolls and reuses its rows. */

#pragma once

#include "ui/library/anim-library-row.h"

#define ANIM_TYPE_LIBRARY_RENAME (anim_library_rename_get_type ())
G_DECLARE_FINAL_TYPE (AnimLibraryRename, anim_library_rename, ANIM, LIBRARY_RENAME, AnimPanel)

/* It belongs to @overlay, which holds @list, the view of @rows. */
AnimLibraryRename *anim_library_rename_new (AnimSession *session,
                                            AnimLibraryList *rows,
                                            GtkListView *list,
                                            GtkOverlay *overlay);

/* Something must be selected. */
void anim_library_rename_start (AnimLibraryRename *self);
