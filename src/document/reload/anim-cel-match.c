/* The frame map says where each cel goes. Then the cels whose former drawings have come back go to
 * those instead, and take the place of any cel that was only guessed to be there. */

#include "document/reload/anim-cel-match.h"

#include <string.h>

typedef enum
{
  SLOT_NEW,   /* no old drawing is there */
  SLOT_LOOSE, /* it is taken for an old drawing, repainted */
  SLOT_KEPT,
} SlotState;

typedef struct
{
  int frame;
  AnimFingerprint drawing;
  SlotState state;
  gboolean offered;
  const AnimSighting *claim; /* of the cel that came back to it */
} Slot;

/* How a cel comes to its slot. */
typedef struct
{
  AnimFate fate;
  int sighting;      /* the drawing of its history that it goes by */
  gboolean returned; /* the frame map did not put it there */
  gboolean in_run;   /* the user left no frame out between the cel before it and this one */
} Move;

typedef struct
{
  AnimCelMatch *match;
  AnimCel *cels;
  Move *moves;
  int n_cels;
  Slot *slots;
  int n_slots;
} Matcher;

static AnimSighting *
get_present (const Matcher *matcher, int cel)
{
  return &matcher->cels[cel].history.seen[0];
}

static gboolean
is_known (const Matcher *matcher, int cel)
{
  return !matcher->cels[cel].missing &&
         get_present (matcher, cel)->drawing != ANIM_UNKNOWN_FINGERPRINT;
}

static void
read_map (Matcher *matcher, const AnimFrameMap *map, const AnimFingerprints *before)
{
  for (int slot = 0; slot < matcher->n_slots; slot++)
    {
      int old = map->old_of[slot];

      if (old >= 0 && map->fates[old] == ANIM_FATE_KEPT)
        matcher->slots[slot].state = SLOT_KEPT;
      else if (old >= 0 && before->hashes[old] != ANIM_EMPTY_FINGERPRINT)
        matcher->slots[slot].state = SLOT_LOOSE;
    }
}

static void
follow_map (Matcher *matcher, int cel, const AnimFrameMap *map, int old)
{
  matcher->cels[cel].slot = map->new_of[old];
  matcher->moves[cel].fate = map->fates[old];
}

static gboolean
has_drawing (const AnimFingerprints *prints, AnimFingerprint drawing)
{
  for (int frame = 0; prints != NULL && drawing != ANIM_EMPTY_FINGERPRINT && frame < prints->count;
       frame++)
    if (anim_fingerprint_equal (prints->hashes[frame], drawing))
      return TRUE;
  return FALSE;
}

/* Only the tag's own frames are compared, so what happens to other tags can't mislead it. */
static void
map_tag (Matcher *matcher)
{
  g_autofree AnimFingerprints *before = anim_fingerprints_new (matcher->n_cels);
  g_autofree AnimFingerprints *after = anim_fingerprints_new (matcher->n_slots);
  g_autoptr (AnimFrameMap) map = NULL;

  before->count = 0;
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (!matcher->cels[cel].missing)
      before->hashes[before->count++] = get_present (matcher, cel)->drawing;
  for (int slot = 0; slot < matcher->n_slots; slot++)
    after->hashes[slot] = matcher->slots[slot].drawing;

  map = anim_frame_map_new (before, after);
  read_map (matcher, map, before);
  for (int cel = 0, old = 0; cel < matcher->n_cels; cel++)
    if (!matcher->cels[cel].missing)
      follow_map (matcher, cel, map, old++);

  /* A drawing that the art had already is no repainting: the tag may be on other frames now. */
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (matcher->moves[cel].fate == ANIM_FATE_REPAINTED &&
        has_drawing (matcher->match->change->before,
                     matcher->slots[matcher->cels[cel].slot].drawing))
      matcher->moves[cel].fate = ANIM_FATE_GUESSED;
}

