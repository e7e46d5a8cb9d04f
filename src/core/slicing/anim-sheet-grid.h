/* A grid of equal cells on a sheet, and a guess at the one that a sheet was drawn on. */

#pragma once

#include "core/anim-image.h"

typedef struct
{
  int width, height; /* of a cell */
  int margin;        /* before the first cell, across and down */
  int spacing;       /* between cells */
} AnimSheetGrid;

/* Finds the grid from the pixels alone. Fails when nothing suggests two cells or more. */
gboolean anim_sheet_grid_guess (const AnimImage *image, AnimSheetGrid *grid);
