/* What a game does with an animation's keys that its author is unlikely to want. */

#pragma once

#include "document/anim-animation-check.h"

void anim_game_check (AnimCheck *check, const AnimAnimation *animation);
