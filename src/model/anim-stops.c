#include "model/anim-stops.h"

#include "document/anim-axis.h"
#include "document/anim-settings.h"

/* How long the last cel stays up before a replay, so that the end can be told from the start. */
#define REPLAY_PAUSE (ANIM_SECOND / 2)

/* A random cycle starts over where the timeline's picks run out. */
static AnimTime
find_cycle_horizon (const AnimPlaythrough *playthrough)
{
  g_autoptr (AnimAxis) axis = anim_axis_new (playthrough, 0);

  return axis->ending == ANIM_AXIS_RANDOM ? anim_axis_get_time (axis, axis->length) + 1
                                          : ANIM_FOREVER;
}

AnimTime
anim_stops_find_horizon (const AnimPlaythrough *playthrough, AnimTime extent, gboolean replay)
{
  const AnimTweens *tweens = playthrough->first->original->tweens;
  const AnimInfo *info;
  AnimTurn last;

  if (extent > 0)
    return extent;
  if (playthrough->end < ANIM_FOREVER)
    return playthrough->end + (replay ? REPLAY_PAUSE : 0);
  if (!replay)
    return ANIM_FOREVER;

  last = anim_playthrough_seek (playthrough, ANIM_FOREVER, 0).turn;
  if (last.start == 0 && last.clip.definition->mode == ANIM_MODE_PARAMETERIZED && tweens != NULL &&
      tweens->tree->length > 0)
    return anim_time_add (
        anim_snapshot_measure_ticks (playthrough->snapshot, (double) tweens->tree->length),
        REPLAY_PAUSE);
  if (last.start == 0)
    return ANIM_FOREVER;
  if (playthrough->cycle_end < ANIM_FOREVER)
    return find_cycle_horizon (playthrough);

  info = &playthrough->data.animations[last.animation];
  return info->next >= 0 || info->n_choices > 0 ? ANIM_FOREVER
                                                : anim_time_add (last.start, ANIM_SECOND);
}

static AnimTime
step_tick (const AnimPlaythrough *playthrough, AnimTime extent, AnimTime time, int direction)
{
  AnimTime tick = MAX (anim_snapshot_measure_ticks (playthrough->snapshot, 1), 1);

  return MIN ((time / tick + direction) * tick, extent - tick);
}

gboolean
anim_stops_step (const AnimPlaythrough *playthrough,
                 AnimTime extent,
                 double parameter,
                 int direction,
                 AnimTime *time)
{
  AnimSample sample = anim_playthrough_find_cel (playthrough, *time, parameter);

  if (extent > 0)
    *time = step_tick (playthrough, extent, *time, direction);
  else if (direction < 0)
    *time = anim_playthrough_find_cel (playthrough, MAX (sample.start - 1, 0), parameter).start;
  else if (sample.start + sample.duration < playthrough->end)
    *time = sample.start + sample.duration;
  else
    return FALSE;
  return TRUE;
}

AnimTime
anim_stops_find_last (const AnimPlaythrough *playthrough, AnimTime extent)
{
  const AnimClip *clip = anim_playthrough_get_clip (playthrough);
  const AnimSchedule *schedule = clip->definition->schedule;
  AnimTime end = clip->duration;

  if (extent > 0)
    return step_tick (playthrough, extent, extent, -1);
  if (end >= ANIM_FOREVER)
    end = (schedule != NULL ? schedule->runs : clip->runs)->period;
  return anim_clip_seek (clip, end - 1, 0).start;
}

static AnimTime
find_in_schedule (const AnimSchedule *schedule, int frame)
{
  AnimTime time = ANIM_FOREVER;

  for (int i = 0; i < schedule->n_runs && time >= ANIM_FOREVER; i++)
    time = anim_run_find_frame (&schedule->runs[i], frame);
  return time;
}

AnimTime
anim_stops_find_cel (const AnimClip *clip, int cel)
{
  if (clip->definition->schedule != NULL)
    return find_in_schedule (clip->definition->schedule, cel);

  for (const AnimRun *run = clip->runs; run < clip->runs + clip->n_runs; run++)
    if (cel >= run->first && cel <= run->last)
      return run->start + run->period - anim_definition_span (clip->definition, cel, run->last);
  return ANIM_FOREVER;
}