/* Whether each cel's drawing is in @prints, @shift frames from the cel's number. */
static gboolean
agrees_with (const Matcher *matcher, const AnimFingerprints *prints, int shift)
{
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (is_known (matcher, cel) &&
        !anim_fingerprint_equal (
            get_present (matcher, cel)->drawing,
            anim_fingerprints_at (prints, get_present (matcher, cel)->frame + shift)))
      return FALSE;
  return TRUE;
}

/* Moves all the cels by the same number of frames, the fewest that will do. */
static gboolean
shift_together (Matcher *matcher)
{
  for (int step = 0; step <= 2 * G_MAXUINT16; step++)
    {
      int shift = step % 2 ? (step + 1) / 2 : -step / 2;

      if (!agrees_with (matcher, matcher->match->change->after, shift))
        continue;

      for (int cel = 0; cel < matcher->n_cels; cel++)
        if (is_known (matcher, cel))
          {
            matcher->cels[cel].slot = get_present (matcher, cel)->frame + shift;
            matcher->moves[cel].fate = ANIM_FATE_KEPT;
          }
      for (int slot = 0; slot < matcher->n_slots; slot++)
        matcher->slots[slot].state = SLOT_KEPT;
      for (guint i = 0; i < matcher->match->offered->len; i++)
        {
          int slot = g_array_index (matcher->match->offered, int, i) + shift;

          if (slot >= 0 && slot < matcher->n_slots)
            matcher->slots[slot].offered = TRUE;
        }
      return TRUE;
    }
  return FALSE;
}

/* The art as the animation alone remembers it. */
static AnimFingerprints *
remember_art (const Matcher *matcher)
{
  AnimFingerprints *prints;
  int count = 0;

  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (is_known (matcher, cel))
      count = MAX (count, get_present (matcher, cel)->frame + 1);

  prints = anim_fingerprints_new (count);
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (is_known (matcher, cel))
      prints->hashes[get_present (matcher, cel)->frame] = get_present (matcher, cel)->drawing;
  return prints;
}

static gboolean
was_offered (const Matcher *matcher, int frame)
{
  const GArray *offered = matcher->match->offered;

  for (guint i = 0; i < offered->len; i++)
    if (g_array_index (offered, int, i) == frame)
      return TRUE;
  return FALSE;
}

static void
find_runs (Matcher *matcher, const AnimFingerprints *before)
{
  for (int cel = 1; cel < matcher->n_cels; cel++)
    {
      int a = get_present (matcher, cel - 1)->frame, b = get_present (matcher, cel)->frame;
      gboolean known = is_known (matcher, cel - 1) && is_known (matcher, cel);
      gboolean adjoins = TRUE;

      for (int frame = MIN (a, b) + 1; known && adjoins && frame < MAX (a, b); frame++)
        adjoins = before->hashes[frame] == ANIM_EMPTY_FINGERPRINT || was_offered (matcher, frame);
      matcher->moves[cel].in_run = adjoins != matcher->cels[cel].history.gap_by_art;
    }
}

/* After a merge, the sprite's Hashes can be of other art than the animation's frame numbers are. */
static void
map_frames (Matcher *matcher)
{
  const AnimFingerprints *before = matcher->match->change->before;
  const AnimFrameMap *map = matcher->match->change->map;
  g_autofree AnimFingerprints *own_before = NULL;
  g_autoptr (AnimFrameMap) own_map = NULL;

  if (map == NULL || !agrees_with (matcher, before, 0))
    before = own_before = remember_art (matcher);
  find_runs (matcher, before);
  if (own_before != NULL && shift_together (matcher))
    return;
  if (own_before != NULL)
    map = own_map = anim_frame_map_new (before, matcher->match->change->after);

  read_map (matcher, map, before);
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (is_known (matcher, cel))
      follow_map (matcher, cel, map, get_present (matcher, cel)->frame);
  for (guint i = 0; i < matcher->match->offered->len; i++)
    {
      int old = g_array_index (matcher->match->offered, int, i);

      if (old < map->n_old && map->new_of[old] >= 0)
        matcher->slots[map->new_of[old]].offered = TRUE;
    }
}

