/* How a record is named from inside a character, and in messages. */

#pragma once

#include "document/characters/anim-character.h"

/* A name that starts with this is looked up outside the character. */
#define ANIM_OUTSIDE "/"

/* The shortest name that means @record inside @character, which may be NULL. */
char *anim_name_inside (const AnimCharacter *character,
                        const AnimSnapshot *snapshot,
                        const AnimRecord *record);

/* Its name, or the whole header of a stray facing, whose name alone says little. */
char *anim_name_for_message (const AnimRecord *record);
