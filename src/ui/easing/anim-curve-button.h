/* Saves the easing in hand under a name, and renames or deletes the curve that it follows. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_CURVE_BUTTON (anim_curve_button_get_type ())
G_DECLARE_FINAL_TYPE (AnimCurveButton, anim_curve_button, ANIM, CURVE_BUTTON, AnimPanel)
