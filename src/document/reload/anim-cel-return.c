/* Cels whose former drawings have come back go to those, and take the place of any cel that was
 * only guessed to be there. */

#include "document/reload/anim-cel-match.h"

/* Whether @slot would continue a run with the cel before or after @cel. */
static gboolean
fits_run (const AnimMatcher *matcher, int cel, int slot)
{
  return (cel > 0 && matcher->cels[cel - 1].slot >= 0 && matcher->cels[cel - 1].slot == slot - 1) ||
         (cel + 1 < matcher->n_cels && matcher->cels[cel + 1].slot == slot + 1);
}

/* Whether a drawing that the cel was on is back at @slot because wrong art is right again. If the
 * cel's present drawing is still in its run, the artist has only kept the old one somewhere. */
static gboolean
is_restored (const AnimMatcher *matcher, int cel, const AnimSighting *seen, int slot)
{
  int present = matcher->cels[cel].slot;
  gboolean pushed_on = matcher->listed && present < slot;

  if (matcher->cels[cel].fate != ANIM_FATE_KEPT ||
      (anim_matcher_get_present (matcher, cel)->doubt & ANIM_REVIEW_GUESSED) ||
      matcher->slots[slot].frame == seen->frame || fits_run (matcher, cel, slot))
    return TRUE;

  /* An atlas's picture came before its list, so what looked repainted was inserted in front. */
  for (int between = present + 1; pushed_on && between < slot; between++)
    pushed_on = matcher->slots[between].state != ANIM_SLOT_IS_KEPT;
  return pushed_on || !fits_run (matcher, cel, present);
}

static gboolean
is_shown (const AnimMatcher *matcher, int slot)
{
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (matcher->cels[cel].slot == slot && !matcher->cels[cel].returned)
      return TRUE;
  return FALSE;
}

/* A drawing has come back only if it is where it was not before: a twin that was there all along
 * does not count. */
static void
return_to_same (AnimMatcher *matcher, int index)
{
  const AnimCel *cel = &matcher->cels[index];
  const AnimSighting *seen = cel->history.seen;

  /* Taking boxes off a drawing that is still there, and that the user approved, is a guess. */
  gboolean approved =
      matcher->marked && cel->fate == ANIM_FATE_KEPT && seen->doubt == ANIM_REVIEW_NONE;
  AnimFate fate = approved ? ANIM_FATE_GUESSED : ANIM_FATE_KEPT;

  for (int i = cel->history.count - 1; i >= (cel->missing ? 0 : 1); i--)
    {
      int slot = anim_matcher_find_slot (matcher, &seen[i], ANIM_LIKENESS_SAME, ANIM_SLOT_IS_LOOSE);

      if (slot >= 0 && (seen[i].drawing != ANIM_EMPTY_FINGERPRINT || cel->slot == ANIM_SLOT_NONE) &&
          is_restored (matcher, index, &seen[i], slot) &&
          anim_matcher_claim (matcher, index, i, slot, fate))
        return;
    }

  /* The drawing may have come back in a save that did not have this cel, as before a merge. */
  if (cel->missing && matcher->tag_frames == NULL &&
      anim_matcher_count_like (matcher, seen, ANIM_LIKENESS_SAME) > cel->copies)
    {
      int slot = anim_matcher_find_slot (matcher, seen, ANIM_LIKENESS_SAME, ANIM_SLOT_IS_KEPT);

      if (!is_shown (matcher, slot))
        anim_matcher_claim (matcher, index, 0, slot, fate);
    }
}

static void
return_to_similar (AnimMatcher *matcher, int cel)
{
  const AnimSighting *seen = anim_matcher_get_present (matcher, cel);

  for (AnimLikeness like = ANIM_LIKENESS_SHIFTED; like <= ANIM_LIKENESS_SHAPE; like++)
    if (anim_matcher_claim (matcher, cel, 0,
                            anim_matcher_find_slot (matcher, seen, like, ANIM_SLOT_IS_NEW),
                            ANIM_FATE_REPAINTED))
      return;

  /* A frame is often redrawn in two saves: one that clears it, and one that fills it. */
  for (int i = 0; i < matcher->n_slots; i++)
    {
      const AnimSlot *slot = &matcher->slots[i];

      if (slot->frame == seen->frame && slot->state == ANIM_SLOT_IS_NEW &&
          anim_matcher_is_open (matcher, slot, seen) && slot->drawing != ANIM_EMPTY_FINGERPRINT &&
          anim_matcher_claim (matcher, cel, 0, i, ANIM_FATE_GUESSED))
        return;
    }
}

void
anim_matcher_bring_back (AnimMatcher *matcher)
{
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (!matcher->cels[cel].spare)
      return_to_same (matcher, cel);
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (matcher->cels[cel].missing && matcher->cels[cel].slot == ANIM_SLOT_NONE)
      return_to_similar (matcher, cel);

  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (matcher->cels[cel].slot >= 0 && !matcher->cels[cel].returned &&
        matcher->slots[matcher->cels[cel].slot].claim != NULL &&
        (matcher->listed || matcher->cels[cel].fate != ANIM_FATE_KEPT))
      matcher->cels[cel].slot = ANIM_SLOT_NONE;
}
