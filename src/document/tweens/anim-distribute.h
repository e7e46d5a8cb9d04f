/* Spreads the durations of some cels along an easing. */

#pragma once

#include "document/anim-snapshot.h"
#include "runtime/anim-easing.h"

/* Of n selected cels, cel i starts when the easing first reaches i/n, so an easing that starts
 * slowly lingers on the first. Their total is kept to the flick, and no cel is left with no time.
 * The arguments are as in anim-cels.h. */
void anim_cels_distribute (AnimDraft *draft,
                           AnimId id,
                           const gboolean *selected,
                           const AnimEasing *easing);
