/* What a compiled animation says of other animations. There each is its record's id, and a player
 * needs its number in a list. */

#pragma once

#include "document/compile/anim-compiled.h"

/* Fills in those members of the info. The memory that they point to is added to @tables. */
void anim_compile_links (AnimCompiled *compiled, const AnimSnapshot *snapshot, GPtrArray *tables);

/* Gives the number of the animation @id, or -1 if the list lacks it. */
typedef int (*AnimNumberFunc) (AnimId id, gpointer data);

/* The info with numbers for its ids, and without what leads to an animation that has none. */
AnimInfo anim_compiled_number_links (const AnimCompiled *compiled,
                                     AnimNumberFunc number,
                                     gpointer data,
                                     GPtrArray *tables);
