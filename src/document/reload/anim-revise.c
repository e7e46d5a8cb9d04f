/* The project first follows what the artist has changed, under the old reading. It then passes to
 * the new reading, where every frame is known by its number. */

#include "document/reload/anim-revise.h"

#include <glib/gi18n.h>

#include "document/anim-slicing.h"
#include "document/marks/anim-marks-move.h"
#include "document/reload/anim-frame-history.h"
#include "document/reload/anim-reload-private.h"
#include "document/reload/anim-review.h"
#include "document/reload/anim-tag-links.h"

/* Version 1 wrote fingerprints of eight digits. They stay until the art is next read, so they tell
 * even after the project was saved as Version 2 while the art was missing. */
gboolean
anim_sprite_is_of_version_1 (const AnimSprite *sprite)
{
  const char *part = sprite->hashes;

  if (part == NULL)
    return sprite->from_version_1;

  for (; *part != '\0'; part += strspn (part, ":;"))
    {
      gsize length = strcspn (part, ":;");

      if (length == 8 && part[length] == ';' && strspn (part, "0123456789abcdef") == length)
        return TRUE;
      part += length;
    }
  return FALSE;
}

static void
move_animation (AnimAnimation *animation, const GArray *moves, const AnimArt *art)
{
  g_autoptr (GArray) frames = anim_animation_list_frames (animation, (int) moves->len);

  anim_marks_move_with_frames (animation, moves);
  if (anim_art_get_n_frames (art) != (int) moves->len)
    anim_animation_set_frames (animation, (int *) frames->data, (int) frames->len);
}

static void
move_animations (const AnimReload *reload, const GArray *moves)
{
  g_autofree AnimFingerprints *prints = anim_fingerprints_get (reload->sprite);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (anim_draft_peek (reload->draft), &anim_animation_kind,
                                       record)) != NULL)
    if (anim_reload_get_animation (reload, record->id) != NULL)
      {
        AnimAnimation *animation = anim_draft_edit (reload->draft, record->id);

        move_animation (animation, moves, reload->sprite->art);
        anim_frame_histories_stamp (animation, prints, ANIM_REVIEW_NONE);
        record = &animation->record;
      }
}

static GHashTable *
index_tags (const GPtrArray *tags)
{
  GHashTable *by_name = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < tags->len; i++)
    g_hash_table_insert (by_name, ((AnimRecord *) tags->pdata[i])->name, tags->pdata[i]);
  return by_name;
}

/* Each link is told that its tag has always said what it says now, so whatever the animation has
 * from the old reading counts as the user's, and stays. */
static void
relink_tags (const AnimReload *reload, AnimReading then, AnimReading now, const GArray *moves)
{
  g_autoptr (GHashTable) old_tags = index_tags (then.tags);
  g_autoptr (GHashTable) new_tags = index_tags (now.tags);
  const GArray *links = reload->sprite->tag_links;

  for (guint i = 0; links != NULL && i < links->len; i++)
    {
      AnimTagLink *link = &g_array_index (links, AnimTagLink, i);
      const AnimRecord *old_tag = g_hash_table_lookup (old_tags, link->tag);
      const AnimAnimation *new_tag = g_hash_table_lookup (new_tags, link->tag);
      g_autoptr (AnimRecord) moved = NULL;

      if (old_tag == NULL || new_tag == NULL)
        continue;

      moved = anim_record_copy (old_tag);
      move_animation ((AnimAnimation *) moved, moves, now.art);
      anim_tag_link_take_keys (link, new_tag);
      if (!anim_tag_link_matches (link, (AnimAnimation *) moved) &&
          anim_reload_get_animation (reload, link->animation.id) != NULL)
        anim_review_set (anim_draft_edit (reload->draft, link->animation.id),
                         ANIM_REVIEW_TAG_CHANGED, TRUE);
    }
}

gboolean
anim_revise_sprite (AnimDraft *draft,
                    AnimId id,
                    AnimReading then,
                    AnimReading now,
                    const GArray *moves,
                    GPtrArray *notes)
{
  AnimSprite *sprite = anim_draft_edit (draft, id);
  const AnimReload reload = { draft, sprite };
  gboolean typed = sprite->hashes == NULL && sprite->tag_links == NULL;

  anim_reload_sprite (draft, id, then.art, then.tags, notes);
  anim_draft_link (draft);

  /* The frames that a grid cuts from the art are not those that the moves speak of. */
  if (anim_sprite_get_n_frames (sprite) != (int) moves->len)
    return anim_reload_sprite (draft, id, now.art, now.tags, notes);

  anim_sprite_set_source (sprite, now.art, NULL);
  anim_sprite_slice (sprite);
  if (sprite->art != NULL)
    move_animations (&reload, moves);
  relink_tags (&reload, then, now, moves);

  /* A sprite that was typed by hand doesn't record the art's tags, so none of them counts as new.
   */
  if (typed)
    {
      anim_sprite_set_source (sprite, NULL, NULL);
      anim_record_reset (&sprite->record, ANIM_SPRITE_FIELD (HASHES));
      anim_record_reset (&sprite->record, ANIM_SPRITE_FIELD (TAGS));
    }
  anim_reload_sprite (draft, id, now.art, now.tags, NULL);

  if (notes != NULL)
    anim_diagnostics_add (
        notes, ANIM_SEVERITY_NOTE, "art-revised",
        _ ("The art of “%s” is read more exactly than when the project was saved. "
           "Its animations were kept; import it again for those that the art describes"),
        sprite->record.name)
        ->record = id;
  return TRUE;
}
