/* Finds what is wrong or surprising in an animation, and says in plain words what will play. */

#pragma once

#include "document/anim-diagnostic.h"

void anim_animation_check (AnimCheck *check, const AnimRecord *record);
