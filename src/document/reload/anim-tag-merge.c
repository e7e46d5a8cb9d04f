/* Merging the tags that the art has now with the animations that its earlier tags became. */

#include "document/reload/anim-reload-private.h"

#include <string.h>

#include "document/characters/anim-character.h"
#include "document/characters/anim-skin.h"
#include "document/reload/anim-tag-links.h"
#include "document/reload/anim-review.h"

/* What no tag gives an animation. */
#define USERS_OWN                                                                                 \
  (ANIM_ANIMATION_BIT (NEXT) | ANIM_ANIMATION_BIT (NEXT_ONE_OF) | ANIM_ANIMATION_BIT (PRIORITY) | \
   ANIM_ANIMATION_BIT (BUFFER) | ANIM_ANIMATION_BIT (CANCEL) | ANIM_ANIMATION_BIT (ATTACH) |      \
   ANIM_ANIMATION_BIT (TWEENS) | ANIM_ANIMATION_BIT (MISSING))

/* The tags of @links by name. Art without tags has one animation, named after its file, and that
 * may have been renamed since. */
static GHashTable *
index_links (const GArray *links, const GPtrArray *tags)
{
  GHashTable *by_tag = g_hash_table_new (g_str_hash, g_str_equal);
  const AnimAnimation *only = tags != NULL && tags->len == 1 ? tags->pdata[0] : NULL;

  for (guint i = 0; links != NULL && i < links->len; i++)
    {
      AnimTagLink *link = &g_array_index (links, AnimTagLink, i);
      gboolean untagged = links->len == 1 && only != NULL && only->frames == NULL &&
                          strstr (link->hashes, ",Frames:") == NULL;

      g_hash_table_insert (by_tag, untagged ? only->record.name : link->tag, link);
    }
  return by_tag;
}

/* Frames stay the user's while a review is open, even if the tag has come to agree with them. */
static gboolean
has_own_frames (GHashTable *edits, const AnimAnimation *animation)
{
  return g_hash_table_contains (edits, ANIM_ANIMATION_FIELD (FRAMES)->key) || animation->shadow ||
         (animation->review & ANIM_REVIEW_TAG_CHANGED) != 0;
}

/* Whether all that happened to the tag is that its frames have other numbers. */
static gboolean
was_renumbered (const AnimReload *reload, const AnimTagLink *link, const AnimAnimation *tag)
{
  const AnimFrameMap *map = reload->change.map;
  g_autoptr (AnimRecord) old = anim_record_copy (&tag->record);
  GArray *frames = ((AnimAnimation *) old)->frames;

  for (guint i = 0; map != NULL && frames != NULL && i < frames->len; i++)
    {
      int *frame = &g_array_index (frames, int, i);

      *frame = *frame >= 0 && *frame < map->n_new ? map->old_of[*frame] : -1;
    }
  return anim_tag_link_matches (link, (AnimAnimation *) old);
}

/* The request for a review is withdrawn if the tag goes back to what it was. */
static void
review_tag (const AnimReload *reload,
            AnimAnimation *animation,
            const AnimTagLink *link,
            AnimTagLink *next,
            const AnimAnimation *tag)
{
  guint32 reviewed = animation->review & ANIM_REVIEW_TAG_CHANGED ? link->reviewed : 0;

  if (reviewed == 0 && !anim_tag_link_matches (link, tag) && !was_renumbered (reload, link, tag))
    reviewed = anim_fingerprint_text (link->hashes);
  else if (reviewed == 0)
    return;

  next->reviewed = reviewed != anim_fingerprint_text (next->hashes) ? reviewed : 0;
  anim_review_set (animation, ANIM_REVIEW_TAG_CHANGED, next->reviewed != 0);
}

static void
update_tag (AnimReload *reload, const AnimTagLink *link, const AnimAnimation *tag)
{
  const AnimAnimation *animation = anim_reload_get_animation (reload, link->animation.id);
  AnimTagLink *next = anim_tag_links_remember (reload->next, tag, link->animation.name);
  gboolean changed = link->gone || !anim_tag_link_matches (link, tag);
  g_autoptr (GHashTable) edits = NULL;
  AnimAnimation *copy = animation != NULL ? anim_reload_begin (reload, animation, changed) : NULL;

  if (next != NULL && copy == NULL)
    next->reviewed = link->reviewed;
  if (copy == NULL)
    return;

  reload->changed_tags += changed;
  edits = anim_tag_link_find_edits (link, animation, reload->redrawn ? NULL : tag);
  anim_review_set (copy, ANIM_REVIEW_TAG_GONE, FALSE);
  if (!has_own_frames (edits, animation))
    anim_reload_follow (reload, copy, tag, edits, FALSE);
  else
    {
      anim_reload_follow (reload, copy, NULL, NULL, TRUE);
      if (next != NULL)
        review_tag (reload, copy, link, next, tag);
    }
  anim_reload_end (reload, copy);
}

static void
lose_tag (AnimReload *reload, const AnimTagLink *link)
{
  const AnimAnimation *animation = anim_reload_get_animation (reload, link->animation.id);
  AnimAnimation *copy = animation ? anim_reload_begin (reload, animation, !link->gone) : NULL;
  g_autoptr (GHashTable) edits = NULL;

  if (copy == NULL)
    {
      anim_tag_links_remember_gone (reload->next, link, NULL, NULL);
      return;
    }

  edits = anim_tag_link_find_edits (link, animation, NULL);
  anim_reload_follow (reload, copy, NULL, NULL, has_own_frames (edits, animation));
  if (!link->gone)
    anim_review_set (copy, ANIM_REVIEW_TAG_GONE, TRUE);
  reload->lost_tags += !link->gone;
  anim_tag_links_remember_gone (reload->next, link, animation, copy);
  anim_reload_end (reload, copy);
}

