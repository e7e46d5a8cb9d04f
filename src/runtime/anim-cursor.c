#include "runtime/anim-cursor.h"

static bool
was_reported (const AnimCursor *cursor, const AnimSample *sample)
{
  return sample->definition == cursor->definition && sample->start == cursor->start &&
         sample->cel == cursor->cel;
}

bool
anim_cursor_advance (
    AnimCursor *cursor, const AnimChain *chain, AnimTime time, double parameter, AnimSample *sample)
{
  AnimTime reached = cursor->time;
  AnimSample found;

  if (time < reached)
    return false;

  /* Looking again, rather than remembering when the cel ends, is what notices a release. */
  found = anim_chain_seek (chain, reached, parameter);
  if (!found.held && was_reported (cursor, &found))
    {
      reached = anim_time_add (found.start, found.duration);
      if (reached <= time && reached < ANIM_FOREVER)
        found = anim_chain_seek (chain, reached, parameter);
    }

  if (found.held || was_reported (cursor, &found))
    {
      cursor->time = time;
      return false;
    }

  *cursor = (AnimCursor){ reached, found.definition, found.start, found.cel };
  *sample = found;
  return true;
}
