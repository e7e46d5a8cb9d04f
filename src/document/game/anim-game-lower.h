/* Turns a game's project into one under the standard rules that plays the same, so that exporters
 * and players know only those. */

#pragma once

#include "document/anim-diagnostic.h"

/* The result has the animation @only and what follows it, or with 0 all that have art and are not
 * of ANIM_ROLE_OTHER. They keep their ids, and frames keep their numbers; the number after the last
 * is a blank. One that plays differently after Next is there a second time, as "NAME_next". */
AnimSnapshot *
anim_game_lower (const AnimSnapshot *snapshot, AnimId only, GPtrArray *notes, GError **error);
