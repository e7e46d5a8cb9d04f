/* The inspector's tab for the keys by which a game finds and draws an animation's image. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_GAME_DRAWING (anim_game_drawing_get_type ())
G_DECLARE_FINAL_TYPE (AnimGameDrawing, anim_game_drawing, ANIM, GAME_DRAWING, AnimPanel)
