/* The view in which a sprite's frames are picked and made into animations.
 *
 * Actions: "sheet.add" uses the picked frames; "sheet.rows" and "sheet.columns"
 * make an animation of each. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_SHEET_VIEW (anim_sheet_view_get_type ())
G_DECLARE_FINAL_TYPE (AnimSheetView, anim_sheet_view, ANIM, SHEET_VIEW, AnimPanel)
