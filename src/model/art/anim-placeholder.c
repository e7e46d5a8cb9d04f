#include "model/art/anim-placeholder.h"

#include "document/anim-animation.h"

void
anim_placeholder_remove (AnimDraft *draft, const AnimSprite *sprite)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimAnimation *animation =
      anim_snapshot_find (snapshot, &anim_animation_kind, sprite->record.name);

  if (animation != NULL && animation->sprite.id == sprite->record.id &&
      animation->record.layout == NULL && animation->record.set >> ANIM_ANIMATION_SPRITE == 1 &&
      !anim_snapshot_refers_to (snapshot, &animation->record))
    anim_draft_remove (draft, animation->record.id);
}
