/* Art tools keep whole milliseconds, so 5 ticks at 60 a second arrive as 83 ms, and drift. This
 * finds such durations and puts the ticks back. It is only ever done when the user asks. */

#pragma once

#include "document/anim-snapshot.h"

/* One duration that would change, as an example to show. */
typedef struct
{
  int ms, ticks;
} AnimTickOffer;

/* Both look at the animations of one sprite, or of all if @sprite is 0. */
gboolean anim_ticks_offer (const AnimSnapshot *snapshot, AnimId sprite, AnimTickOffer *offer);
void anim_ticks_apply (AnimDraft *draft, AnimId sprite);
