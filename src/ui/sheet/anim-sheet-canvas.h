/* The sheet of the session's sprite, on which the pointer and the keys pick frames and size the
 * grid.
 *
 * Property "marked", read-only: whether frames are marked by their use.
 * Signal "picked": other frames are picked, or the cells are others.
 * Signal "activated": the user dragged over frames, or pressed Enter on them. */

#pragma once

#include "document/characters/anim-lines.h"
#include "ui/sheet/anim-frame-picks.h"
#include "ui/widgets/anim-canvas.h"
#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_SHEET_CANVAS (anim_sheet_canvas_get_type ())
G_DECLARE_FINAL_TYPE (AnimSheetCanvas, anim_sheet_canvas, ANIM, SHEET_CANVAS, AnimPanel)

AnimCanvas *anim_sheet_canvas_get_canvas (AnimSheetCanvas *self);

/* Both are valid until the next "picked". */
const AnimSheetLayout *anim_sheet_canvas_get_layout (AnimSheetCanvas *self);
const AnimFramePicks *anim_sheet_canvas_get_picks (AnimSheetCanvas *self);

void anim_sheet_canvas_unpick (AnimSheetCanvas *self);

/* Whether frames are read down the columns, and not along the rows. */
void anim_sheet_canvas_set_by_columns (AnimSheetCanvas *self, gboolean by_columns);

/* Labels the picked lines with their facings, unless @order is NULL. */
void anim_sheet_canvas_show_order (AnimSheetCanvas *self, const AnimFacingOrder *order);
