/* A grid of equal cells on a sheet, and a guess at the one that a sheet was drawn on. */

#pragma once

#include "core/anim-image.h"

typedef struct
{
  int width, height; /* of a cell */
  int margin;        /* before the first cell, across and down */
  int spacing;       /* between cells */
} AnimSheetGrid;

#define ANIM_MAX_GRID_GUESSES 4

/* The grids that a sheet may have been drawn on, the likeliest first. */
typedef struct
{
  AnimSheetGrid grids[ANIM_MAX_GRID_GUESSES];
  int count;
  gboolean sure; /* of the first */
} AnimGridGuess;

/* Guesses from the pixels alone. The count is 0 when nothing suggests two cells or more. */
AnimGridGuess anim_sheet_grid_guess (const AnimImage *image);

gboolean anim_grid_guess_has (const AnimGridGuess *guess, AnimSheetGrid grid);

/* Adds @grid as the least likely, unless it is there already or there is no room. */
void anim_grid_guess_add (AnimGridGuess *guess, AnimSheetGrid grid);

/* Whether the seams of @grid cut through little of the drawings on @image. */
gboolean anim_sheet_grid_suits (AnimSheetGrid grid, const AnimImage *image);

/* How many cells, of that side, fit in a sheet's @length. */
static inline int
anim_sheet_grid_count (AnimSheetGrid grid, int side, int length)
{
  return (length - grid.margin + grid.spacing) / (side + grid.spacing);
}

static inline AnimRect
anim_sheet_grid_get_cell (AnimSheetGrid grid, int column, int row)
{
  return (AnimRect){ grid.margin + column * (grid.width + grid.spacing),
                     grid.margin + row * (grid.height + grid.spacing), grid.width, grid.height };
}

static inline gboolean
anim_sheet_grid_equal (AnimSheetGrid a, AnimSheetGrid b)
{
  return a.width == b.width && a.height == b.height && a.margin == b.margin &&
         a.spacing == b.spacing;
}
