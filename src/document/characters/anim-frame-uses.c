#include "document/characters/anim-frame-uses.h"

#include "document/characters/anim-facing.h"

/* With no @frames, an animation shows them all. */
static gboolean
mark (AnimFrameUse *uses, int n_frames, const GArray *frames, gboolean shadow, AnimFrameUse use)
{
  int count = frames != NULL ? (int) frames->len : n_frames;

  for (int i = 0; i < count; i++)
    for (int half = 0; half <= (shadow ? 1 : 0); half++)
      {
        gint64 frame =
            (frames != NULL ? g_array_index (frames, int, i) : i) + (gint64) half * (n_frames / 2);

        if (frame >= 0 && frame < n_frames)
          uses[frame] = MAX (uses[frame], use);
      }
  return count > 0;
}

AnimFrameUse *
anim_sprite_list_frame_uses (const AnimSprite *sprite,
                             const AnimSnapshot *snapshot,
                             const AnimAnimation *current)
{
  int n_frames = anim_sprite_get_n_frames (sprite);
  g_autofree AnimFrameUse *uses = g_new0 (AnimFrameUse, n_frames);
  const AnimAnimation *animation = NULL;
  gboolean any = FALSE;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    {
      AnimFrameUse use = animation == current ? ANIM_FRAME_CURRENT : ANIM_FRAME_USED;
      const AnimFacing *facing;

      if (anim_animation_get_original (animation, snapshot, NULL) != animation)
        continue;

      if (animation->sprite.id == sprite->record.id)
        any |= mark (uses, n_frames, animation->frames, animation->shadow, use);
      for (guint i = 0; (facing = anim_record_get_facing (&animation->record, i)) != NULL; i++)
        if (!facing->mirror.known &&
            (facing->sprite.name != NULL ? facing->sprite : animation->sprite).id ==
                sprite->record.id)
          any |= mark (uses, n_frames, facing->frames != NULL ? facing->frames : animation->frames,
                       animation->shadow, use);
    }
  return any ? g_steal_pointer (&uses) : NULL;
}
