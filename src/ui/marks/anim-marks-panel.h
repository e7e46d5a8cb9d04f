/* The inspector's page for an animation's pivot, boxes and points. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_MARKS_PANEL (anim_marks_panel_get_type ())
G_DECLARE_FINAL_TYPE (AnimMarksPanel, anim_marks_panel, ANIM, MARKS_PANEL, AnimPanel)

/* Gives @page the sections of the @types, which end with 0, under a note that shows for a mirror.
 */
void anim_marks_page_fill (AnimPanel *page, const GType *types);
