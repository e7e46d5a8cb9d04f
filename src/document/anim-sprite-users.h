/* Finding the animations that use a sprite, without looking through them all for each sprite. */

#pragma once

#include "document/anim-snapshot.h"

/* A GArray of AnimId, with every animation of the draft that shows the sprite @id in some facing.
 * It may also have ids of animations that no longer do, or that are gone. */
GArray *anim_draft_list_users (AnimDraft *draft, AnimId id);
