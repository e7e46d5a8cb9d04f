/* The inspector's page for boxes, points, the pivot, frame data, events and mirroring. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_MARKS_PANEL (anim_marks_panel_get_type ())
G_DECLARE_FINAL_TYPE (AnimMarksPanel, anim_marks_panel, ANIM, MARKS_PANEL, AnimPanel)