/* Cels that showed one frame go on sharing one, unless the art lists the cels. */
static gboolean
is_open (const Matcher *matcher, const Slot *slot, const AnimSighting *seen)
{
  return slot->claim == NULL || (!matcher->match->listed && slot->claim->frame == seen->frame &&
                                 slot->claim->drawing == seen->drawing);
}

static gboolean
is_like (const Slot *slot, const AnimSighting *seen, AnimLikeness likeness)
{
  guint32 key = anim_fingerprint_get_key (seen->drawing, likeness);

  if (likeness == ANIM_LIKENESS_SAME)
    return anim_fingerprint_equal (seen->drawing, slot->drawing);
  return key != 0 && key == anim_fingerprint_get_key (slot->drawing, likeness);
}

static int
count_like (const Matcher *matcher, const AnimSighting *seen, AnimLikeness likeness)
{
  int count = 0;

  for (int slot = 0; slot < matcher->n_slots; slot++)
    count += is_like (&matcher->slots[slot], seen, likeness);
  return count;
}

/* The open slot with such a drawing that is nearest to where it was seen, among those whose state
 * is at most @state; or ANIM_SLOT_NONE. */
static int
find_slot (const Matcher *matcher, const AnimSighting *seen, AnimLikeness likeness, SlotState state)
{
  int best = ANIM_SLOT_NONE, nearest = G_MAXINT;

  for (int i = 0; i < matcher->n_slots && nearest > 0; i++)
    {
      const Slot *slot = &matcher->slots[i];

      if (slot->state <= state && is_like (slot, seen, likeness) && is_open (matcher, slot, seen) &&
          ABS (slot->frame - seen->frame) < nearest)
        {
          best = i;
          nearest = ABS (slot->frame - seen->frame);
        }
    }

  /* Many drawings can have one shape, and then it tells nothing. */
  if (best >= 0 && likeness == ANIM_LIKENESS_SHAPE && count_like (matcher, seen, likeness) > 1)
    return ANIM_SLOT_NONE;
  return best;
}

static gboolean
claim (Matcher *matcher, int cel, int sighting, int slot, AnimFate fate)
{
  if (slot < 0)
    return FALSE;

  matcher->slots[slot].claim = &matcher->cels[cel].history.seen[sighting];
  matcher->cels[cel].slot = slot;
  matcher->moves[cel] = (Move){ fate, sighting, TRUE, matcher->moves[cel].in_run };
  return TRUE;
}

/* Whether @slot would continue a run with the cel before or after @cel. */
static gboolean
fits_run (const Matcher *matcher, int cel, int slot)
{
  return (cel > 0 && matcher->cels[cel - 1].slot >= 0 && matcher->cels[cel - 1].slot == slot - 1) ||
         (cel + 1 < matcher->n_cels && matcher->cels[cel + 1].slot == slot + 1);
}

/* Whether a drawing that the cel was on is back at @slot because wrong art is right again. If the
 * cel's present drawing is still in its run, the artist has only kept the old one somewhere. */
static gboolean
is_restored (const Matcher *matcher, int cel, const AnimSighting *seen, int slot)
{
  int present = matcher->cels[cel].slot;
  gboolean pushed_on = matcher->match->listed && present < slot;

  if (matcher->moves[cel].fate != ANIM_FATE_KEPT ||
      (get_present (matcher, cel)->doubt & ANIM_REVIEW_GUESSED) ||
      matcher->slots[slot].frame == seen->frame || fits_run (matcher, cel, slot))
    return TRUE;

  /* An atlas's picture came before its list, so what looked repainted was inserted in front. */
  for (int between = present + 1; pushed_on && between < slot; between++)
    pushed_on = matcher->slots[between].state != SLOT_KEPT;
  return pushed_on || !fits_run (matcher, cel, present);
}

static gboolean
is_shown (const Matcher *matcher, int slot)
{
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (matcher->cels[cel].slot == slot && !matcher->moves[cel].returned)
      return TRUE;
  return FALSE;
}

