/* How an INI's text must change to say what a snapshot says. It depends on nothing that was saved
 * in between, so a second save, or one after an undo, is like the first. */

#pragma once

#include "formats/westwood/ini/anim-ini-backing.h"
#include "formats/westwood/ini/anim-ini-patches.h"

/* Adds to @patches, and finishes and returns them. The snapshot has a backing. */
GArray *anim_ini_plan (const AnimSnapshot *snapshot, GArray *patches);

/* Whether the record would leave its section without entries, and so unknown to the game. Saving
 * then writes an Image that is its own name. */
gboolean anim_ini_plan_needs_filler (const AnimIniBacking *backing, const AnimRecord *record);
