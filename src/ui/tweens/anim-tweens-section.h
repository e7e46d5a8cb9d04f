/* The inspector's outline of an animation's tweens, over the fields of the selected one. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_TWEENS_SECTION (anim_tweens_section_get_type ())
G_DECLARE_FINAL_TYPE (AnimTweensSection, anim_tweens_section, ANIM, TWEENS_SECTION, AnimPanel)
