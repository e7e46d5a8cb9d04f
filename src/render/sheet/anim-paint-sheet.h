/* The sheet view's picture: the art, its cells with their numbers, and what is picked. */

#pragma once

#include "render/anim-paint.h"
#include "render/sheet/anim-sheet-layout.h"

typedef struct
{
  const AnimSheetLayout *layout;
  double origin_x, origin_y, zoom; /* art at (x, y) is drawn at origin + (x, y) × zoom */
  int first_number;
  const GArray *picked; /* of int */
  int cursor;           /* the keyboard's frame, or -1 */
  gboolean has_handle;  /* at the far corner of the first cell, for sizing the grid */
} AnimSheetScene;

void anim_paint_sheet (cairo_t *cr, const AnimTheme *theme, const AnimSheetScene *scene);
