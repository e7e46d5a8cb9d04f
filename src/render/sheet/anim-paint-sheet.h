/* The sheet view's picture: the art, its cells with their numbers, and what is picked. */

#pragma once

#include "document/characters/anim-frame-uses.h"
#include "document/characters/anim-lines.h"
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

  /* Each of these may be NULL, or of no size. */
  const AnimFrameUse *uses;
  AnimRect block;               /* the rectangle that is picked */
  const GPtrArray *lines;       /* of that */
  const AnimFacingOrder *order; /* that labels them */
  gboolean by_columns;
} AnimSheetScene;

void anim_paint_sheet (cairo_t *cr, const AnimTheme *theme, const AnimSheetScene *scene);

/* Underlines a frame of the current animation, and turns down the corner of one that none uses. */
void anim_paint_frame_use (cairo_t *cr,
                           const AnimTheme *theme,
                           AnimFrameUse use,
                           cairo_rectangle_t cell);
