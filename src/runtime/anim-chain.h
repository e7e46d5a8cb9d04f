/* An animation and all that follow it through Next: a lead-in, and at most one cycle.
 *
 * A chain is immutable once built, and lives in storage that its caller provides. */

#pragma once

#include "runtime/anim-clip.h"

typedef struct
{
  AnimClip clip;
  AnimTime start; /* of its first turn; ANIM_FOREVER when it waits behind an endless clip */
} AnimLink;

typedef struct
{
  const AnimLink *links;
  int n_links;
  int cycle;    /* the link that follows the last one, or -1 */
  AnimTime end; /* of the last link's first turn, or ANIM_FOREVER */
} AnimChain;

/* One turn of one link. */
typedef struct
{
  const AnimClip *clip;
  AnimTime start;
} AnimTurn;

/* How many links are enough for a chain from @first, and for any release of it. */
int anim_chain_capacity (const AnimDefinition *first);

/* The chain borrows @links and the definitions. It starts at time 0. */
AnimChain anim_chain_build (const AnimDefinition *first, AnimLink *links);

/* What plays when the animation on screen at @time is released. The new chain starts where that
 * animation's turn did. @links may be the storage of @chain, which is then no longer valid. */
AnimChain anim_chain_release (const AnimChain *chain, AnimTime time, AnimLink *links);

AnimTurn anim_chain_find_turn (const AnimChain *chain, AnimTime time);

/* What is on screen at @time, with its start on the chain's clock. */
AnimSample anim_chain_seek (const AnimChain *chain, AnimTime time, double parameter);
