/* Keeping an animation's facings as long as its own Frames, when another list is typed. */

#pragma once

#include "document/anim-snapshot.h"

/* For a draft of @base in which the record @id may be an animation with new Frames. If they are of
 * another length, each facing that had the old length keeps its frame for each of the animation's
 * that stays, and guesses the others as inserting a cel does. */
void anim_typed_frames_follow (AnimDraft *draft, const AnimSnapshot *base, AnimId id);
