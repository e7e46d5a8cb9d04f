#include "document/tweens/anim-pose.h"

#include <math.h>

#include "core/anim-scalar.h"
#include "document/game/anim-game.h"

/* A showing is cut at each multiple of this many ticks, which bounds the walk to find its ends. */
#define LONGEST_WALK 65536

typedef struct
{
  const AnimTweens *tweens;
  const AnimSnapshot *snapshot;
} Curves;

static const AnimEasing *
look_up_easing (const AnimTween *tween, const void *data)
{
  const Curves *curves = data;

  return anim_tweens_get_easing (curves->tweens, (int) (tween - curves->tweens->tree),
                                 curves->snapshot);
}

static double
find_parameter (const Curves *curves, gint64 tick, double parameter)
{
  double values[ANIM_N_CHANNELS] = { [ANIM_CHANNEL_PARAMETER] = parameter };

  anim_tween_sample (curves->tweens->tree, (double) tick, values, look_up_easing, curves);
  return values[ANIM_CHANNEL_PARAMETER];
}

int
anim_flip_sign (AnimFlip flip, AnimChannel channel)
{
  int x = flip & ANIM_FLIP_HORIZONTAL ? -1 : 1, y = flip & ANIM_FLIP_VERTICAL ? -1 : 1;

  if (channel == ANIM_CHANNEL_ROTATION)
    return x * y;
  if (channel == ANIM_CHANNEL_X)
    return x;
  return channel == ANIM_CHANNEL_Y ? y : 1;
}

AnimPose
anim_part_get_pose (const AnimPart *part,
                    const AnimSnapshot *snapshot,
                    AnimTime time,
                    double parameter)
{
  Curves curves = { part->original->tweens, snapshot };
  double values[ANIM_N_CHANNELS] = { 0, 0, 1, 1, 0, 1 };

  if (part->definition.score != NULL)
    {
      AnimClip clip = anim_clip_compile (&part->definition);

      values[ANIM_CHANNEL_Y] = part->animation->game.y_draw_offset;
      values[ANIM_CHANNEL_OPACITY] = anim_game_get_opacity (part->animation, &part->definition,
                                                            anim_clip_seek (&clip, time, 0).frame);
    }
  else if (curves.tweens != NULL)
    {
      AnimRate rate = anim_snapshot_get_tick_rate (snapshot);
      gint64 tick = anim_rate_beat_at (rate, time);
      double ticks = anim_rate_count (rate, time);

      /* A tick's start is rounded down to a flick, and still has to count as that whole tick. */
      anim_tween_sample (curves.tweens->tree, MAX (ticks, (double) tick), values, look_up_easing,
                         &curves);
      values[ANIM_CHANNEL_OPACITY] = anim_clamp (values[ANIM_CHANNEL_OPACITY], 0, 1);
      if (part->definition.mode == ANIM_MODE_PARAMETERIZED)
        parameter = find_parameter (&curves, tick, parameter);
      for (int i = ANIM_CHANNEL_X; part->original->snap && i <= ANIM_CHANNEL_Y; i++)
        values[i] = round (values[i]);
      for (int i = 0; part->flip != ANIM_FLIP_NONE && i < ANIM_N_CHANNELS; i++)
        values[i] *= anim_flip_sign (part->flip, i);
    }

  return (AnimPose){
    .x = values[ANIM_CHANNEL_X],
    .y = values[ANIM_CHANNEL_Y],
    .scale_x = values[ANIM_CHANNEL_SCALE_X],
    .scale_y = values[ANIM_CHANNEL_SCALE_Y],
    .rotation = values[ANIM_CHANNEL_ROTATION],
    .opacity = values[ANIM_CHANNEL_OPACITY],
    .parameter = parameter,
  };
}

AnimPose
anim_program_get_pose (const AnimProgram *program, AnimTime time, double parameter)
{
  AnimTurn turn = anim_program_find_turn (program, time);

  return anim_part_get_pose (anim_part_of (turn.clip->definition),
                             anim_program_get_snapshot (program),
                             MIN (time - turn.start, turn.clip->duration), parameter);
}

/* The tick from which nothing in @tween moves the parameter, or -1 if nothing in it ever does. */
static double
find_parameter_end (const AnimTween *tween)
{
  double end = -1;

  if (tween->kind == ANIM_TWEEN_VALUE && tween->channel == ANIM_CHANNEL_PARAMETER &&
      isfinite (tween->start))
    end = tween->start + tween->period;
  for (const AnimTween *member = tween + 1; member < anim_tween_skip (tween);
       member = anim_tween_skip (member))
    end = fmax (end, find_parameter_end (member));

  if (end < 0 || isinf (tween->period))
    return end;
  return end + (tween->length - tween->delay - tween->period);
}

static int
find_cel (const AnimClip *clip, const Curves *curves, gint64 tick, double parameter)
{
  return anim_clip_seek (clip, 0, find_parameter (curves, tick, parameter)).cel;
}

AnimSample
anim_program_find_showing (const AnimProgram *program, AnimTime time, double parameter)
{
  AnimTurn turn = anim_program_find_turn (program, time);
  const AnimClip *clip = turn.clip;
  Curves curves = { anim_part_of (clip->definition)->original->tweens,
                    anim_program_get_snapshot (program) };
  AnimRate rate = anim_snapshot_get_tick_rate (curves.snapshot);
  AnimTime into = CLAMP (time - turn.start, 0, MAX (clip->duration - 1, 0));
  AnimTime start, end = clip->duration;
  AnimSample sample;
  gint64 first, next;
  double still;

  if (curves.tweens == NULL || clip->definition->mode != ANIM_MODE_PARAMETERIZED ||
      (still = find_parameter_end (curves.tweens->tree)) < 0)
    return anim_program_seek (program, time, parameter);

  first = (gint64) fmin ((double) anim_rate_beat_at (rate, into), still);
  next = first + 1;
  sample = anim_program_seek (program, time, find_parameter (&curves, first, parameter));
  while (first % LONGEST_WALK > 0 && find_cel (clip, &curves, first - 1, parameter) == sample.cel)
    first--;
  while ((double) next <= still && next % LONGEST_WALK > 0 &&
         find_cel (clip, &curves, next, parameter) == sample.cel)
    next++;

  start = first > 0 ? MIN (anim_rate_to_time (rate, (double) first), into) : 0;
  if ((double) next <= still)
    end = MIN (end, MAX (anim_rate_to_time (rate, (double) next), into + 1));
  sample.start = turn.start + start;
  sample.duration = end < ANIM_FOREVER ? end - start : ANIM_FOREVER;
  return sample;
}
