/* The frames that are picked in the sheet view, in the order that they were picked. It works as a
 * selection in a list does: a run from an anchor to a cursor, after whatever was kept. */

#pragma once

#include "render/sheet/anim-sheet-layout.h"

typedef enum
{
  ANIM_PICK_REPLACE, /* only this frame */
  ANIM_PICK_EXTEND,  /* the run from the anchor now ends here */
  ANIM_PICK_TOGGLE,  /* keep the rest, and add or take away this frame */
  ANIM_PICK_MOVE,    /* only the cursor moves */
} AnimPickMode;

typedef struct
{
  GArray *frames; /* of int */
  guint n_kept;   /* those before the current run */
  int anchor, cursor;
  gboolean by_columns;
} AnimFramePicks;

void anim_frame_picks_reset (AnimFramePicks *picks);
void anim_frame_picks_pick (AnimFramePicks *picks,
                            const AnimSheetLayout *layout,
                            int frame,
                            AnimPickMode mode);

/* Such as "19–25, 3". Only the first few runs are named. */
char *anim_frame_picks_describe (const AnimFramePicks *picks, int first_number);
