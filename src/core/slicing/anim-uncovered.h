/* Art that a grid leaves out. */

#pragma once

#include "core/slicing/anim-sheet-grid.h"

/* How many pixels of art lie in no cell. Ruled lines and repeated edges in the gutters are not art,
 * nor is padding in the colour of an opaque sheet's ground. */
int anim_count_uncovered (const AnimImage *sheet, AnimSheetGrid grid);
