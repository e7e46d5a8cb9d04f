/* A sample of what a grid would make of a sheet. */

#pragma once

#include "core/slicing/anim-sheet-grid.h"
#include "render/anim-paint.h"

/* Draws cells apart and in a row, from the first that isn't empty, as many as fit in @size. @sheet
 * is art of one frame, which a @grid of no size leaves whole. */
void anim_paint_first_cells (
    cairo_t *cr, const AnimTheme *theme, const AnimArt *sheet, AnimSheetGrid grid, AnimSize size);

/* The same for @islands, an array of AnimRect. */
void anim_paint_first_islands (cairo_t *cr,
                               const AnimTheme *theme,
                               const AnimArt *sheet,
                               const GArray *islands,
                               AnimSize size);
