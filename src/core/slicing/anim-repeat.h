/* Finding a grid by how a sheet's ink repeats. It needs no clear line between the cells, so it
 * works where drawings touch, stray over a seam, or are a few specks each. */

#pragma once

#include "core/slicing/anim-profile.h"
#include "core/slicing/anim-sheet-grid.h"

#define ANIM_SMALLEST_CELL 6

/* The likeliest grids that have no gutters and cover the sheet with two cells or more. */
AnimGridGuess anim_repeat_guess (const AnimProfile *x, const AnimProfile *y);
