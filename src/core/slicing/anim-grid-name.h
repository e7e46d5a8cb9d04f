/* The grid that a sheet's name gives: run_strip8.png, hero_32x48.png or smoke_4x4.png. */

#pragma once

#include "core/slicing/anim-sheet-grid.h"

/* The count is 0 if @name gives no grid that fits @sheet. @seen is the guess from the pixels, which
 * tells a cell's size from the numbers of columns and rows. */
AnimGridGuess
anim_grid_name_read (const char *name, const AnimImage *sheet, const AnimGridGuess *seen);
