/* The frame map says where each cel goes, unless its former drawing has come back or the sheet is
 * cut in another way. */

#include "document/reload/anim-cel-match.h"

static void
read_map (AnimMatcher *matcher, const AnimFrameMap *map, const AnimFingerprints *before)
{
  for (int slot = 0; slot < matcher->n_slots; slot++)
    {
      int old = map->old_of[slot];

      if (old >= 0 && map->fates[old] == ANIM_FATE_KEPT)
        matcher->slots[slot].state = ANIM_SLOT_IS_KEPT;
      else if (old >= 0 && before->hashes[old] != ANIM_EMPTY_FINGERPRINT)
        matcher->slots[slot].state = ANIM_SLOT_IS_LOOSE;
    }
}

static void
follow_map (AnimMatcher *matcher, int cel, const AnimFrameMap *map, int old)
{
  matcher->cels[cel].slot = map->new_of[old];
  matcher->cels[cel].fate = map->fates[old];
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
map_tag (AnimMatcher *matcher)
{
  g_autofree AnimFingerprints *before = anim_fingerprints_new (matcher->n_cels);
  g_autofree AnimFingerprints *after = anim_fingerprints_new (matcher->n_slots);
  g_autoptr (AnimFrameMap) map = NULL;

  before->count = 0;
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (!matcher->cels[cel].missing)
      before->hashes[before->count++] = anim_matcher_get_present (matcher, cel)->drawing;
  for (int slot = 0; slot < matcher->n_slots; slot++)
    after->hashes[slot] = matcher->slots[slot].drawing;

  map = anim_frame_map_new (before, after);
  read_map (matcher, map, before);
  for (int cel = 0, old = 0; cel < matcher->n_cels; cel++)
    if (!matcher->cels[cel].missing)
      follow_map (matcher, cel, map, old++);

  /* A drawing that the art had already is no repainting: the tag may be on other frames now. */
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (matcher->cels[cel].fate == ANIM_FATE_REPAINTED &&
        has_drawing (matcher->change->before, matcher->slots[matcher->cels[cel].slot].drawing))
      matcher->cels[cel].fate = ANIM_FATE_GUESSED;
}

/* Whether each cel's drawing is in @prints, @shift frames from the cel's number. */
static gboolean
agrees_with (const AnimMatcher *matcher, const AnimFingerprints *prints, int shift)
{
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (anim_matcher_is_known (matcher, cel) &&
        !anim_fingerprint_equal (
            anim_matcher_get_present (matcher, cel)->drawing,
            anim_fingerprints_at (prints, anim_matcher_get_present (matcher, cel)->frame + shift)))
      return FALSE;
  return TRUE;
}

/* Moves all the cels by the same number of frames, the fewest that will do. */
static gboolean
shift_together (AnimMatcher *matcher)
{
  for (int step = 0; step <= 2 * G_MAXUINT16; step++)
    {
      int shift = step % 2 ? (step + 1) / 2 : -step / 2;

      if (!agrees_with (matcher, matcher->change->after, shift))
        continue;

      for (int cel = 0; cel < matcher->n_cels; cel++)
        if (anim_matcher_is_known (matcher, cel))
          {
            matcher->cels[cel].slot = anim_matcher_get_present (matcher, cel)->frame + shift;
            matcher->cels[cel].fate = ANIM_FATE_KEPT;
          }
      for (int slot = 0; slot < matcher->n_slots; slot++)
        matcher->slots[slot].state = ANIM_SLOT_IS_KEPT;
      for (guint i = 0; i < matcher->offered->len; i++)
        {
          int slot = g_array_index (matcher->offered, int, i) + shift;

          if (slot >= 0 && slot < matcher->n_slots)
            matcher->slots[slot].offered = TRUE;
        }
      return TRUE;
    }
  return FALSE;
}

/* The art as the animation alone remembers it. */
static AnimFingerprints *
remember_art (const AnimMatcher *matcher)
{
  AnimFingerprints *prints;
  int count = 0;

  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (anim_matcher_is_known (matcher, cel))
      count = MAX (count, anim_matcher_get_present (matcher, cel)->frame + 1);

  prints = anim_fingerprints_new (count);
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (anim_matcher_is_known (matcher, cel))
      prints->hashes[anim_matcher_get_present (matcher, cel)->frame] =
          anim_matcher_get_present (matcher, cel)->drawing;
  return prints;
}

static gboolean
was_offered (const AnimMatcher *matcher, int frame)
{
  const GArray *offered = matcher->offered;

  for (guint i = 0; i < offered->len; i++)
    if (g_array_index (offered, int, i) == frame)
      return TRUE;
  return FALSE;
}

static void
find_runs (AnimMatcher *matcher, const AnimFingerprints *before)
{
  for (int cel = 1; cel < matcher->n_cels; cel++)
    {
      int a = anim_matcher_get_present (matcher, cel - 1)->frame,
          b = anim_matcher_get_present (matcher, cel)->frame;
      gboolean known =
          anim_matcher_is_known (matcher, cel - 1) && anim_matcher_is_known (matcher, cel);
      gboolean adjoins = TRUE;

      for (int frame = MIN (a, b) + 1; known && adjoins && frame < MAX (a, b); frame++)
        adjoins = before->hashes[frame] == ANIM_EMPTY_FINGERPRINT || was_offered (matcher, frame);
      matcher->cels[cel].in_run = adjoins != matcher->cels[cel].history.gap_by_art;
    }
}

/* After a merge, the sprite's Hashes can be of other art than the animation's frame numbers are. */
static void
map_frames (AnimMatcher *matcher)
{
  const AnimFingerprints *before = matcher->change->before;
  const AnimFrameMap *map = matcher->change->map;
  g_autofree AnimFingerprints *own_before = NULL;
  g_autoptr (AnimFrameMap) own_map = NULL;

  if (map == NULL || !agrees_with (matcher, before, 0))
    before = own_before = remember_art (matcher);
  find_runs (matcher, before);
  if (own_before != NULL && shift_together (matcher))
    return;
  if (own_before != NULL)
    map = own_map = anim_frame_map_new (before, matcher->change->after);

  read_map (matcher, map, before);
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (anim_matcher_is_known (matcher, cel))
      follow_map (matcher, cel, map, anim_matcher_get_present (matcher, cel)->frame);
  for (guint i = 0; i < matcher->offered->len; i++)
    {
      int old = g_array_index (matcher->offered, int, i);

      if (old < map->n_old && map->new_of[old] >= 0)
        matcher->slots[map->new_of[old]].offered = TRUE;
    }
}

static void
update_history (AnimMatcher *matcher, int cel)
{
  AnimFrameHistory *history = &matcher->cels[cel].history;
  const AnimSlot *slot = &matcher->slots[matcher->cels[cel].slot];
  const AnimCel *own = &matcher->cels[cel];
  AnimSighting next = { slot->frame, slot->drawing };

  anim_frame_history_go_back (history, own->sighting);
  if (own->fate == ANIM_FATE_GUESSED || (own->retyped && slot->frame != history->seen[0].frame))
    next.doubt = ANIM_REVIEW_GUESSED;
  if (anim_fingerprint_equal (history->seen[0].drawing, slot->drawing) ||
      history->seen[0].drawing == ANIM_UNKNOWN_FINGERPRINT)
    {
      next.doubt |= history->seen[0].doubt;
      history->seen[0] = next;
      return;
    }

  next.doubt |= matcher->marked ? ANIM_REVIEW_REPAINTED : 0;
  next.resliced = matcher->change->resliced && own->fate == ANIM_FATE_GUESSED;
  anim_frame_history_push (history, next);
}

/* Whether every frame between two slots is empty or, with @or_new, is a drawing to offer. */
static gboolean
is_clear_between (const AnimMatcher *matcher, int a, int b, gboolean or_new)
{
  for (int i = MIN (a, b) + 1; i < MAX (a, b); i++)
    {
      const AnimSlot *slot = &matcher->slots[i];

      if (slot->drawing != ANIM_EMPTY_FINGERPRINT &&
          !(or_new && slot->claim == NULL && (slot->state == ANIM_SLOT_IS_NEW || slot->offered)))
        return FALSE;
    }
  return TRUE;
}

static void
offer_in_betweens (AnimMatcher *matcher)
{
  for (int cel = 1; cel < matcher->n_cels; cel++)
    {
      int a = matcher->cels[cel - 1].slot, b = matcher->cels[cel].slot;
      gboolean in_run = matcher->cels[cel].in_run;
      gboolean adjoins = a < 0 || b < 0 || is_clear_between (matcher, a, b, in_run);

      /* Frames that the user left out are no in-betweens when they go and come back. */
      matcher->cels[cel].history.gap_by_art = adjoins != in_run;
      if (!in_run || !adjoins || a < 0 || b < 0)
        continue;

      for (int frame = MIN (a, b) + 1; frame < MAX (a, b); frame++)
        if (matcher->slots[frame].drawing != ANIM_EMPTY_FINGERPRINT)
          g_array_append_val (matcher->offered, frame);
    }
}

gboolean
anim_matcher_run (AnimMatcher *matcher)
{
  const AnimArtChange *change = matcher->change;
  gboolean placed = TRUE, mapped;

  matcher->n_slots = matcher->tag_frames ? (int) matcher->tag_frames->len : change->after->count;
  matcher->slots = g_new0 (AnimSlot, matcher->n_slots + 1);
  anim_matcher_start (matcher);
  mapped = !change->resliced && !anim_matcher_find_drawings_of_old_slicing (matcher);
  if (change->resliced)
    placed = anim_matcher_follow_new_slicing (matcher);
  else if (mapped)
    {
      (matcher->tag_frames != NULL ? map_tag : map_frames) (matcher);
      anim_matcher_bring_back (matcher);
    }

  g_array_set_size (matcher->offered, 0);
  if (!matcher->listed && mapped)
    offer_in_betweens (matcher);
  for (int cel = 0; cel < matcher->n_cels; cel++)
    if (matcher->cels[cel].slot >= 0)
      update_history (matcher, cel);
    else if (matcher->cels[cel].slot == ANIM_SLOT_NONE && !matcher->cels[cel].missing)
      matcher->cels[cel].copies = anim_matcher_count_like (
          matcher, anim_matcher_get_present (matcher, cel), ANIM_LIKENESS_SAME);
  g_clear_pointer (&matcher->slots, g_free);
  return placed;
}
