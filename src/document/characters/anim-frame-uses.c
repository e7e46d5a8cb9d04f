#include "document/characters/anim-frame-uses.h"

#include "document/compile/anim-compiled.h"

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

/* For rules under which an animation has no list of frames, but a schedule in each facing. */
static gboolean
mark_schedules (AnimFrameUse *uses,
                const AnimSnapshot *snapshot,
                const AnimAnimation *animation,
                AnimFrameUse use)
{
  g_autoptr (GArray) views = anim_animation_list_views (animation, snapshot);
  gboolean any = FALSE;

  for (guint i = 0; i < views->len; i++)
    {
      g_autoptr (AnimCompiled) compiled = anim_compile_view (
          snapshot, animation, &g_array_index (views, AnimView, i), ANIM_ENTRANCE_CREATED);
      const AnimDefinition *definition = &compiled->info.definition;
      const AnimSchedule *schedule = definition->schedule;
      g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (int));

      for (const AnimRun *run = schedule->runs; run < schedule->runs + schedule->n_runs; run++)
        for (int frame = MAX (MIN (run->first, run->last), 0);
             frame <= MIN (MAX (run->first, run->last), definition->n_frames - 1); frame++)
          if (anim_run_find_frame (run, frame) < ANIM_FOREVER)
            g_array_append_val (frames, frame);
      any |= mark (uses, definition->n_frames, frames, definition->shadow, use);
    }
  return any;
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

      if (!anim_snapshot_get_rules (snapshot)->editable_cels)
        {
          if (animation->sprite.id == sprite->record.id &&
              !anim_snapshot_get_listing (snapshot, animation->record.id).unlisted)
            any |= mark_schedules (uses, snapshot, animation, use);
          continue;
        }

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
