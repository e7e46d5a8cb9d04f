/* Distribute: spreads the durations of the selected cels, or of all, along an easing. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_DISTRIBUTE_BUTTON (anim_distribute_button_get_type ())
G_DECLARE_FINAL_TYPE (
    AnimDistributeButton, anim_distribute_button, ANIM, DISTRIBUTE_BUTTON, AnimPanel)
