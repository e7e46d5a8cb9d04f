#include "document/reload/anim-reload.h"

#include <glib/gi18n.h>
#include <string.h>

#include "document/anim-slicing.h"
#include "document/reload/anim-follow.h"

typedef struct
{
  AnimDraft *draft;
  const AnimSprite *sprite; /* as it was */
  AnimSprite *next;         /* as it will be */
  AnimFrameMap *map;        /* NULL when the old and new frames can't be compared */
  GHashTable *followed;     /* the ids of the animations that are done */
  GPtrArray *reviews;
  int new_tags, changed_tags, lost_tags;
} Reload;

static void
ask_for_review (Reload *reload, const AnimAnimation *animation, const char *reason)
{
  /* Translators: an animation's name, and why to look at it. */
  anim_diagnostics_add (reload->reviews, ANIM_SEVERITY_WARNING, ANIM_CODE_ART_REVIEW,
                        _ ("Review “%s”: %s"), animation->record.name, reason)
      ->record = animation->record.id;
}

static void
report (Reload *reload, AnimId id, AnimReview review)
{
  const AnimAnimation *animation = anim_snapshot_get (anim_draft_peek (reload->draft), NULL, id);

  g_hash_table_add (reload->followed, GUINT_TO_POINTER (id));
  if (review & ANIM_REVIEW_LOST_CELS)
    ask_for_review (reload, animation, _ ("it lost the cels whose frames are gone"));
  if (review & ANIM_REVIEW_GUESSED)
    ask_for_review (reload, animation,
                    _ ("frames were repainted next to others that came or went, so their order "
                       "is a guess"));
  if (review & ANIM_REVIEW_REPAINTED)
    ask_for_review (reload, animation, _ ("its boxes or points are on a repainted frame"));
  if (review & ANIM_REVIEW_CONFLICT)
    ask_for_review (reload, animation, _ ("its tag changed, and your own cels were kept"));
}

/* A game's animations don't follow: their keys are the modder's alone. */
static gboolean
plays_sprite (const Reload *reload, const AnimAnimation *animation)
{
  return animation != NULL && !animation->record.literal && animation->mirror.name == NULL &&
         animation->sprite.id == reload->sprite->record.id;
}

/* NULL when the user has deleted it, or put it to another use. */
static const AnimAnimation *
find_animation (const Reload *reload, const AnimTagOrigin *origin)
{
  const AnimAnimation *animation = anim_snapshot_get (anim_draft_peek (reload->draft),
                                                      &anim_animation_kind, origin->animation.id);

  return plays_sprite (reload, animation) ? animation : NULL;
}

static void
add_tag (Reload *reload, const AnimAnimation *tag)
{
  g_autofree char *name = NULL;
  AnimRecord *animation;

  if (anim_tag_origin_is_blank (tag))
    return;

  name = anim_draft_pick_name (reload->draft, &anim_animation_kind, tag->record.name);
  animation = anim_record_copy (&tag->record);
  anim_record_rename (animation, name);
  anim_record_set_reference (animation, ANIM_ANIMATION_FIELD (SPRITE), reload->sprite->record.name);
  report (reload, anim_draft_add (reload->draft, animation), ANIM_REVIEW_NONE);
  anim_origins_remember (reload->next, tag, name);
  reload->new_tags++;
}

static void
update_tag (Reload *reload, const AnimTagOrigin *origin, const AnimAnimation *tag, gboolean redrawn)
{
  const AnimAnimation *animation = find_animation (reload, origin);
  gboolean changed = !anim_tag_origin_matches (origin, tag);

  anim_origins_remember (reload->next, tag, origin->animation.name);
  if (animation == NULL || reload->map == NULL || !(changed || redrawn))
    return;

  reload->changed_tags += changed;
  report (reload, origin->animation.id,
          anim_follow_tag (reload->draft, origin->animation.id, reload->map, origin, tag));
}

/* Art without tags has one animation, named after its file. That may have been renamed since. */
static const char *
get_former_name (const GPtrArray *origins, const GPtrArray *tags, const AnimAnimation *tag)
{
  const AnimTagOrigin *only = origins != NULL && origins->len == 1 ? origins->pdata[0] : NULL;

  if (only != NULL && tags->len == 1 && tag->frames == NULL &&
      strstr (only->hashes, ",Frames:") == NULL)
    return only->tag;
  return tag->record.name;
}

static void
merge_tags (Reload *reload, const GPtrArray *tags, gboolean redrawn)
{
  g_autoptr (GHashTable) unseen = g_hash_table_new (g_str_hash, g_str_equal);
  const GPtrArray *origins = reload->sprite->origins;

  for (guint i = 0; origins != NULL && i < origins->len; i++)
    g_hash_table_insert (unseen, ((AnimTagOrigin *) origins->pdata[i])->tag, origins->pdata[i]);

  for (guint i = 0; tags != NULL && i < tags->len; i++)
    {
      const AnimAnimation *tag = tags->pdata[i];
      gpointer origin;

      if (g_hash_table_steal_extended (unseen, get_former_name (origins, tags, tag), NULL, &origin))
        update_tag (reload, origin, tag, redrawn);
      else
        add_tag (reload, tag);
    }

  for (guint i = 0; origins != NULL && i < origins->len; i++)
    {
      const AnimTagOrigin *origin = origins->pdata[i];

      if (g_hash_table_contains (unseen, origin->tag) && find_animation (reload, origin) != NULL)
        {
          ask_for_review (reload, find_animation (reload, origin), _ ("its tag is gone"));
          reload->lost_tags++;
        }
    }
}

