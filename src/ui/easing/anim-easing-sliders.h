/* The numbers of the easing in hand as sliders, when it is a spring or steps. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_EASING_SLIDERS (anim_easing_sliders_get_type ())
G_DECLARE_FINAL_TYPE (AnimEasingSliders, anim_easing_sliders, ANIM, EASING_SLIDERS, AnimPanel)
