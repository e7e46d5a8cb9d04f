/* The palette of the selected sprite, or of those that the selected skin draws, in which each
 * colour can be swapped for another. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_RECOLOR_SECTION (anim_recolor_section_get_type ())
G_DECLARE_FINAL_TYPE (AnimRecolorSection, anim_recolor_section, ANIM, RECOLOR_SECTION, AnimPanel)
