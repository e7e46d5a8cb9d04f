/* The button that puts skins on and takes them off. It hides when none fits the animation. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_WARDROBE (anim_wardrobe_get_type ())
G_DECLARE_FINAL_TYPE (AnimWardrobe, anim_wardrobe, ANIM, WARDROBE, AnimPanel)
