#include "document/reload/anim-reload-private.h"

#include <glib/gi18n.h>

#include "document/anim-slicing.h"
#include "document/anim-sprite-users.h"
#include "document/characters/anim-facing.h"
#include "document/reload/anim-lineup.h"
#include "document/reload/anim-moved-cels.h"
#include "document/reload/anim-tag-links.h"
#include "document/reload/anim-review.h"

/* A game's animations don't follow: their keys are the modder's alone. */
static gboolean
has_own_cels (const AnimAnimation *animation)
{
  return !animation->record.literal && animation->mirror.name == NULL;
}

const AnimAnimation *
anim_reload_get_animation (const AnimReload *reload, AnimId id)
{
  const AnimAnimation *animation =
      anim_snapshot_get (anim_draft_peek (reload->draft), &anim_animation_kind, id);

  return animation != NULL && has_own_cels (animation) &&
                 animation->sprite.id == reload->sprite->record.id
             ? animation
             : NULL;
}

static gboolean
has_its_drawings (const AnimAnimation *animation, const AnimFingerprints *prints)
{
  for (guint i = 0; animation->drawings != NULL && i < animation->drawings->len; i++)
    {
      const AnimSighting *seen = g_array_index (animation->drawings, AnimFrameHistory, i).seen;

      if (seen->drawing != ANIM_UNKNOWN_FINGERPRINT &&
          !anim_fingerprint_equal (seen->drawing, anim_fingerprints_at (prints, seen->frame)))
        return FALSE;
    }
  return TRUE;
}

/* So it is when someone has typed another Sprite into the file. */
static gboolean
has_drawings_of_other_sprite (const AnimReload *reload, const AnimAnimation *animation)
{
  const AnimSprite *other = NULL;

  if (has_its_drawings (animation, reload->change.before) ||
      has_its_drawings (animation, reload->change.after))
    return FALSE;

  while ((other = anim_snapshot_next (anim_draft_peek (reload->draft), &anim_sprite_kind, other)))
    {
      g_autofree AnimFingerprints *prints = anim_fingerprints_get (other);

      if (has_its_drawings (animation, prints))
        return TRUE;
    }
  return FALSE;
}

/* Marks that were edited in this program are on the cels as they are now. */
static void
settle_moved_cels (AnimAnimation *animation, gboolean edited_here)
{
  if (!anim_moved_cels_have_other_marks (animation))
    return;

  anim_record_reset (&animation->record, ANIM_ANIMATION_FIELD (MOVED));
  if (!edited_here)
    anim_review_set (animation, ANIM_REVIEW_MERGED, TRUE);
}

AnimAnimation *
anim_reload_begin (AnimReload *reload, const AnimAnimation *animation, gboolean anyway)
{
  gboolean from_file = reload->to_show == NULL;
  AnimAnimation *copy;

  if (!g_hash_table_add (reload->followed, GUINT_TO_POINTER (animation->record.id)) ||
      !(anyway || reload->redrawn || reload->to_show == reload->change.after ||
        anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (MISSING)) ||
        anim_reload_concerns_facings (reload, animation) ||
        (from_file && (!has_its_drawings (animation, reload->change.after) ||
                       anim_moved_cels_have_other_marks (animation)))))
    return NULL;

  copy = anim_record_copy (&animation->record);
  settle_moved_cels (copy, !from_file);
  if (!from_file)
    anim_frame_histories_stamp (copy, reload->to_show, ANIM_REVIEW_NONE);
  else if (has_drawings_of_other_sprite (reload, animation))
    anim_record_reset (&copy->record, ANIM_ANIMATION_FIELD (DRAWINGS));
  return copy;
}

