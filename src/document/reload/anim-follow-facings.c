/* A facing's cels are matched as an animation's own are, but only their frames change: the list of
 * cels is the animation's. */

#include "document/reload/anim-reload-private.h"

#include "document/reload/anim-facing-cels.h"
#include "document/reload/anim-missing-facings.h"

#define CEL(cels, i) (&g_array_index (cels, AnimFacingCel, i))

/* Steps through the facings that have frames to follow. Returns the sprite's id, or 0 at the end.
 */
static AnimId
next_facing (const AnimAnimation *animation, guint *index, const AnimFacing **facing)
{
  while ((*facing = anim_record_get_facing (&animation->record, (*index)++)) != NULL)
    if (anim_facing_get_sprite_id (*facing, animation) != 0)
      return anim_facing_get_sprite_id (*facing, animation);
  return 0;
}

gboolean
anim_reload_concerns_facings (const AnimReload *reload, const AnimAnimation *animation)
{
  const AnimFacing *facing;
  AnimId id;

  for (guint i = 0; (id = next_facing (animation, &i, &facing)) != 0;)
    if (id == reload->sprite->record.id &&
        (reload->redrawn || reload->to_show == reload->change.after || animation->missing != NULL ||
         anim_facing_count_lacking (facing) > 0 ||
         (reload->to_show == NULL && !anim_facing_has_its_drawings (facing, reload->change.after))))
      return TRUE;
  return FALSE;
}

/* Gives every cel a history, and drops the doubts that are no longer in @review. */
static GArray *
read_cels (const AnimAnimation *animation,
           const AnimFacing *facing,
           const AnimFingerprints *prints,
           AnimReview review)
{
  GArray *cels = anim_facing_cels_read (animation, facing);

  for (AnimFacingCel *cel = CEL (cels, 0); cel < CEL (cels, cels->len); cel++)
    {
      AnimSighting *seen = cel->history.seen;

      if (cel->lacking)
        continue;
      if (cel->history.count == 0)
        cel->history = (AnimFrameHistory){ 1, { { cel->shown, ANIM_UNKNOWN_FINGERPRINT } } };
      if (seen->drawing == ANIM_UNKNOWN_FINGERPRINT)
        seen->drawing = anim_fingerprints_at (prints, cel->shown);
      for (int i = 0; cel->aside < 0 && i < cel->history.count; i++)
        seen[i].doubt &= review;
    }
  return cels;
}

/* As anim_frame_histories_stamp(). */
static void
stamp_cels (GArray *cels, const AnimFingerprints *prints, AnimReview doubt)
{
  for (AnimFacingCel *cel = CEL (cels, 0); prints != NULL && cel < CEL (cels, cels->len); cel++)
    if (!cel->lacking)
      {
        AnimSighting now = { cel->shown, anim_fingerprints_at (prints, cel->shown), doubt };
        AnimFingerprint *drawing = &cel->history.seen[0].drawing;

        if (doubt != ANIM_REVIEW_NONE && *drawing != ANIM_UNKNOWN_FINGERPRINT &&
            !anim_fingerprint_equal (*drawing, now.drawing))
          anim_frame_history_push (&cel->history, now);
        *drawing = now.drawing;
      }
}

/* So it is when someone has typed another Sprite into the file. */
static gboolean
has_drawings_of_other_sprite (const AnimReload *reload, const AnimFacing *facing)
{
  const AnimSprite *other = NULL;

  if (reload->to_show != NULL || anim_facing_has_its_drawings (facing, reload->change.before) ||
      anim_facing_has_its_drawings (facing, reload->change.after))
    return FALSE;

  while ((other = anim_snapshot_next (anim_draft_peek (reload->draft), &anim_sprite_kind, other)))
    {
      g_autofree AnimFingerprints *prints = anim_fingerprints_get (other);

      if (anim_facing_has_its_drawings (facing, prints))
        return TRUE;
    }
  return FALSE;
}

/* Whether the facing remembers drawings, but none for @frame. */
static gboolean
is_retyped (const AnimFacing *facing, int frame)
{
  for (guint i = 0; facing->drawings != NULL && i < facing->drawings->len; i++)
    if (CEL (facing->drawings, i)->shown == frame)
      return FALSE;
  return anim_record_is_set (&facing->record, ANIM_FACING_FIELD (DRAWINGS));
}

