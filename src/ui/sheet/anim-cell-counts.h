/* The selected sprite's grid as so many columns and rows, which is the other way to size it. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_CELL_COUNTS (anim_cell_counts_get_type ())
G_DECLARE_FINAL_TYPE (AnimCellCounts, anim_cell_counts, ANIM, CELL_COUNTS, AnimPanel)
