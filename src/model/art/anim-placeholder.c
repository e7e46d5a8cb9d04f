#include "model/art/anim-placeholder.h"

void
anim_placeholder_fill (AnimAnimation *animation, const AnimSprite *sprite)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (int));
  int count = sprite->art != NULL ? anim_art_get_n_frames (sprite->art) : 0;

  for (int i = 0; i < count; i++)
    if (anim_frame_find_content (anim_art_get_frame (sprite->art, i)).width > 0)
      g_array_append_val (frames, i);

  anim_record_reset (&animation->record, ANIM_ANIMATION_FIELD (FRAMES));
  if (frames->len > 0 && (int) frames->len < count)
    anim_animation_set_frames (animation, (const int *) frames->data, (int) frames->len);
}

const AnimAnimation *
anim_placeholder_find (const AnimSnapshot *snapshot, const AnimSprite *sprite)
{
  const guint64 own =
      ANIM_ANIMATION_BIT (SPRITE) | ANIM_ANIMATION_BIT (FRAMES) | ANIM_ANIMATION_BIT (DRAWINGS);
  const AnimAnimation *animation =
      anim_snapshot_find (snapshot, &anim_animation_kind, sprite->record.name);
  g_autoptr (AnimRecord) filled = NULL;

  if (animation == NULL || animation->sprite.id != sprite->record.id ||
      animation->record.layout != NULL || (animation->record.set & ~own) != 0 ||
      anim_snapshot_refers_to (snapshot, &animation->record))
    return NULL;
  if (animation->frames == NULL)
    return animation;

  filled = anim_record_copy (&animation->record);
  anim_placeholder_fill ((AnimAnimation *) filled, sprite);
  return anim_record_equal (filled, &animation->record) ? animation : NULL;
}

AnimSnapshot *
anim_placeholders_follow (const AnimSnapshot *before, const AnimSnapshot *after)
{
  g_autoptr (AnimDraft) draft = NULL;

  for (AnimChange change = { 0 }; anim_snapshot_next_change (before, after, &change);)
    {
      const AnimSprite *old = anim_snapshot_get (before, &anim_sprite_kind, change.id);
      const AnimSprite *sprite = anim_snapshot_get (after, &anim_sprite_kind, change.id);
      const AnimAnimation *placeholder;
      AnimAnimation *filled;

      if (old == NULL || sprite == NULL || old->art == sprite->art || !anim_sprite_is_sheet (old) ||
          !anim_sprite_is_sheet (sprite))
        continue;

      placeholder = anim_placeholder_find (before, old);
      if (placeholder == NULL || !anim_snapshot_get (after, NULL, placeholder->record.id))
        continue;

      filled = anim_record_copy (&placeholder->record);
      anim_record_reset (&filled->record, ANIM_ANIMATION_FIELD (DRAWINGS));
      anim_placeholder_fill (filled, sprite);
      if (draft == NULL)
        draft = anim_draft_new (after);
      anim_draft_replace (draft, filled);
    }
  return draft != NULL ? anim_draft_finish (draft) : anim_snapshot_ref (after);
}

void
anim_placeholder_remove (AnimDraft *draft, const AnimSprite *sprite)
{
  const AnimAnimation *placeholder = anim_placeholder_find (anim_draft_peek (draft), sprite);

  if (placeholder != NULL)
    anim_draft_remove (draft, placeholder->record.id);
}
