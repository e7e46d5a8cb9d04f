#include "runtime/anim-chain.h"

#include <stddef.h>

/* Counts the distinct definitions from @first on, and finds where their cycle begins. This is
 * Brent's method, which needs no memory of what it has seen. */
static int
measure (const AnimDefinition *first, int *cycle)
{
  const AnimDefinition *slow = first, *fast = first ? first->next : NULL;
  int length = 1, power = 1, visited = first != NULL;

  for (; fast && fast != slow; fast = fast->next, length++, visited++)
    if (length == power)
      {
        slow = fast;
        power *= 2;
        length = 0;
      }

  *cycle = -1;
  if (!fast)
    return visited;

  slow = fast = first;
  for (int i = 0; i < length; i++)
    fast = fast->next;
  for (*cycle = 0; slow != fast; ++*cycle)
    {
      slow = slow->next;
      fast = fast->next;
    }
  return *cycle + length;
}

/* Appends @first and its followers to the @count links that end at @end. */
static AnimChain
extend (AnimLink *links, int count, AnimTime end, const AnimDefinition *first)
{
  AnimChain chain = { .links = links, .end = end };

  chain.n_links = count + measure (first, &chain.cycle);
  if (chain.cycle >= 0)
    chain.cycle += count;

  for (int i = count; first && i < chain.n_links; i++, first = first->next)
    {
      links[i] = (AnimLink){ anim_clip_compile (first), chain.end };
      chain.end = anim_time_add (chain.end, links[i].clip.duration);
    }
  return chain;
}

int
anim_chain_capacity (const AnimDefinition *first)
{
  int cycle;

  return measure (first, &cycle) + 1;
}

AnimChain
anim_chain_build (const AnimDefinition *first, AnimLink *links)
{
  return extend (links, 0, 0, first);
}

AnimChain
anim_chain_release (const AnimChain *chain, AnimTime time, AnimLink *links)
{
  AnimTurn turn = anim_chain_find_turn (chain, time);
  AnimClip clip = anim_clip_release (turn.clip, time > turn.start ? time - turn.start : 0);

  links[0] = (AnimLink){ clip, turn.start };
  return extend (links, 1, anim_time_add (turn.start, clip.duration), clip.definition->next);
}

AnimTurn
anim_chain_find_turn (const AnimChain *chain, AnimTime time)
{
  AnimTime skipped = 0;
  int low = 0, high = chain->n_links - 1;

  if (time >= ANIM_FOREVER)
    time = ANIM_FOREVER - 1;
  if (chain->cycle >= 0 && time >= chain->end)
    {
      AnimTime cycle_start = chain->links[chain->cycle].start;
      AnimTime period = chain->end - cycle_start;

      skipped = (time - cycle_start) / period * period;
    }

  while (low < high)
    {
      int middle = high - (high - low) / 2;

      if (chain->links[middle].start <= time - skipped)
        low = middle;
      else
        high = middle - 1;
    }
  return (AnimTurn){ &chain->links[low].clip, chain->links[low].start + skipped };
}

AnimSample
anim_chain_seek (const AnimChain *chain, AnimTime time, double parameter)
{
  AnimTurn turn = anim_chain_find_turn (chain, time);
  AnimSample sample;

  if (time < -ANIM_FOREVER)
    time = -ANIM_FOREVER;
  if (time >= ANIM_FOREVER)
    time = ANIM_FOREVER - 1;

  sample = anim_clip_seek (turn.clip, time - turn.start, parameter);
  sample.start += turn.start;
  return sample;
}
