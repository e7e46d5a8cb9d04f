/* The header's count of problems. It opens their list, whose rows jump to their fields. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_PROBLEMS_BUTTON (anim_problems_button_get_type ())
G_DECLARE_FINAL_TYPE (AnimProblemsButton, anim_problems_button, ANIM, PROBLEMS_BUTTON, AnimPanel)