/* Following never adds or removes a facing. */
static gboolean
plays_alike (const AnimRecord *a, const AnimRecord *b)
{
  const AnimFacing *facing;

  for (const AnimField *field = a->kind->fields; field < a->kind->fields + a->kind->n_fields;
       field++)
    if ((!(field->flags & (ANIM_FIELD_FOLLOWING | ANIM_FIELD_GROUPS)) ||
         field == ANIM_ANIMATION_FIELD (REVIEW)) &&
        !anim_record_field_equal (a, b, field))
      return FALSE;
  for (guint i = 0; (facing = anim_record_get_facing (a, i)) != NULL; i++)
    if (!plays_alike (&facing->record, &anim_record_get_facing (b, i)->record))
      return FALSE;
  return TRUE;
}

/* Takes @copy, and returns what the draft then has. An animation that has not changed stays shared
 * with the other steps of the history. */
static gconstpointer
replace_if_changed (AnimDraft *draft, AnimRecord *copy)
{
  const AnimRecord *before = anim_snapshot_get (anim_draft_peek (draft), NULL, copy->id);

  if (anim_record_equal (before, copy))
    {
      anim_record_unref (copy);
      return before;
    }
  anim_draft_replace (draft, copy);
  return copy;
}

const AnimAnimation *
anim_reload_end (AnimReload *reload, AnimAnimation *copy)
{
  reload->changed |= !plays_alike (
      anim_snapshot_get (anim_draft_peek (reload->draft), NULL, copy->record.id), &copy->record);
  return replace_if_changed (reload->draft, &copy->record);
}

/* A copy of @animation that has Frames, for changing its facings. */
static AnimAnimation *
spell_out (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  const AnimSprite *sprite = anim_animation_get_sprite (animation, snapshot);
  int n_frames = sprite != NULL ? anim_sprite_get_n_frames (sprite) : 0;
  g_autoptr (GArray) frames = anim_animation_list_frames (animation, n_frames);
  AnimAnimation *copy = anim_record_copy (&animation->record);

  anim_animation_set_frames (copy, (int *) frames->data, (int) frames->len);
  return copy;
}

static void
restore_frames (AnimAnimation *copy, const AnimAnimation *animation)
{
  if (animation->frames == NULL)
    anim_record_reset (&copy->record, ANIM_ANIMATION_FIELD (FRAMES));
}

