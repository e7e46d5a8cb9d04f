/* The frames that are picked in the sheet view, in the order that they were picked. It works as a
 * selection in a list does: a rectangle or a run from an anchor to a cursor, after whatever was
 * kept. */

#pragma once

#include "render/sheet/anim-sheet-layout.h"

typedef enum
{
  ANIM_PICK_REPLACE, /* only this frame */
  ANIM_PICK_EXTEND,  /* the rectangle or run from the anchor now ends here */
  ANIM_PICK_RUN,     /* the same, but it is a run from now on, which wraps at the sheet's edge */
  ANIM_PICK_TOGGLE,  /* keep the rest, and add or take away this frame */
  ANIM_PICK_MOVE,    /* only the cursor moves */
} AnimPickMode;

typedef struct
{
  GArray *frames;   /* of int */
  GPtrArray *lines; /* the same frames: a rectangle's rows or columns, or else as one line */
  guint n_kept;     /* those before the current rectangle or run */
  int anchor, end;
  int cursor; /* the end, unless it has moved on alone */
  gboolean rectangle, by_columns;
} AnimFramePicks;

void anim_frame_picks_reset (AnimFramePicks *picks);
void anim_frame_picks_pick (AnimFramePicks *picks,
                            const AnimSheetLayout *layout,
                            int frame,
                            AnimPickMode mode);

/* Such as "19–25, 3". Only the first few runs are named. */
char *anim_frame_picks_describe (const AnimFramePicks *picks, int first_number);
