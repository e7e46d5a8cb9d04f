#include "document/characters/anim-typed-frames.h"

#include "document/anim-sprite.h"
#include "document/characters/anim-facing.h"

static GArray *
list_frames (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  const AnimSprite *sprite = anim_animation_get_sprite (animation, snapshot);

  return anim_animation_list_frames (animation, sprite ? anim_sprite_get_n_frames (sprite) : 0);
}

/* For each of @now, the entry of @old with that frame, or -1. Of several, it takes the first after
 * the one taken last. Lists with nothing in common go by position. */
static int *
match_entries (const GArray *old, const GArray *now)
{
  int *entries = g_new (int, now->len), last = -1;

  for (guint i = 0; i < now->len; i++)
    {
      entries[i] = -1;
      for (guint step = 1; entries[i] < 0 && step <= old->len; step++)
        if (g_array_index (old, int, (last + step) % old->len) == g_array_index (now, int, i))
          entries[i] = last = (int) ((last + step) % old->len);
    }
  for (guint i = 0; last < 0 && i < MIN (old->len, now->len); i++)
    entries[i] = (int) i;
  return entries;
}

void
anim_typed_frames_follow (AnimDraft *draft, const AnimSnapshot *base, AnimId id)
{
  const AnimAnimation *before = anim_snapshot_get (base, &anim_animation_kind, id);
  g_autoptr (GArray) old = NULL, now = NULL;
  g_autoptr (AnimRecord) moved = NULL;
  g_autofree int *entries = NULL;
  AnimAnimation *animation;
  const AnimFacing *facing;

  if (before == NULL || before->facings == NULL)
    return;

  animation = anim_draft_edit (draft, id);
  if (anim_record_field_equal (&before->record, &animation->record, ANIM_ANIMATION_FIELD (FRAMES)))
    return;

  old = list_frames (before, base);
  now = list_frames (animation, anim_draft_peek (draft));
  if (old->len == now->len || old->len == 0 || now->len == 0)
    return;

  /* Only the frames are taken from this copy: marks keep their numbers, as the animation's do. */
  entries = match_entries (old, now);
  moved = anim_record_copy (&animation->record);
  anim_animation_set_frames ((AnimAnimation *) moved, (int *) now->data, (int) now->len);
  anim_facings_rearrange ((AnimAnimation *) moved, (int) old->len, (int *) old->data, entries);
  for (guint i = 0; (facing = anim_record_get_facing (&animation->record, i)) != NULL; i++)
    if (facing->frames != NULL && facing->frames->len == old->len)
      {
        const GArray *frames = anim_record_get_facing (moved, i)->frames;
        GArray *own = anim_animation_edit_facing (animation, facing->bearing)->frames;

        g_array_append_vals (g_array_set_size (own, 0), frames->data, frames->len);
      }
}
