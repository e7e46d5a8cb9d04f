/* The transport's mute button, which shows once the project has a sound. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_MUTE_BUTTON (anim_mute_button_get_type ())
G_DECLARE_FINAL_TYPE (AnimMuteButton, anim_mute_button, ANIM, MUTE_BUTTON, AnimPanel)
