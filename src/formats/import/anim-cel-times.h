/* The durations that a file gives, as an animation's fields. */

#pragma once

#include "document/anim-animation.h"

/* Takes one positive time an entry. Equal times that make a whole frame rate become Fps, and any
 * others Durations. */
void anim_animation_set_times (AnimAnimation *animation, const double *milliseconds, int count);
