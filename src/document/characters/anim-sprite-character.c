#include "document/characters/anim-sprite-character.h"

#include "document/characters/anim-character.h"
#include "document/reload/anim-tag-links.h"

/* The tag's name, without any number that the import added to make the animation's name unique. */
static const char *
find_tag (const AnimSprite *sprite, const AnimRecord *animation)
{
  for (guint i = 0; sprite->tag_links != NULL && i < sprite->tag_links->len; i++)
    if (g_array_index (sprite->tag_links, AnimTagLink, i).animation.id == animation->id)
      return g_array_index (sprite->tag_links, AnimTagLink, i).tag;
  return animation->name;
}

void
anim_character_from_sprite (AnimDraft *draft, const AnimSnapshot *snapshot, AnimId id)
{
  const AnimSprite *sprite = anim_snapshot_get (snapshot, &anim_sprite_kind, id);
  g_autofree char *name = anim_draft_pick_name (draft, &anim_character_kind, sprite->record.name);
  AnimCharacter *character = anim_record_new (&anim_character_kind, name);
  const AnimRecord *animation = &sprite->record;

  anim_draft_add (draft, character);
  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    {
      g_autofree char *wanted = anim_character_qualify (character, find_tag (sprite, animation));
      g_autofree char *free_name = anim_draft_pick_name (draft, &anim_animation_kind, wanted);

      anim_record_rename (anim_draft_edit (draft, animation->id), free_name);
    }
}