static void
follow_the_rest (AnimReload *reload)
{
  const AnimSnapshot *snapshot = anim_draft_peek (reload->draft);
  g_autoptr (GArray) users = anim_draft_list_users (reload->draft, reload->sprite->record.id);

  for (guint i = 0; i < users->len; i++)
    {
      const AnimAnimation *animation =
          anim_snapshot_get (snapshot, NULL, g_array_index (users, AnimId, i));
      AnimAnimation *copy = NULL;

      if (animation == NULL)
        continue;
      if (anim_reload_get_animation (reload, animation->record.id) != NULL)
        {
          copy = anim_reload_begin (reload, animation, FALSE);
          if (copy != NULL)
            anim_reload_follow (reload, copy, NULL, NULL, TRUE);
        }
      else if (has_own_cels (animation) && anim_reload_concerns_facings (reload, animation))
        {
          copy = spell_out (animation, snapshot);
          anim_reload_follow_facings (reload, copy, animation->review);
          anim_reload_settle_facings (reload, copy, animation);
          restore_frames (copy, animation);
        }
      if (copy != NULL)
        anim_reload_end (reload, copy);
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
sum_up (const AnimReload *reload, GPtrArray *notes)
{
  g_autoptr (GString) text = g_string_new (NULL);
  AnimFrameMap map = reload->change.map != NULL ? *reload->change.map : (AnimFrameMap){ 0 };

  add_count (text, map.added, ngettext ("%d frame added", "%d frames added", map.added));
  add_count (text, map.removed, ngettext ("%d frame removed", "%d frames removed", map.removed));
  add_count (text, map.moved, ngettext ("%d frame moved", "%d frames moved", map.moved));
  add_count (text, map.repainted,
             ngettext ("%d frame repainted", "%d frames repainted", map.repainted));
  add_count (text, reload->new_tags, ngettext ("%d new tag", "%d new tags", reload->new_tags));
  add_count (text, reload->changed_tags,
             ngettext ("%d tag changed", "%d tags changed", reload->changed_tags));
  add_count (text, reload->lost_tags, ngettext ("%d tag gone", "%d tags gone", reload->lost_tags));
  if (map.repainted > 0 && map.added + map.removed > 0 && reload->change.after->columns > 0 &&
      reload->change.before->columns != reload->change.after->columns)
    g_string_append (text, _ (" (if its cells have another size, change the Grid)"));

  anim_diagnostics_add (notes, ANIM_SEVERITY_NOTE, ANIM_CODE_ART_CHANGED, _ ("“%s” changed: %s"),
                        reload->sprite->record.name,
                        text->len > 0     ? text->str
                        : reload->changed ? _ ("cels were moved to their drawings")
                                          : _ ("its drawings are the same"))
      ->record = reload->sprite->record.id;
}

static void
set_hashes (AnimSprite *sprite, const AnimFingerprints *fingerprints)
{
  g_autofree char *text = anim_fingerprints_format (fingerprints);

  anim_record_set_field (&sprite->record, ANIM_SPRITE_FIELD (HASHES), NULL, text, NULL);
}

/* @prints has the AnimFingerprints of each sprite to stamp, by id. */
static void
stamp_animations (AnimDraft *draft, GHashTable *prints)
{
  const AnimAnimation *animation = NULL;

  while (
      (animation = anim_snapshot_next (anim_draft_peek (draft), &anim_animation_kind, animation)))
    {
      const AnimFingerprints *own =
          g_hash_table_lookup (prints, GUINT_TO_POINTER (animation->sprite.id));
      AnimAnimation *copy;

      if (!has_own_cels (animation) || (own == NULL && !anim_facings_use_any (animation, prints)))
        continue;

      copy = spell_out (animation, anim_draft_peek (draft));
      if (own != NULL)
        anim_frame_histories_stamp (copy, own, ANIM_REVIEW_GUESSED);
      anim_facings_stamp (copy, animation, prints);
      restore_frames (copy, animation);
      if (own != NULL)
        settle_moved_cels (copy, TRUE);
      animation = replace_if_changed (draft, &copy->record);
    }
}

/* Gives @next and its animations the fingerprints of the art of @sprite, which may be the same. */
static void
stamp (AnimDraft *draft, const AnimSprite *sprite, AnimSprite *next)
{
  g_autoptr (GHashTable) prints = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  AnimFingerprints *own;

  if (sprite->art == NULL || sprite->found_as != NULL)
    return;

  own = anim_fingerprints_get (sprite);
  set_hashes (next, own);
  g_hash_table_insert (prints, GUINT_TO_POINTER (sprite->record.id), own);
  stamp_animations (draft, prints);
}

/* Works out what happened. Returns the map that reload->change borrows, if there is one. */
static AnimFrameMap *
compare (AnimReload *reload, const AnimFingerprints *before, const AnimFingerprints *after)
{
  gboolean reread = before != NULL && before->reading != after->reading;
  AnimFrameMap *map = NULL;

  reload->change =
      (AnimArtChange){ before, after, NULL, reread && before->cutting != after->cutting };
  reload->to_show = reload->sprite->art != NULL ? before : NULL;

  /* Other layers or colours are other pixels, though no drawing has moved. */
  if (reread && !reload->change.resliced && before->count == after->count)
    reload->change.before = reload->to_show = after;
  if (before != NULL && !reload->change.resliced)
    reload->change.map = map = anim_frame_map_new (reload->change.before, after);
  reload->redrawn = reload->change.resliced || (map != NULL && anim_frame_map_has_changes (map));
  return map;
}

/* Changes the animations, and the tags and fingerprints of @next, which has its new art. */
static gboolean
follow_art (AnimDraft *draft,
            const AnimSprite *sprite,
            AnimSprite *next,
            const GPtrArray *tags,
            GPtrArray *notes)
{
  g_autoptr (GHashTable) followed = g_hash_table_new (NULL, NULL);
  AnimReload reload = { draft, sprite, next, .followed = followed };

  /* The frames of found art are read from its file, so the old ones are gone with it. */
  g_autofree AnimFingerprints *before =
      sprite->found_as == NULL ? anim_fingerprints_get (sprite) : NULL;
  g_autofree AnimFingerprints *after = anim_fingerprints_get (next);
  g_autoptr (AnimFrameMap) map = compare (&reload, before, after);

  set_hashes (next, after);
  anim_record_reset (&next->record, ANIM_SPRITE_FIELD (TAGS));
  anim_reload_follow_tags (&reload, tags);
  follow_the_rest (&reload);
  if (reload.redrawn)
    anim_lineup_follow (draft, sprite->record.id, before);

  /* The animations of a project that was typed by hand are all that its author wants. */
  if (before != NULL || sprite->tag_links != NULL)
    anim_reload_add_tags (&reload, tags);
  else
    for (guint i = 0; tags != NULL && i < tags->len; i++)
      anim_tag_links_remember (next, tags->pdata[i], ((AnimRecord *) tags->pdata[i])->name);

  /* Fingerprints pass over much that an export holds, such as a canvas's size. */
  if (!(map != NULL && reload.redrawn) && !reload.changed && reload.new_tags == 0 &&
      sprite->found_as == NULL &&
      (sprite->source == NULL || anim_art_equal (sprite->source, next->source)))
    return FALSE;

  if (notes != NULL)
    sum_up (&reload, notes);
  return TRUE;
}

gboolean
anim_reload_sprite (
    AnimDraft *draft, AnimId id, AnimArt *source, const GPtrArray *tags, GPtrArray *notes)
{
  g_autoptr (AnimRecord) old = anim_record_copy (anim_draft_edit (draft, id));
  AnimSprite *sprite = anim_draft_edit (draft, id);

  anim_sprite_set_source (sprite, source, NULL);
  anim_sprite_slice (sprite);
  if (sprite->art != NULL)
    return follow_art (draft, (AnimSprite *) old, sprite, tags, notes);

  /* Art that the grid doesn't fit has no frames. The past is kept for when it has again. */
  stamp (draft, (AnimSprite *) old, sprite);
  return ((AnimSprite *) old)->art != NULL;
}

void
anim_reload_follow_slicing (AnimDraft *draft, const AnimSnapshot *base)
{
  for (AnimChange change = { 0 };
       anim_snapshot_next_change (base, anim_draft_peek (draft), &change);)
    {
      const AnimSprite *old = (const AnimSprite *) change.before;
      AnimSprite *sprite = (AnimSprite *) change.after;

      /* A sheet that was just imported has no past, and is only being given its grid. */
      if (old == NULL || sprite == NULL || change.after->kind != &anim_sprite_kind ||
          old->hashes == NULL || old->source != sprite->source || old->art == sprite->art)
        continue;
      if (sprite->art != NULL)
        follow_art (draft, old, sprite, NULL, NULL);
      else
        stamp (draft, old, sprite);
    }
}

void
anim_reload_stamp_sprite (AnimDraft *draft, AnimId id)
{
  AnimSprite *sprite = anim_draft_edit (draft, id);

  stamp (draft, sprite, sprite);
}

AnimSnapshot *
anim_reload_stamp (const AnimSnapshot *snapshot)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
  g_autoptr (GHashTable) prints = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  const AnimSprite *sprite = NULL;

  while ((sprite = anim_snapshot_next (snapshot, &anim_sprite_kind, sprite)) != NULL)
    if (sprite->art != NULL && sprite->found_as == NULL)
      {
        AnimFingerprints *own = anim_fingerprints_get (sprite);

        set_hashes (anim_draft_edit (draft, sprite->record.id), own);
        g_hash_table_insert (prints, GUINT_TO_POINTER (sprite->record.id), own);
      }
  stamp_animations (draft, prints);
  return anim_draft_finish (draft);
}
