/* Where a sprite's frames are in the sheet view: on their sheet, or laid out in rows when the
 * sprite is not one. Places are in pixels of art. */

#pragma once

#include "document/anim-sprite.h"

typedef struct
{
  AnimRect area;
  int row;
  gboolean empty; /* only ever on a sheet */
} AnimSheetCell;

typedef struct
{
  AnimArt *art;     /* NULL when there are no frames */
  AnimArt *sheet;   /* the sprite's, or NULL */
  AnimArt *picture; /* under the cells: the sheet, recoloured */
  AnimRect bounds;
  AnimRect crop; /* in rows, the part of the canvas that each cell shows */
  int columns;   /* 0 for islands, whose rows differ */
  int n_cells;   /* one a frame */
  AnimSheetCell cells[];
} AnimSheetLayout;

/* @sprite may be NULL. */
AnimSheetLayout *anim_sheet_layout_new (const AnimSprite *sprite);
void anim_sheet_layout_free (AnimSheetLayout *layout);

/* The frame at or nearest to a place, and whether the place is in it. -1 if there are none. */
int anim_sheet_layout_find (const AnimSheetLayout *layout, double x, double y, gboolean *inside);

/* The frame above (-1) or below (1) @frame, or @frame itself at the edge. */
int anim_sheet_layout_step_row (const AnimSheetLayout *layout, int frame, int direction);

/* The frames from one to another, either way, as an array of int: along the rows, or with
 * @by_columns down the columns, if there are any. */
GArray *
anim_sheet_layout_get_run (const AnimSheetLayout *layout, int from, int to, gboolean by_columns);

/* The frames of each row or column, as arrays of int, less the empty ones at its end. */
GPtrArray *anim_sheet_layout_get_lines (const AnimSheetLayout *layout, gboolean by_columns);

/* The same for the rectangle between two frames. A single line runs from the one to the other, and
 * a rectangle with nothing drawn in it keeps its frames. */
GPtrArray *
anim_sheet_layout_get_block (const AnimSheetLayout *layout, int from, int to, gboolean by_columns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimSheetLayout, anim_sheet_layout_free)
