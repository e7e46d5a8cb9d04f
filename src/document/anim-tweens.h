/* An animation's tweens. */

#pragma once

#include "document/anim-record.h"

typedef struct AnimTweens AnimTweens;

#define anim_tweens_type anim_text_type

static inline void
anim_tweens_check (AnimCheck *check, const AnimRecord *animation)
{
}
