/* The missing cels are put back first, so that all cels are matched and rearranged alike. Those
 * that have no drawing are then set aside again. */

#include "document/reload/anim-reload-private.h"

#include "document/anim-cels.h"
#include "document/marks/anim-marks-edit.h"
#include "document/reload/anim-missing.h"
#include "document/reload/anim-moved-cels.h"
#include "document/reload/anim-tag-links.h"
#include "document/reload/anim-review.h"

typedef struct
{
  AnimAnimation *animation;
  const AnimSnapshot *snapshot;
  const AnimAnimation *tag; /* or NULL */
  GHashTable *edits;        /* the keys that are the user's; NULL for all of them */
  gboolean chosen;
  AnimMatcher match;

  /* The new list, missing cels and all. */
  GArray *entries; /* of AnimCelSource */
  GArray *missing; /* of AnimMissingCel, whose place is -1 for a cel that is there */
} Follow;

/* How many frames the sprite had when an animation that shows them all was last saved. */
static int
count_old_frames (const AnimAnimation *animation, const AnimFingerprints *before)
{
  const GArray *histories = animation->drawings;
  gboolean agrees = before != NULL;
  int count = 0;

  for (guint i = 0; histories != NULL && i < histories->len; i++)
    {
      const AnimSighting *seen = g_array_index (histories, AnimFrameHistory, i).seen;

      agrees &= anim_fingerprint_equal (seen->drawing, anim_fingerprints_at (before, seen->frame));
      count = seen->frame + 1;
    }
  return agrees ? before->count : count * (animation->shadow ? 2 : 1);
}

/* An empty cell of a sheet that only has what holds over it from the cel before is not missed. */
static gboolean
is_spare (const Follow *follow, const AnimDefinition *definition, int entry)
{
  const AnimFrameHistory *history = &follow->match.cels[entry].history;
  gboolean empty = history->seen[0].drawing == ANIM_EMPTY_FINGERPRINT;
  guint16 hash;

  if (!follow->match.listed || (history->added == 0 && !empty) ||
      !anim_facings_came_with_art (follow->animation, entry))
    return FALSE;

  hash = anim_missing_hash_cel (follow->animation, definition, entry, follow->edits);
  return hash == history->added ||
         (empty &&
          (hash == 1 || (entry > 0 && hash == anim_missing_hash_cel (follow->animation, definition,
                                                                     entry - 1, follow->edits))));
}

static void
list_cels (Follow *follow, const AnimReload *reload, AnimReview review)
{
  AnimAnimation *animation = follow->animation;
  const AnimFingerprints *before = follow->match.change->before;
  g_autoptr (GArray) frames =
      anim_animation_list_frames (animation, count_old_frames (animation, before));
  g_autoptr (GArray) missing = NULL;
  AnimDefinition whole;

  anim_animation_set_frames (animation, (int *) frames->data, (int) frames->len);
  anim_reload_follow_facings (reload, animation, review);
  missing = anim_missing_put_back (animation, follow->snapshot);
  whole = anim_animation_define (animation, follow->snapshot);
  follow->match.n_cels = whole.n_cels;
  follow->match.cels = g_new (AnimCel, whole.n_cels);
  for (int entry = 0; entry < whole.n_cels; entry++)
    {
      const AnimMissingCel *was = &g_array_index (missing, AnimMissingCel, entry);
      AnimCel cel = { was->history, was->place >= 0, was->copies };

      if (!cel.missing)
        cel.history = anim_frame_history_get (animation, whole.frames[entry], before);
      cel.retyped = !cel.missing && !follow->match.listed && animation->drawings != NULL &&
                    animation->drawings->len > 0 &&
                    anim_frame_history_find (animation, whole.frames[entry]) == NULL;
      follow->match.cels[entry] = cel;
      follow->match.cels[entry].spare = is_spare (follow, &whole, entry);
    }
}

static void
add_entry (Follow *follow, int old_index, AnimFrameHistory history)
{
  const AnimCel *cel = old_index >= 0 ? &follow->match.cels[old_index] : NULL;
  AnimMissingCel missing = { -1, history };

  if (cel != NULL && cel->slot == ANIM_SLOT_NONE)
    missing = (AnimMissingCel){ 0, history, cel->copies, follow->chosen };
  g_array_append_vals (follow->entries, &(AnimCelSource){ old_index, history.seen[0].frame }, 1);
  g_array_append_val (follow->missing, missing);
}

/* Adds the cels from @entry on that have no slot. */
static void
add_lost_cels (Follow *follow, int entry)
{
  for (; entry < follow->match.n_cels && follow->match.cels[entry].slot < 0; entry++)
    if (!follow->match.cels[entry].spare)
      add_entry (follow, entry, follow->match.cels[entry].history);
}

/* The art gives the order, and a missing cel stays behind the one that it was behind. */
static void
order_by_art (Follow *follow)
{
  const AnimFingerprints *after = follow->match.change->after;
  const GArray *frames = follow->match.tag_frames;
  int n_slots = follow->match.n_slots;
  g_autofree int *old_indices = g_new0 (int, n_slots + 1);

  if (frames == NULL && follow->animation->shadow)
    n_slots /= 2;
  for (int entry = 0; entry < follow->match.n_cels; entry++)
    if (follow->match.cels[entry].slot >= n_slots)
      follow->match.cels[entry].slot = ANIM_SLOT_NONE;
    else if (follow->match.cels[entry].slot >= 0)
      old_indices[follow->match.cels[entry].slot] = entry + 1;

  add_lost_cels (follow, 0);
  for (int slot = 0; slot < n_slots; slot++)
    {
      int frame = frames != NULL ? g_array_index (frames, int, slot) : slot;
      int old_index = old_indices[slot] - 1;

      if (old_index < 0)
        add_entry (follow, -1,
                   (AnimFrameHistory){ 1, { { frame, anim_fingerprints_at (after, frame) } } });
      else
        {
          add_entry (follow, old_index, follow->match.cels[old_index].history);
          add_lost_cels (follow, old_index + 1);
        }
    }
}

