/* Beside the sheet: the picked frames playing, the order of their facings, and the name that makes
 * them an animation. */

#pragma once

#include "ui/sheet/anim-sheet-canvas.h"

#define ANIM_TYPE_PICK_FORM (anim_pick_form_get_type ())
G_DECLARE_FINAL_TYPE (AnimPickForm, anim_pick_form, ANIM, PICK_FORM, AnimPanel)

GtkWidget *anim_pick_form_new (AnimSheetCanvas *sheet);
