/* The inspector's tab for the game that is being previewed: its rules, speed and folder. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_GAME_SETTINGS (anim_game_settings_get_type ())
G_DECLARE_FINAL_TYPE (AnimGameSettings, anim_game_settings, ANIM, GAME_SETTINGS, AnimPanel)