static void
match_cels (const AnimReload *reload, const AnimFacing *facing, GArray *cels, gboolean marked)
{
  g_autoptr (GArray) offered = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree AnimCel *list = g_new (AnimCel, cels->len + 1);
  AnimMatcher matcher = { &reload->change, .marked = marked, .offered = offered, .cels = list };
  const AnimCel *result = list;

  for (AnimFacingCel *cel = CEL (cels, 0); cel < CEL (cels, cels->len); cel++)
    if (cel->history.count > 0)
      list[matcher.n_cels++] =
          (AnimCel){ cel->history, cel->lacking, cel->copies,
                     .retyped = reload->to_show == NULL && cel->aside < 0 && !cel->lacking &&
                                is_retyped (facing, cel->shown) };
  anim_matcher_run (&matcher);

  for (AnimFacingCel *cel = CEL (cels, 0); cel < CEL (cels, cels->len); cel++)
    if (cel->history.count > 0)
      {
        cel->history = result->history;
        cel->history.gap_by_art = FALSE;
        cel->lacking = result->slot == ANIM_SLOT_NONE;
        cel->copies = cel->lacking ? result->copies : 0;
        cel->shown = cel->lacking ? cel->shown : cel->history.seen[0].frame;
        result++;
      }
}

void
anim_reload_follow_facings (const AnimReload *reload, AnimAnimation *animation, AnimReview review)
{
  const AnimFacing *facing;
  AnimId id;

  for (guint i = 0; (id = next_facing (animation, &i, &facing)) != 0;)
    {
      gboolean changed = id == reload->sprite->record.id;
      g_autoptr (GArray) cels = NULL;

      if (changed && has_drawings_of_other_sprite (reload, facing))
        {
          facing = anim_animation_edit_facing (animation, facing->bearing);
          anim_record_reset ((AnimRecord *) facing, ANIM_FACING_FIELD (DRAWINGS));
        }
      cels = read_cels (animation, facing, changed ? reload->change.before : NULL, review);
      if (changed)
        {
          stamp_cels (cels, reload->to_show, ANIM_REVIEW_NONE);
          match_cels (
              reload, facing, cels,
              (animation->record.set & (ANIM_ANIMATION_BIT (BOX) | ANIM_ANIMATION_BIT (POINT))) ||
                  anim_record_is_set (&facing->record, ANIM_FACING_FIELD (BOX)) ||
                  anim_record_is_set (&facing->record, ANIM_FACING_FIELD (POINT)));
        }
      anim_facing_cels_write (animation, facing->bearing, cels);
    }
}

static gboolean
has_drawing (const AnimFacingCel *cel)
{
  return cel->history.count > 0 && !cel->lacking;
}

/* The nearest cel in the direction @step that has its drawing, or NULL. */
static const AnimFacingCel *
find_neighbour (const GArray *cels, int index, int step)
{
  for (int i = index + step; i >= 0 && i < (int) cels->len; i += step)
    if (has_drawing (CEL (cels, i)))
      return CEL (cels, i);
  return NULL;
}

static gboolean
is_new (const AnimArtChange *change, int frame)
{
  int old = change->map != NULL ? change->map->old_of[frame] : frame;

  return change->map != NULL && (old < 0 || change->before->hashes[old] == ANIM_EMPTY_FINGERPRINT);
}

/* A cel that the art added to the animation takes the facing's frame beside its neighbour's, if
 * that lies between the two neighbours or is new too, or if the facing has no Frames of its own.
 * @change is NULL unless it is the facing's sprite that has changed. */
static void
find_drawing (GArray *cels, int index, const AnimFingerprints *prints, const AnimArtChange *change)
{
  const AnimFacingCel *before = find_neighbour (cels, index, -1);
  const AnimFacingCel *after = find_neighbour (cels, index, 1);
  const AnimFacingCel *beside = before != NULL ? before : after;
  AnimFacingCel *cel = CEL (cels, index);
  gint64 frame = beside != NULL ? (gint64) beside->shown + (cel - beside) : -1;
  AnimFingerprint drawing = anim_fingerprints_at (prints, (int) CLAMP (frame, -1, G_MAXINT));

  cel->lacking = TRUE;
  for (guint i = 0; i < cels->len; i++)
    if (has_drawing (CEL (cels, i)) && CEL (cels, i)->shown == frame)
      return;
  if (beside == NULL || drawing == ANIM_UNKNOWN_FINGERPRINT ||
      !(beside->implied || (before != NULL && after != NULL && frame < after->shown) ||
        (change != NULL && is_new (change, (int) frame))))
    return;

  *cel = (AnimFacingCel){ { 1, { { (int) frame, drawing } }, .added = 1 },
                          .shown = (int) frame,
                          .implied = beside->implied,
                          .aside = cel->aside };
}

static void
fill_gaps (const AnimReload *reload, AnimId sprite, GArray *cels)
{
  g_autofree AnimFingerprints *prints = NULL;

  for (int i = 0; i < (int) cels->len; i++)
    if (CEL (cels, i)->history.count == 0)
      {
        if (prints == NULL)
          prints = anim_fingerprints_get (
              anim_snapshot_get (anim_draft_peek (reload->draft), &anim_sprite_kind, sprite));
        find_drawing (cels, i, prints,
                      sprite == reload->sprite->record.id ? &reload->change : NULL);
      }

  for (int i = 0; i < (int) cels->len; i++)
    if (CEL (cels, i)->lacking)
      {
        const AnimFacingCel *other = find_neighbour (cels, i, -1);

        other = other != NULL ? other : find_neighbour (cels, i, 1);
        CEL (cels, i)->shown = other != NULL ? other->shown : CEL (cels, i)->shown;
      }
}