static void
rearrange (Follow *follow)
{
  AnimAnimation *animation = follow->animation;
  AnimDefinition before = anim_animation_define (animation, follow->snapshot);
  g_autofree int *frames = g_new (int, follow->entries->len + 1);
  gboolean shifted = (int) follow->entries->len != before.n_cels;

  for (int entry = 0; entry < (int) follow->entries->len; entry++)
    {
      AnimCelSource source = g_array_index (follow->entries, AnimCelSource, entry);

      shifted |= source.old_index != entry;
      frames[entry] = source.frame;
    }

  if (shifted)
    anim_cels_rearrange_entries (animation, &before, follow->entries);
  else
    anim_animation_set_frames (animation, frames, before.n_cels);
}

/* The user's timing says nothing of cels that are new, so they take the artist's. */
static void
time_new_cels (const Follow *follow)
{
  GArray *durations = follow->animation->durations;

  for (guint entry = 0, slot = 0; durations != NULL && entry < follow->entries->len; entry++)
    {
      if (g_array_index (follow->entries, AnimCelSource, entry).old_index < 0)
        g_array_index (durations, AnimDuration, entry) =
            anim_animation_get_duration (follow->tag, (int) slot);
      slot += g_array_index (follow->missing, AnimMissingCel, entry).place < 0;
    }
}

/* Rearranging can leave two keys in a row that say the same. Those that the user made stay. */
static void
merge_keys (AnimAnimation *animation, const AnimAnimation *before)
{
  AnimTrackInfo info;

  for (int i = 0; anim_marks_get_nth (animation, i, &info); i++)
    {
      g_autoptr (AnimTrack) now = anim_track_merge_keys (info.track);
      g_autoptr (AnimTrack) old =
          anim_track_merge_keys (anim_marks_find (before, info.kind, info.name));

      if (now != NULL && old == NULL)
        anim_marks_set_track (animation, info.kind, info.name, g_steal_pointer (&now));
    }
}

static GArray *
list_histories (const Follow *follow)
{
  AnimDefinition whole = anim_animation_define (follow->animation, follow->snapshot);
  GArray *histories = g_array_new (FALSE, FALSE, sizeof (AnimFrameHistory));

  for (int entry = 0; entry < whole.n_cels; entry++)
    {
      AnimMissingCel cel = g_array_index (follow->missing, AnimMissingCel, entry);

      if (g_array_index (follow->entries, AnimCelSource, entry).old_index < 0)
        cel.history.added = anim_missing_hash_cel (follow->animation, &whole, entry, follow->edits);
      if (cel.place < 0)
        g_array_append_val (histories, cel.history);
    }

  for (guint i = 0; i < follow->match.offered->len; i++)
    {
      int frame = g_array_index (follow->match.offered, int, i);
      AnimFrameHistory history = { 1,
                                   { { frame, follow->match.change->after->hashes[frame] } },
                                   .offered = TRUE };

      g_array_append_val (histories, history);
    }
  return histories;
}

void
anim_reload_follow (const AnimReload *reload,
                    AnimAnimation *animation,
                    const AnimAnimation *tag,
                    GHashTable *edits,
                    gboolean chosen)
{
  const AnimArtChange *change = &reload->change;
  g_autoptr (AnimRecord) before = anim_record_copy (&animation->record);
  g_autoptr (GArray) offered = anim_review_list_in_betweens (animation);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (AnimCelSource));
  g_autoptr (GArray) missing = g_array_new (FALSE, FALSE, sizeof (AnimMissingCel));
  g_autoptr (GArray) tag_frames =
      tag != NULL ? anim_animation_list_frames (tag, change->after->count) : NULL;
  gboolean shows_all = animation->frames == NULL;
  gboolean marked = anim_record_is_set (before, ANIM_ANIMATION_FIELD (BOX)) ||
                    anim_record_is_set (before, ANIM_ANIMATION_FIELD (POINT));
  AnimMatcher match = { change, tag_frames, shows_all || tag != NULL, marked, offered };
  Follow follow = { animation, anim_draft_peek (reload->draft), tag, edits, chosen, match, entries,
                    missing };
  const AnimAnimation *unfollowed = anim_snapshot_get (follow.snapshot, NULL, before->id);

  list_cels (&follow, reload, unfollowed->review);
  if (anim_matcher_run (&follow.match) && match.listed)
    order_by_art (&follow);
  else
    for (int entry = 0; entry < follow.match.n_cels; entry++)
      add_entry (&follow, entry, follow.match.cels[entry].history);
  g_free (follow.match.cels);

  rearrange (&follow);
  if (tag != NULL)
    time_new_cels (&follow);
  anim_frame_histories_set (animation, list_histories (&follow));
  anim_missing_set_aside (animation, follow.snapshot, missing, edits);
  merge_keys (animation, (AnimAnimation *) before);
  anim_reload_settle_facings (reload, animation, unfollowed);
  if (tag != NULL)
    anim_tag_link_update (animation, tag, edits);
  else if (shows_all)
    anim_record_reset (&animation->record, ANIM_ANIMATION_FIELD (FRAMES));
  if (!change->resliced || animation->moved != NULL)
    anim_moved_cels_note (animation, (AnimAnimation *) before, change->before);
}
