/* The inspector's tab for the keys by which a game plays an animation. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_GAME_PLAYBACK (anim_game_playback_get_type ())
G_DECLARE_FINAL_TYPE (AnimGamePlayback, anim_game_playback, ANIM, GAME_PLAYBACK, AnimPanel)
