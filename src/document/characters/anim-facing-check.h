/* What is wrong with facings and characters. */

#pragma once

#include "document/anim-diagnostic.h"
#include "document/characters/anim-facing.h"

void anim_facings_check (AnimCheck *check, const AnimAnimation *animation);

/* The same for one of them. */
void anim_facing_check (AnimCheck *check, const AnimAnimation *animation, const AnimFacing *facing);

/* Says why no animation took the group @record. */
void anim_facing_check_stray (AnimCheck *check, const AnimRecord *record);

void anim_character_check (AnimCheck *check, const AnimRecord *record);

/* Whether the project's rules have characters and skins. If not, it reports the record. */
gboolean anim_character_check_rules (AnimCheck *check);
