/* Follows a chain through time and reports each showing of a cel exactly once, in order, however
 * large or small the steps. Firing a cel's events when it is reported is all that a game needs:
 *
 *   while (anim_cursor_advance (&cursor, &chain, now, parameter, &sample))
 *     fire_events_of (sample.definition, sample.entry);
 */

#pragma once

#include "runtime/anim-chain.h"

/* Set only the time, and leave the rest zero: the cel on screen then is the first reported. */
typedef struct
{
  AnimTime time;

  /* The showing that was reported last. */
  const AnimDefinition *definition;
  AnimTime start;
  int32_t cel;
} AnimCursor;

/* Moves to the next showing that has begun by @time, or to @time itself and returns false. It never
 * moves back. A parameterized cel is a new showing whenever @parameter picks another.
 *
 * @chain may change between calls to a release of it, made at the cursor's time. */
bool anim_cursor_advance (AnimCursor *cursor,
                          const AnimChain *chain,
                          AnimTime time,
                          double parameter,
                          AnimSample *sample);
