#include "model/art/anim-stand-in.h"

#include "document/anim-animation.h"

static gboolean
refers_to (const AnimRecord *record, const AnimRecord *target)
{
  for (const AnimField *field = record->kind->fields;
       field < record->kind->fields + record->kind->n_fields; field++)
    if (field->type == &anim_reference_type &&
        ((const AnimReference *) anim_record_slot (record, field))->id == target->id)
      return TRUE;
  return FALSE;
}

void
anim_stand_in_remove (AnimDraft *draft, const AnimSprite *sprite)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimAnimation *animation =
      anim_snapshot_find (snapshot, &anim_animation_kind, sprite->record.name);
  const AnimRecord *record = NULL;

  if (animation == NULL || animation->sprite.id != sprite->record.id ||
      animation->record.layout != NULL ||
      animation->record.set != G_GUINT64_CONSTANT (1) << ANIM_ANIMATION_SPRITE)
    return;

  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    if (refers_to (record, &animation->record))
      return;
  anim_draft_remove (draft, animation->record.id);
}