static gboolean
shows_same_frames (const AnimAnimation *a, const AnimAnimation *b)
{
  return a != NULL &&
         anim_record_field_equal (&a->record, &b->record, ANIM_ANIMATION_FIELD (FRAMES));
}

/* A tag that was renamed and is renamed back leaves an animation of the other name behind. It goes
 * with its tag, unless the user has made any use of it. */
static gboolean
is_leftover (const AnimReload *reload, const AnimTagLink *link, const GPtrArray *returned)
{
  const AnimAnimation *animation = anim_reload_get_animation (reload, link->animation.id);
  gboolean doubled = FALSE;

  for (guint i = 0; i < returned->len; i++)
    doubled |= shows_same_frames (animation, returned->pdata[i]);
  return doubled && !link->gone && g_str_equal (link->tag, animation->record.name) &&
         anim_tag_link_matches (link, animation) && !animation->record.annotated &&
         animation->facings == NULL && (animation->record.set & USERS_OWN) == 0 &&
         !anim_snapshot_refers_to (anim_draft_peek (reload->draft), &animation->record);
}

void
anim_reload_follow_tags (AnimReload *reload, const GPtrArray *tags)
{
  const GArray *links = reload->sprite->tag_links;
  g_autoptr (GHashTable) by_tag = index_links (links, tags);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) returned = g_ptr_array_new ();

  for (guint i = 0; tags != NULL && i < tags->len; i++)
    {
      AnimAnimation *tag = tags->pdata[i];
      AnimTagLink *link = g_hash_table_lookup (by_tag, tag->record.name);

      if (link == NULL || !g_hash_table_add (seen, link))
        continue;
      if (link->gone)
        g_ptr_array_add (returned, tag);
      update_tag (reload, link, tag);
    }

  for (guint i = 0; links != NULL && i < links->len; i++)
    {
      const AnimTagLink *link = &g_array_index (links, AnimTagLink, i);

      if (g_hash_table_contains (seen, link))
        continue;
      if (is_leftover (reload, link, returned))
        anim_draft_remove (reload->draft, link->animation.id);
      else
        lose_tag (reload, link);
    }
}

/* The one that all the animations of the sprite's tags belong to, or NULL. */
static const AnimCharacter *
find_character (const AnimReload *reload)
{
  const GArray *links = reload->sprite->tag_links;
  const AnimAnimation *first = NULL;

  for (guint i = 0; links != NULL && i < links->len; i++)
    {
      const AnimAnimation *animation =
          anim_reload_get_animation (reload, g_array_index (links, AnimTagLink, i).animation.id);

      first = first != NULL ? first : animation;
      if (animation != NULL && animation->record.character != first->record.character)
        return NULL;
    }
  return first ? anim_record_get_character (&first->record, anim_draft_peek (reload->draft)) : NULL;
}

/* Whether a skin draws the sprite, and no animation plays it. */
static gboolean
is_only_worn (const AnimReload *reload)
{
  const AnimRecord *record = NULL;
  gboolean worn = FALSE;

  while ((record = anim_snapshot_next (anim_draft_peek (reload->draft), NULL, record)) != NULL)
    if (anim_reload_get_animation (reload, record->id) != NULL)
      return FALSE;
    else if (record->kind == &anim_skin_kind)
      for (AnimValue value = { 0 };
           anim_record_next_value (record, ANIM_SKIN_FIELD (SPRITE), &value);)
        worn |= (*(AnimReference **) value.slot)->id == reload->sprite->record.id;
  return worn;
}

static void
add_tag (AnimReload *reload, const AnimAnimation *tag)
{
  g_autofree char *wanted = anim_character_qualify (find_character (reload), tag->record.name);
  const AnimRecord *namesake =
      anim_snapshot_find (anim_draft_peek (reload->draft), &anim_animation_kind, wanted);
  g_autofree char *name = NULL;
  AnimRecord *animation;

  /* The project has the animation, and only the Tags line that named it is lost, as in a merge. */
  if (namesake != NULL && shows_same_frames (anim_reload_get_animation (reload, namesake->id), tag))
    {
      anim_tag_links_remember (reload->next, tag, namesake->name);
      return;
    }

  /* A skin's tags repeat those of the art that it is drawn for. */
  if (is_only_worn (reload))
    {
      anim_tag_links_remember (reload->next, tag, tag->record.name);
      return;
    }

  name = anim_draft_pick_name (reload->draft, &anim_animation_kind, wanted);
  animation = anim_record_copy (&tag->record);
  anim_record_rename (animation, name);
  anim_record_set_reference (animation, ANIM_ANIMATION_FIELD (SPRITE), reload->sprite->record.name);
  anim_draft_add (reload->draft, animation);
  anim_tag_links_remember (reload->next, tag, name);
  reload->new_tags++;
}

void
anim_reload_add_tags (AnimReload *reload, const GPtrArray *tags)
{
  const GArray *links = reload->sprite->tag_links;
  g_autoptr (GHashTable) by_tag = index_links (links, tags);

  for (guint i = 0; tags != NULL && i < tags->len; i++)
    {
      const AnimAnimation *tag = tags->pdata[i];
      /* Art that was exported without its tags offers all its frames in their place. */
      gboolean stands_in = links != NULL && tags->len == 1 && tag->frames == NULL;

      if (!g_hash_table_contains (by_tag, tag->record.name) && !stands_in &&
          !anim_tag_link_is_blank (tag))
        add_tag (reload, tag);
    }
}
