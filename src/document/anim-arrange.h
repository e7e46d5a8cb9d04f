/* Moving records about the outline: to other places, and into and out of characters. */

#pragma once

#include "document/anim-animation.h"
#include "document/characters/anim-character.h"

/* In front of the record @beside, or behind it. A character or a sprite stands for the end of what
 * is under it, as a place for an animation or a skin. */
typedef struct
{
  AnimId beside;
  gboolean behind;
} AnimSpot;

/* Whether @record can go to @place. An animation never changes its sprite by moving. */
gboolean
anim_arrange_can_move (const AnimSnapshot *snapshot, const AnimRecord *record, AnimSpot place);

/* The place one row up (@step -1) or down (1) from the records @ids, which may be in the next
 * character, or outside all. Its record is 0 if there is none. */
AnimSpot anim_arrange_find_step (const AnimSnapshot *snapshot, const GArray *ids, int step);

/* Moves those of @ids that can go to @place, under names that are free there. The whole project
 * then has the order of its outline. */
void anim_arrange_move (AnimDraft *draft, const GArray *ids, AnimSpot place);

/* Makes the record @id a member of @character, or with 0 of none, under a name that is free. */
void anim_arrange_join (AnimDraft *draft, AnimId id, AnimId character);

/* Readies a record that goes from one character to another, of which either may be NULL. An
 * animation keeps the defaults that it played with, and drops what the new ones give it anyway. */
void
anim_arrange_keep_defaults (AnimRecord *record, const AnimCharacter *from, const AnimCharacter *to);
