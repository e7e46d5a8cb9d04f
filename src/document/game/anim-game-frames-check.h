/* The checks of which frames a game's animation comes to show. */

#pragma once

#include "document/anim-animation-check.h"

void
anim_game_check_frames (AnimCheck *check, const AnimAnimation *animation, const AnimGameType *type);
