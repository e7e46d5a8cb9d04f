/* What an edit may do under a game's rules, and whether it leaves anything to save. */

#pragma once

#include "document/anim-snapshot.h"

/* Fails if @after gives an animation something that the game would not read, or an INI
 * something that it can't hold. */
gboolean
anim_game_check_edit (const AnimSnapshot *before, const AnimSnapshot *after, GError **error);

/* Whether saving @now would keep anything that @saved lacks. An INI keeps only the games' keys. */
gboolean anim_snapshot_needs_saving (const AnimSnapshot *saved, const AnimSnapshot *now);
