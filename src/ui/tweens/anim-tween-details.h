/* The fields of the selected tween. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_TWEEN_DETAILS (anim_tween_details_get_type ())
G_DECLARE_FINAL_TYPE (AnimTweenDetails, anim_tween_details, ANIM, TWEEN_DETAILS, AnimPanel)
