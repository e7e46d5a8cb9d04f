/* A sample of what a grid would make of a sheet. */

#pragma once

#include "core/slicing/anim-sheet-grid.h"
#include "render/anim-paint.h"

/* Draws the first cells that aren't empty, apart and in a row, as many as fit in @size. @sheet is
 * art of one frame, which a @grid of no size leaves whole. */
void anim_paint_first_cells (
    cairo_t *cr, const AnimTheme *theme, const AnimArt *sheet, AnimSheetGrid grid, AnimSize size);
