#include "document/reload/anim-follow.h"

#include "document/anim-cels.h"

static int
get_frame (const AnimDefinition *definition, int cel)
{
  int entry = anim_definition_entry (definition, cel);

  return definition->frames != NULL ? definition->frames[entry] : entry;
}

/* A frame number that was out of range stays as it was typed. */
static int
map_frame (const AnimFrameMap *map, int frame)
{
  return frame >= 0 && frame < map->n_old ? map->new_of[frame] : frame;
}

static AnimReview
review_frames (const AnimAnimation *animation,
               const AnimDefinition *before,
               const AnimFrameMap *map)
{
  gboolean marked = anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (BOX)) ||
                    anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (POINT));
  AnimReview review = ANIM_REVIEW_NONE;

  for (int cel = 0; cel < before->n_cels; cel++)
    {
      int frame = get_frame (before, cel);
      AnimFate fate = frame >= 0 && frame < map->n_old ? map->fates[frame] : ANIM_FATE_KEPT;

      if (fate == ANIM_FATE_GUESSED)
        review |= ANIM_REVIEW_GUESSED;
      else if (fate == ANIM_FATE_REPAINTED && marked)
        review |= ANIM_REVIEW_REPAINTED;
    }
  return review;
}

/* The old cels whose frames are still there. */
static GArray *
keep_cels (const AnimDefinition *before, const AnimFrameMap *map)
{
  GArray *cels = g_array_new (FALSE, FALSE, sizeof (AnimCelSource));

  for (int cel = 0; cel < before->n_cels; cel++)
    {
      AnimCelSource source = { cel, map_frame (map, get_frame (before, cel)) };

      if (source.frame >= 0 || get_frame (before, cel) < 0)
        g_array_append_val (cels, source);
    }
  return cels;
}

/* Cels for a list of frames that is given (NULL for all of them). The nth showing of a frame is
 * the old cel that was its nth showing. */
static GArray *
adopt_cels (const AnimDefinition *before, const AnimFrameMap *map, const GArray *frames)
{
  g_autoptr (GArray) kept = keep_cels (before, map);
  g_autoptr (GHashTable) waiting =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_queue_free);
  GArray *cels = g_array_new (FALSE, FALSE, sizeof (AnimCelSource));
  AnimDefinition after = { .n_cels = before->shadow ? map->n_new / 2 : map->n_new,
                           .direction = before->direction };

  if (frames != NULL)
    {
      after.n_cels = (int) frames->len;
      after.frames = (const int32_t *) frames->data;
    }

  for (guint i = 0; i < kept->len; i++)
    {
      AnimCelSource *old = &g_array_index (kept, AnimCelSource, i);

      if (!g_hash_table_contains (waiting, GINT_TO_POINTER (old->frame)))
        g_hash_table_insert (waiting, GINT_TO_POINTER (old->frame), g_queue_new ());
      g_queue_push_tail (g_hash_table_lookup (waiting, GINT_TO_POINTER (old->frame)), old);
    }

  for (int cel = 0; cel < after.n_cels; cel++)
    {
      int frame = get_frame (&after, cel);
      GQueue *queue = g_hash_table_lookup (waiting, GINT_TO_POINTER (frame));
      AnimCelSource *old = queue != NULL ? g_queue_pop_head (queue) : NULL;

      g_array_append_vals (cels, &(AnimCelSource){ old != NULL ? old->origin : -1, frame }, 1);
    }
  return cels;
}

static AnimReview
rearrange (AnimDraft *draft,
           AnimId id,
           const AnimDefinition *before,
           const AnimFrameMap *map,
           const GArray *cels)
{
  gboolean shifted = (int) cels->len != before->n_cels, renumbered = FALSE;
  int kept = 0;

  for (int cel = 0; cel < (int) cels->len; cel++)
    {
      AnimCelSource source = g_array_index (cels, AnimCelSource, cel);

      kept += source.origin >= 0;
      shifted |= source.origin != cel;
      renumbered |= !shifted && source.frame != get_frame (before, cel);
    }

  if (shifted || renumbered)
    {
      AnimAnimation *animation = anim_draft_edit (draft, id);
      gboolean shows_all = animation->frames == NULL;

      anim_cels_rearrange (animation, before, (AnimCelSource *) cels->data, (int) cels->len,
                           shifted);
      if (shows_all)
        anim_record_reset (&animation->record, ANIM_ANIMATION_FIELD (FRAMES));
    }

  /* An animation of the whole sheet never chose its empty cells, so it does not miss them. */
  if (before->frames == NULL && map->removed == 0)
    return ANIM_REVIEW_NONE;
  return kept < before->n_cels ? ANIM_REVIEW_LOST_CELS : ANIM_REVIEW_NONE;
}

AnimReview
anim_follow_frames (AnimDraft *draft, AnimId id, const AnimFrameMap *map)
{
  const AnimAnimation *animation = anim_snapshot_get (anim_draft_peek (draft), NULL, id);
  AnimDefinition before = anim_animation_define (animation, anim_draft_peek (draft));
  g_autoptr (GArray) cels =
      animation->frames != NULL ? keep_cels (&before, map) : adopt_cels (&before, map, NULL);
  AnimReview review = review_frames (animation, &before, map);

  return review | rearrange (draft, id, &before, map, cels);
}

/* The user's timing says nothing of cels that are new, so they take the artist's. */
static void
time_new_cels (AnimAnimation *animation,
               const AnimAnimation *tag,
               const AnimDefinition *before,
               const GArray *cels)
{
  AnimDefinition after = { .n_cels = (int) cels->len, .direction = before->direction };

  for (int cel = 0; animation->durations != NULL && cel < after.n_cels; cel++)
    if (g_array_index (cels, AnimCelSource, cel).origin < 0)
      {
        int entry = anim_definition_entry (&after, cel);

        g_array_index (animation->durations, AnimDuration, entry) =
            anim_animation_get_duration (tag, entry);
      }
}

AnimReview
anim_follow_tag (AnimDraft *draft,
                 AnimId id,
                 const AnimFrameMap *map,
                 const AnimTagOrigin *origin,
                 const AnimAnimation *tag)
{
  const AnimAnimation *animation = anim_snapshot_get (anim_draft_peek (draft), NULL, id);
  AnimDefinition before = anim_animation_define (animation, anim_draft_peek (draft));
  g_autoptr (GHashTable) edits = anim_tag_origin_find_edits (origin, animation);
  g_autoptr (GArray) cels = NULL;
  AnimReview review;

  if (g_hash_table_contains (edits, ANIM_ANIMATION_FIELD (FRAMES)->key) || animation->shadow)
    return anim_follow_frames (draft, id, map) |
           (anim_tag_origin_matches (origin, tag) ? ANIM_REVIEW_NONE : ANIM_REVIEW_CONFLICT);

  cels = adopt_cels (&before, map, tag->frames);
  review = review_frames (animation, &before, map);
  review |= rearrange (draft, id, &before, map, cels);
  time_new_cels (anim_draft_edit (draft, id), tag, &before, cels);
  anim_tag_origin_update (anim_draft_edit (draft, id), tag, edits);
  return review;
}