static void
follow_the_rest (Reload *reload)
{
  const AnimSnapshot *snapshot = anim_draft_peek (reload->draft);
  const AnimAnimation *animation = NULL;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    {
      AnimId id = animation->record.id;

      if (plays_sprite (reload, animation) &&
          !g_hash_table_contains (reload->followed, GUINT_TO_POINTER (id)))
        report (reload, id, anim_follow_frames (reload->draft, id, reload->map));
    }
}

/* @format is translated, and has one %d. */
static void
add_count (GString *text, int count, const char *format)
{
  g_autofree char *number = g_strdup_printf ("%d", count);

  if (count == 0)
    return;
  if (text->len > 0)
    g_string_append (text, ", ");
  g_string_append (text, format);
  g_string_replace (text, "%d", number, 1);
}

static void
sum_up (const Reload *reload, GPtrArray *notes)
{
  g_autoptr (GString) text = g_string_new (NULL);
  AnimFrameMap map = reload->map != NULL ? *reload->map : (AnimFrameMap){ 0 };

  add_count (text, map.added, ngettext ("%d frame added", "%d frames added", map.added));
  add_count (text, map.removed, ngettext ("%d frame removed", "%d frames removed", map.removed));
  add_count (text, map.moved, ngettext ("%d frame moved", "%d frames moved", map.moved));
  add_count (text, map.repainted,
             ngettext ("%d frame repainted", "%d frames repainted", map.repainted));
  add_count (text, reload->new_tags, ngettext ("%d new tag", "%d new tags", reload->new_tags));
  add_count (text, reload->changed_tags,
             ngettext ("%d tag changed", "%d tags changed", reload->changed_tags));
  add_count (text, reload->lost_tags, ngettext ("%d tag gone", "%d tags gone", reload->lost_tags));

  anim_diagnostics_add (notes, ANIM_SEVERITY_NOTE, ANIM_CODE_ART_CHANGED, _ ("“%s” changed: %s"),
                        reload->sprite->record.name,
                        text->len > 0 ? text->str : _ ("its drawings are the same"))
      ->record = reload->sprite->record.id;
}

static void
set_hashes (AnimSprite *sprite, const AnimFingerprints *fingerprints)
{
  g_autofree char *text = anim_fingerprints_format (fingerprints);

  anim_record_set_field (&sprite->record, ANIM_SPRITE_FIELD (HASHES), NULL, text, NULL);
}

/* Changes the animations, and the tags and fingerprints of reload->next. */
static gboolean
follow_art (Reload *reload, const GPtrArray *tags)
{
  /* The frames of found art are read from its file, so the old ones are gone with it. */
  g_autofree AnimFingerprints *before =
      reload->sprite->found_as == NULL ? anim_fingerprints_get (reload->sprite) : NULL;
  g_autofree AnimFingerprints *after = NULL;
  gboolean redrawn;

  /* Art that the grid doesn't fit has no frames. The past is kept for when it has again. */
  if (reload->next->art == NULL)
    {
      if (before != NULL)
        set_hashes (reload->next, before);
      return FALSE;
    }

  anim_record_reset (&reload->next->record, ANIM_SPRITE_FIELD (TAGS));
  if (before == NULL && reload->sprite->origins == NULL)
    {
      for (guint i = 0; tags != NULL && i < tags->len; i++)
        anim_origins_remember (reload->next, tags->pdata[i], ((AnimRecord *) tags->pdata[i])->name);
      return FALSE;
    }

  after = anim_fingerprints_get (reload->next);
  set_hashes (reload->next, after);
  if (before != NULL && before->reading == after->reading)
    reload->map = anim_frame_map_new (before, after);

  redrawn = reload->map != NULL && anim_frame_map_has_changes (reload->map);
  merge_tags (reload, tags, redrawn);
  if (redrawn)
    follow_the_rest (reload);
  return redrawn || reload->new_tags + reload->changed_tags + reload->lost_tags > 0;
}

gboolean
anim_reload_sprite (
    AnimDraft *draft, AnimId id, AnimArt *source, const GPtrArray *tags, GPtrArray *notes)
{
  AnimSprite *sprite = anim_draft_edit (draft, id);
  g_autoptr (AnimRecord) next = anim_record_copy (&sprite->record);
  g_autoptr (GHashTable) followed = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) reviews = anim_diagnostics_new ();
  Reload reload = { draft, sprite, (AnimSprite *) next, NULL, followed, reviews };
  AnimSprite old;
  gboolean changed;

  anim_sprite_set_source (reload.next, source, NULL);
  anim_sprite_slice (reload.next);
  changed = follow_art (&reload, tags);
  changed |= sprite->found_as != NULL;
  changed |= sprite->source != NULL &&
             (anim_art_get_width (sprite->source) != anim_art_get_width (source) ||
              anim_art_get_height (sprite->source) != anim_art_get_height (source));
  if (changed && notes != NULL)
    {
      sum_up (&reload, notes);
      g_ptr_array_extend_and_steal (notes, g_steal_pointer (&reviews));
    }
  g_clear_pointer (&reload.map, anim_frame_map_free);

  /* Only now, since the animations above were defined by the old number of frames. */
  old = *sprite;
  *sprite = *reload.next;
  *reload.next = old;
  return changed;
}

AnimSnapshot *
anim_reload_stamp (const AnimSnapshot *snapshot)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
  const AnimSprite *sprite = NULL;

  while ((sprite = anim_snapshot_next (snapshot, &anim_sprite_kind, sprite)) != NULL)
    if (sprite->art != NULL && sprite->found_as == NULL)
      {
        g_autofree AnimFingerprints *fingerprints = anim_fingerprints_get (sprite);

        set_hashes (anim_draft_edit (draft, sprite->record.id), fingerprints);
      }
  return anim_draft_finish (draft);
}
