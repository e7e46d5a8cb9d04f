/* What is wrong with facings. */

#pragma once

#include "document/anim-animation.h"

void anim_facings_check (AnimCheck *check, const AnimAnimation *animation);

/* Says why no animation took the group @record. */
void anim_facing_check_stray (AnimCheck *check, const AnimRecord *record);