/* A drawing has come back only if it is where it was not before: a twin that was there all along
 * does not count. */
static void
return_to_same (Matcher *matcher, int index)
{
  const AnimCel *cel = &matcher->cels[index];
  const AnimSighting *seen = cel->history.seen;

  /* Taking boxes off a drawing that is still there, and that the user approved, is a guess. */
  gboolean approved = matcher->match->marked && matcher->moves[index].fate == ANIM_FATE_KEPT &&
                      seen->doubt == ANIM_REVIEW_NONE;
  AnimFate fate = approved ? ANIM_FATE_GUESSED : ANIM_FATE_KEPT;

  for (int i = cel->history.count - 1; i >= (cel->missing ? 0 : 1); i--)
    {
      int slot = find_slot (matcher, &seen[i], ANIM_LIKENESS_SAME, SLOT_LOOSE);

      if (slot >= 0 && (seen[i].drawing != ANIM_EMPTY_FINGERPRINT || cel->slot == ANIM_SLOT_NONE) &&
          is_restored (matcher, index, &seen[i], slot) && claim (matcher, index, i, slot, fate))
        return;
    }

  /* The drawing may have come back in a save that did not have this cel, as before a merge. */
  if (cel->missing && matcher->match->tag_frames == NULL &&
      count_like (matcher, seen, ANIM_LIKENESS_SAME) > cel->copies)
    {
      int slot = find_slot (matcher, seen, ANIM_LIKENESS_SAME, SLOT_KEPT);

      if (!is_shown (matcher, slot))
        claim (matcher, index, 0, slot, fate);
    }
}

static void
return_to_similar (Matcher *matcher, int cel)
{
  const AnimSighting *seen = get_present (matcher, cel);

  for (AnimLikeness like = ANIM_LIKENESS_SHIFTED; like <= ANIM_LIKENESS_SHAPE; like++)
    if (claim (matcher, cel, 0, find_slot (matcher, seen, like, SLOT_NEW), ANIM_FATE_REPAINTED))
      return;

  /* A frame is often redrawn in two saves: one that clears it, and one that fills it. */
  for (int i = 0; i < matcher->n_slots; i++)
    {
      const Slot *slot = &matcher->slots[i];

      if (slot->frame == seen->frame && slot->state == SLOT_NEW && is_open (matcher, slot, seen) &&
          slot->drawing != ANIM_EMPTY_FINGERPRINT && claim (matcher, cel, 0, i, ANIM_FATE_GUESSED))
        return;
    }
}

static void
bring_back (Matcher *matcher)
{
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (!matcher->cels[cel].spare)
      return_to_same (matcher, cel);
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (matcher->cels[cel].missing && matcher->cels[cel].slot == ANIM_SLOT_NONE)
      return_to_similar (matcher, cel);

  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (matcher->cels[cel].slot >= 0 && !matcher->moves[cel].returned &&
        matcher->slots[matcher->cels[cel].slot].claim != NULL &&
        (matcher->match->listed || matcher->moves[cel].fate != ANIM_FATE_KEPT))
      matcher->cels[cel].slot = ANIM_SLOT_NONE;
}

static gboolean
find_in_new_slicing (Matcher *matcher, int cel)
{
  const AnimFrameHistory *history = &matcher->cels[cel].history;

  for (AnimLikeness like = ANIM_LIKENESS_SAME; like <= ANIM_LIKENESS_SHAPE; like++)
    for (int i = history->count - 1; i >= 0; i--)
      if ((history->seen[i].drawing != ANIM_EMPTY_FINGERPRINT || i == history->count - 1) &&
          claim (matcher, cel, i, find_slot (matcher, &history->seen[i], like, SLOT_NEW),
                 ANIM_FATE_KEPT))
        return TRUE;
  return FALSE;
}

/* Whether the new slicing has every drawing that the animation shows, as it does when the cells
 * grew and the grid has now been told so. */
