/* One line of the library: a sprite's heading, or an animation or volume with its summary. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_LIBRARY_ROW (anim_library_row_get_type ())
G_DECLARE_FINAL_TYPE (AnimLibraryRow, anim_library_row, ANIM, LIBRARY_ROW, AnimPanel)

/* 0 shows nothing. */
void anim_library_row_show (AnimLibraryRow *self, AnimId id);
