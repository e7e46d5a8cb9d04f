/* The dial that turns the animation on the stage. It hides when there is nothing to turn. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_COMPASS (anim_compass_get_type ())
G_DECLARE_FINAL_TYPE (AnimCompass, anim_compass, ANIM, COMPASS, AnimPanel)
