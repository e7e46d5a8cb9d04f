/* Making a character of the animations that came with a sprite. */

#pragma once

#include "document/anim-snapshot.h"

/* Makes a character that is named after a sprite which has just been imported, and gives it the
 * sprite's animations. */
void anim_character_from_sprite (AnimDraft *draft, const AnimSnapshot *snapshot, AnimId id);