static gboolean
find_all_in_new_slicing (Matcher *matcher)
{
  gboolean any = FALSE;

  for (int cel = 0; cel < matcher->n_cels; cel++)
    {
      const AnimCel *own = &matcher->cels[cel];

      if (own->spare || (!own->missing && !is_known (matcher, cel) && own->history.count == 1))
        continue;
      if (find_in_new_slicing (matcher, cel))
        any |= own->history.seen[matcher->moves[cel].sighting].drawing != ANIM_EMPTY_FINGERPRINT;
      else if (!own->missing)
        return FALSE;
    }
  return any;
}

/* Guesses that were made under the wrong grid are taken back, and the cels have the numbers that
 * they had before. Returns whether there were any. */
static gboolean
take_back_guesses (Matcher *matcher)
{
  gboolean guessed = FALSE, all_missing = matcher->n_cels > 0;

  for (int cel = 0; cel < matcher->n_cels; cel++)
    {
      guessed |= (get_present (matcher, cel)->doubt & ANIM_REVIEW_GUESSED) != 0;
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
          (!matcher->match->listed || matcher->slots[sure->frame].claim == NULL))
        claim (matcher, cel, 0, sure->frame, ANIM_FATE_GUESSED);
    }
  return TRUE;
}

static void
start (Matcher *matcher)
{
  const AnimCelMatch *match = matcher->match;

  for (int i = 0; i < matcher->n_slots; i++)
    {
      int frame = match->tag_frames != NULL ? g_array_index (match->tag_frames, int, i) : i;

      matcher->slots[i] = (Slot){ frame, anim_fingerprints_at (match->change->after, frame) };
    }
  for (int cel = 0; cel < matcher->n_cels; cel++)
    {
      matcher->moves[cel] = (Move){ ANIM_FATE_REMOVED };
      matcher->cels[cel].slot =
          matcher->cels[cel].missing || is_known (matcher, cel) || match->listed
              ? ANIM_SLOT_NONE
              : ANIM_SLOT_AS_TYPED;
    }
}

static void
update_history (Matcher *matcher, int cel)
{
  AnimFrameHistory *history = &matcher->cels[cel].history;
  const Slot *slot = &matcher->slots[matcher->cels[cel].slot];
  const Move *move = &matcher->moves[cel];
  AnimSighting next = { slot->frame, slot->drawing };

  anim_frame_history_go_back (history, move->sighting);
  if (move->fate == ANIM_FATE_GUESSED ||
      (matcher->cels[cel].retyped && slot->frame != history->seen[0].frame))
    next.doubt = ANIM_REVIEW_GUESSED;
  if (anim_fingerprint_equal (history->seen[0].drawing, slot->drawing) ||
      history->seen[0].drawing == ANIM_UNKNOWN_FINGERPRINT)
    {
      next.doubt |= history->seen[0].doubt;
      history->seen[0] = next;
      return;
    }

  next.doubt |= matcher->match->marked ? ANIM_REVIEW_REPAINTED : 0;
  next.resliced = matcher->match->change->resliced && move->fate == ANIM_FATE_GUESSED;
  anim_frame_history_push (history, next);
}

/* The cels show whatever now has their numbers, as the user asked by changing the slicing. */
static void
keep_numbers (Matcher *matcher)
{
  for (int cel = 0; cel < matcher->n_cels; cel++)
    {
      AnimFrameHistory *history = &matcher->cels[cel].history;
      int frame = history->seen[0].frame, same = history->count - 1;
      AnimFingerprint drawing = anim_fingerprints_at (matcher->match->change->after, frame);

      if (matcher->cels[cel].missing)
        continue;

      matcher->cels[cel].slot = ANIM_SLOT_AS_TYPED;
      while (same >= 0 && !anim_fingerprint_equal (history->seen[same].drawing, drawing))
        same--;
      if (same >= 0)
        anim_frame_history_go_back (history, same);
      else
        anim_frame_history_push (
            history, (AnimSighting){ frame, drawing,
                                     matcher->match->marked ? ANIM_REVIEW_REPAINTED : 0, TRUE });
      history->seen[0].frame = frame;
    }
}

