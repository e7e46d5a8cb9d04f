/* Matching cels when the sheet is cut in another way, so that the old frame numbers mean nothing.
 */

#include "document/reload/anim-cel-match.h"

#include <string.h>

static gboolean
find_in_new_slicing (AnimMatcher *matcher, int cel)
{
  const AnimFrameHistory *history = &matcher->cels[cel].history;

  for (AnimLikeness like = ANIM_LIKENESS_SAME; like <= ANIM_LIKENESS_SHAPE; like++)
    for (int i = history->count - 1; i >= 0; i--)
      if ((history->seen[i].drawing != ANIM_EMPTY_FINGERPRINT || i == history->count - 1) &&
          anim_matcher_claim (
              matcher, cel, i,
              anim_matcher_find_slot (matcher, &history->seen[i], like, ANIM_SLOT_IS_NEW),
              ANIM_FATE_KEPT))
        return TRUE;
  return FALSE;
}

/* Whether the new slicing has every drawing that the animation shows, as it does when the cells
 * grew and the grid has now been told so. */
static gboolean
find_all_in_new_slicing (AnimMatcher *matcher)
{
  gboolean any = FALSE;

  for (int cel = 0; cel < matcher->n_cels; cel++)
    {
      const AnimCel *own = &matcher->cels[cel];

      if (own->spare ||
          (!own->missing && !anim_matcher_is_known (matcher, cel) && own->history.count == 1))
        continue;
      if (find_in_new_slicing (matcher, cel))
        any |= own->history.seen[own->sighting].drawing != ANIM_EMPTY_FINGERPRINT;
      else if (!own->missing)
        return FALSE;
    }
  return any;
}

/* Guesses that were made under the wrong grid are taken back, and the cels have the numbers that
 * they had before. Returns whether there were any. */
static gboolean
take_back_guesses (AnimMatcher *matcher)
{
  gboolean guessed = FALSE, all_missing = matcher->n_cels > 0;

  for (int cel = 0; cel < matcher->n_cels; cel++)
    {
      guessed |= (anim_matcher_get_present (matcher, cel)->doubt & ANIM_REVIEW_GUESSED) != 0;
      all_missing &= matcher->cels[cel].missing || matcher->cels[cel].spare;
    }
  if (!guessed && !all_missing)
    return FALSE;

  for (int cel = 0; cel < matcher->n_cels; cel++)
    {
      const AnimFrameHistory *history = &matcher->cels[cel].history;
      const AnimSighting *sure = history->seen;

      while ((sure->doubt & ANIM_REVIEW_GUESSED) && sure < history->seen + history->count - 1)
        sure++;
      if (!matcher->cels[cel].spare && sure->frame >= 0 && sure->frame < matcher->n_slots &&
          (!matcher->listed || matcher->slots[sure->frame].claim == NULL))
        anim_matcher_claim (matcher, cel, 0, sure->frame, ANIM_FATE_GUESSED);
    }
  return TRUE;
}

/* The cels show whatever now has their numbers, as the user asked by changing the slicing. */
static void
keep_numbers (AnimMatcher *matcher)
{
  for (int cel = 0; cel < matcher->n_cels; cel++)
    {
      AnimFrameHistory *history = &matcher->cels[cel].history;
      int frame = history->seen[0].frame, same = history->count - 1;
      AnimFingerprint drawing = anim_fingerprints_at (matcher->change->after, frame);

      if (matcher->cels[cel].missing)
        continue;

      matcher->cels[cel].slot = ANIM_SLOT_AS_TYPED;
      while (same >= 0 && !anim_fingerprint_equal (history->seen[same].drawing, drawing))
        same--;
      if (same >= 0)
        anim_frame_history_go_back (history, same);
      else
        anim_frame_history_push (
            history,
            (AnimSighting){ frame, drawing, matcher->marked ? ANIM_REVIEW_REPAINTED : 0, TRUE });
      history->seen[0].frame = frame;
    }
}

gboolean
anim_matcher_follow_new_slicing (AnimMatcher *matcher)
{
  gboolean found = find_all_in_new_slicing (matcher), moved = FALSE;

  for (int cel = 0; found && cel < matcher->n_cels; cel++)
    {
      const AnimCel *own = &matcher->cels[cel];

      moved |= own->slot >= 0 && (own->missing || own->slot != own->history.seen[0].frame ||
                                  own->history.seen[0].doubt != ANIM_REVIEW_NONE);
    }
  if (moved)
    return TRUE;

  anim_matcher_start (matcher);
  if (!found && take_back_guesses (matcher))
    return TRUE;
  keep_numbers (matcher);
  return FALSE;
}

gboolean
anim_matcher_find_drawings_of_old_slicing (AnimMatcher *matcher)
{
  g_autofree AnimCel *kept = g_memdup2 (matcher->cels, matcher->n_cels * sizeof (AnimCel));
  gboolean resliced = FALSE;

  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (anim_matcher_get_present (matcher, cel)->resliced && matcher->cels[cel].history.count > 1)
      {
        anim_frame_history_go_back (&matcher->cels[cel].history, 1);
        resliced = TRUE;
      }
  if (!resliced || find_all_in_new_slicing (matcher))
    return resliced;

  memcpy (matcher->cels, kept, matcher->n_cels * sizeof (AnimCel));
  anim_matcher_start (matcher);
  return FALSE;
}