/* Writes the cels, but leaves out what says nothing: Frames that only following wrote and that are
 * the animation's again, and frame numbers that the sprite lacks. */
static void
write_cels (AnimAnimation *animation, AnimBearing bearing, GArray *cels)
{
  gboolean implied = FALSE, same = TRUE;
  guint entry = 0;

  for (AnimFacingCel *cel = CEL (cels, 0); cel < CEL (cels, cels->len); cel++)
    {
      if (cel->history.count == 1 && cel->history.seen[0].drawing == ANIM_UNKNOWN_FINGERPRINT)
        cel->history = (AnimFrameHistory){ 0 };
      implied |= cel->implied;
      if (cel->aside < 0)
        same &= entry < animation->frames->len &&
                g_array_index (animation->frames, int, entry++) == cel->shown;
    }
  same &= implied && entry == animation->frames->len;
  for (guint i = 0; i < cels->len; i++)
    CEL (cels, i)->implied = implied && (!same || CEL (cels, i)->aside >= 0);

  anim_facing_cels_write (animation, bearing, cels);
  if (same)
    anim_record_reset (&anim_animation_edit_facing (animation, bearing)->record,
                       ANIM_FACING_FIELD (FRAMES));
}

static void
update_review (AnimAnimation *animation, const AnimAnimation *before)
{
  AnimReview settled =
      anim_facings_list_doubts (before) & ~anim_frame_histories_list_doubts (animation->drawings);

  anim_record_set_int (
      &animation->record, ANIM_ANIMATION_FIELD (REVIEW),
      (int) ((animation->review & ~settled) | anim_facings_list_doubts (animation)));
}

/* Rearranging can leave two keys in a row that say the same. Those that the user made stay. */
static void
merge_keys (AnimFacing *facing, const AnimFacing *before)
{
  for (AnimFacingTrack at = { 0 }; anim_facing_next_track (facing, &at);)
    {
      AnimTrack **slot = at.value.slot;
      g_autoptr (AnimTrack) now = anim_track_merge_keys (*slot);
      g_autoptr (AnimTrack) old = anim_track_merge_keys (anim_facing_find_track (before, &at));

      if (now != NULL && old == NULL)
        {
          anim_track_unref (*slot);
          *slot = g_steal_pointer (&now);
        }
    }
}

void
anim_reload_settle_facings (const AnimReload *reload,
                            AnimAnimation *animation,
                            const AnimAnimation *before)
{
  const AnimFacing *facing;
  AnimId id;

  for (guint i = 0; (id = next_facing (animation, &i, &facing)) != 0;)
    {
      g_autoptr (GArray) cels = anim_facing_cels_read (animation, facing);

      if (facing->frames != NULL)
        fill_gaps (reload, id, cels);
      write_cels (animation, facing->bearing, cels);
    }
  for (guint i = 0; (facing = anim_record_get_facing (&before->record, i)) != NULL; i++)
    merge_keys (anim_animation_edit_facing (animation, facing->bearing), facing);
  update_review (animation, before);
}

gboolean
anim_facings_came_with_art (const AnimAnimation *animation, int entry)
{
  const AnimFacing *facing;

  for (guint i = 0; next_facing (animation, &i, &facing) != 0;)
    if (facing->drawings != NULL && (guint) entry < facing->drawings->len)
      {
        const AnimFrameHistory *history = &CEL (facing->drawings, entry)->history;

        if (history->count > 0 && history->added == 0 &&
            history->seen[0].drawing != ANIM_EMPTY_FINGERPRINT)
          return FALSE;
      }
  return TRUE;
}

gboolean
anim_facings_use_any (const AnimAnimation *animation, GHashTable *sprites)
{
  const AnimFacing *facing;
  AnimId id;

  for (guint i = 0; (id = next_facing (animation, &i, &facing)) != 0;)
    if (g_hash_table_contains (sprites, GUINT_TO_POINTER (id)))
      return TRUE;
  return FALSE;
}

void
anim_facings_stamp (AnimAnimation *animation, const AnimAnimation *before, GHashTable *prints)
{
  const AnimFacing *facing;
  AnimId id;

  for (guint i = 0; (id = next_facing (animation, &i, &facing)) != 0;)
    {
      const AnimFingerprints *own = g_hash_table_lookup (prints, GUINT_TO_POINTER (id));
      g_autoptr (GArray) cels = read_cels (animation, facing, own, before->review);

      stamp_cels (cels, own, ANIM_REVIEW_GUESSED);
      write_cels (animation, facing->bearing, cels);
    }
  update_review (animation, before);
}
