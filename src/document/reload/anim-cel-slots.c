/* What the ways of matching cels have in common: the slots, and finding one for a drawing. */

#include "document/reload/anim-cel-match.h"

gboolean
anim_matcher_is_known (const AnimMatcher *matcher, int cel)
{
  return !matcher->cels[cel].missing &&
         anim_matcher_get_present (matcher, cel)->drawing != ANIM_UNKNOWN_FINGERPRINT;
}

void
anim_matcher_start (AnimMatcher *matcher)
{
  for (int i = 0; i < matcher->n_slots; i++)
    {
      int frame = matcher->tag_frames != NULL ? g_array_index (matcher->tag_frames, int, i) : i;

      matcher->slots[i] = (AnimSlot){ frame, anim_fingerprints_at (matcher->change->after, frame) };
    }
  for (int cel = 0; cel < matcher->n_cels; cel++)
    {
      AnimCel *own = &matcher->cels[cel];

      *own = (AnimCel){ own->history, own->missing, own->copies, own->spare, own->retyped };
      own->slot = own->missing || anim_matcher_is_known (matcher, cel) || matcher->listed
                      ? ANIM_SLOT_NONE
                      : ANIM_SLOT_AS_TYPED;
    }
}

gboolean
anim_matcher_is_open (const AnimMatcher *matcher, const AnimSlot *slot, const AnimSighting *seen)
{
  return slot->claim == NULL || (!matcher->listed && slot->claim->frame == seen->frame &&
                                 slot->claim->drawing == seen->drawing);
}

static gboolean
is_like (const AnimSlot *slot, const AnimSighting *seen, AnimLikeness likeness)
{
  guint32 key = anim_fingerprint_get_key (seen->drawing, likeness);

  if (likeness == ANIM_LIKENESS_SAME)
    return anim_fingerprint_equal (seen->drawing, slot->drawing);
  return key != 0 && key == anim_fingerprint_get_key (slot->drawing, likeness);
}

int
anim_matcher_count_like (const AnimMatcher *matcher,
                         const AnimSighting *seen,
                         AnimLikeness likeness)
{
  int count = 0;

  for (int slot = 0; slot < matcher->n_slots; slot++)
    count += is_like (&matcher->slots[slot], seen, likeness);
  return count;
}

int
anim_matcher_find_slot (const AnimMatcher *matcher,
                        const AnimSighting *seen,
                        AnimLikeness likeness,
                        AnimSlotState state)
{
  int best = ANIM_SLOT_NONE, nearest = G_MAXINT;

  for (int i = 0; i < matcher->n_slots && nearest > 0; i++)
    {
      const AnimSlot *slot = &matcher->slots[i];

      if (slot->state <= state && is_like (slot, seen, likeness) &&
          anim_matcher_is_open (matcher, slot, seen) && ABS (slot->frame - seen->frame) < nearest)
        {
          best = i;
          nearest = ABS (slot->frame - seen->frame);
        }
    }

  /* Many drawings can have one shape, and then it tells nothing. */
  if (best >= 0 && likeness == ANIM_LIKENESS_SHAPE &&
      anim_matcher_count_like (matcher, seen, likeness) > 1)
    return ANIM_SLOT_NONE;
  return best;
}

gboolean
anim_matcher_claim (AnimMatcher *matcher, int cel, int sighting, int slot, AnimFate fate)
{
  if (slot < 0)
    return FALSE;

  matcher->slots[slot].claim = &matcher->cels[cel].history.seen[sighting];
  matcher->cels[cel].slot = slot;
  matcher->cels[cel].fate = fate;
  matcher->cels[cel].sighting = sighting;
  matcher->cels[cel].returned = TRUE;
  return TRUE;
}
