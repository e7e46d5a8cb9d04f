/* Giving one animation the marks and events of another, cel by cel and facing by facing. */

#pragma once

#include "document/anim-animation.h"

/* Where they come from. Neither animation is a mirror. */
typedef struct
{
  const AnimAnimation *animation; /* one of the draft's */
  const AnimAnimation *before;    /* only what differs from this is carried; or NULL for all */
  const int *cels; /* for each cel of the target, the cel here that it follows, or -1 for none */
} AnimMarkSource;

/* Each facing of the animation @id follows the source's of that bearing, or else its own frames. */
void anim_marks_carry (AnimDraft *draft, AnimId id, AnimMarkSource source);

/* Events stay with the first cel that follows theirs, and none is given twice. */
void anim_events_carry (AnimDraft *draft, AnimId id, AnimMarkSource source);