static gboolean
match_new_slicing (Matcher *matcher)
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

  start (matcher);
  if (!found && take_back_guesses (matcher))
    return TRUE;
  keep_numbers (matcher);
  return FALSE;
}

/* The grid may have been changed ahead of the art. If so, the new art has the drawings that the
 * cels were on before that. */
static gboolean
find_drawings_of_old_slicing (Matcher *matcher)
{
  g_autofree AnimCel *kept = g_memdup2 (matcher->cels, matcher->n_cels * sizeof (AnimCel));
  gboolean resliced = FALSE;

  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (get_present (matcher, cel)->resliced && matcher->cels[cel].history.count > 1)
      {
        anim_frame_history_go_back (&matcher->cels[cel].history, 1);
        resliced = TRUE;
      }
  if (!resliced || find_all_in_new_slicing (matcher))
    return resliced;

  memcpy (matcher->cels, kept, matcher->n_cels * sizeof (AnimCel));
  start (matcher);
  return FALSE;
}

/* Whether every frame between two slots is empty or, with @or_new, is a drawing to offer. */
static gboolean
is_clear_between (const Matcher *matcher, int a, int b, gboolean or_new)
{
  for (int i = MIN (a, b) + 1; i < MAX (a, b); i++)
    {
      const Slot *slot = &matcher->slots[i];

      if (slot->drawing != ANIM_EMPTY_FINGERPRINT &&
          !(or_new && slot->claim == NULL && (slot->state == SLOT_NEW || slot->offered)))
        return FALSE;
    }
  return TRUE;
}

static void
offer_in_betweens (Matcher *matcher)
{
  for (int cel = 1; cel < matcher->n_cels; cel++)
    {
      int a = matcher->cels[cel - 1].slot, b = matcher->cels[cel].slot;
      gboolean in_run = matcher->moves[cel].in_run;
      gboolean adjoins = a < 0 || b < 0 || is_clear_between (matcher, a, b, in_run);

      /* Frames that the user left out are no in-betweens when they go and come back. */
      matcher->cels[cel].history.gap_by_art = adjoins != in_run;
      if (!in_run || !adjoins || a < 0 || b < 0)
        continue;

      for (int frame = MIN (a, b) + 1; frame < MAX (a, b); frame++)
        if (matcher->slots[frame].drawing != ANIM_EMPTY_FINGERPRINT)
          g_array_append_val (matcher->match->offered, frame);
    }
}

gboolean
anim_cel_match_run (AnimCelMatch *match)
{
  int n_cels = (int) match->cels->len;
  int n_slots = match->tag_frames ? (int) match->tag_frames->len : match->change->after->count;
  g_autofree Move *moves = g_new0 (Move, n_cels + 1);
  g_autofree Slot *slots = g_new0 (Slot, n_slots + 1);
  Matcher matcher = { match, (AnimCel *) match->cels->data, moves, n_cels, slots, n_slots };
  gboolean placed = TRUE, mapped;

  start (&matcher);
  mapped = !match->change->resliced && !find_drawings_of_old_slicing (&matcher);
  if (match->change->resliced)
    placed = match_new_slicing (&matcher);
  else if (mapped)
    {
      (match->tag_frames != NULL ? map_tag : map_frames) (&matcher);
      bring_back (&matcher);
    }

  g_array_set_size (match->offered, 0);
  if (!match->listed && mapped)
    offer_in_betweens (&matcher);
  for (int cel = 0; cel < n_cels; cel++)
    if (matcher.cels[cel].slot >= 0)
      update_history (&matcher, cel);
    else if (matcher.cels[cel].slot == ANIM_SLOT_NONE && !matcher.cels[cel].missing)
      matcher.cels[cel].copies =
          count_like (&matcher, get_present (&matcher, cel), ANIM_LIKENESS_SAME);
  return placed;
}
