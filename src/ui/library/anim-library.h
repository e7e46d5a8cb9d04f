/* The pane that lists the project's characters, sprites, animations and volumes, and searches them.
 */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_LIBRARY (anim_library_get_type ())
G_DECLARE_FINAL_TYPE (AnimLibrary, anim_library, ANIM, LIBRARY, AnimPanel)

void anim_library_search (AnimLibrary *self);

/* Starts renaming in the list, from the selected row on. Returns FALSE unless the library has the
 * keyboard, and shows that row. */
gboolean anim_library_rename (AnimLibrary *self);
