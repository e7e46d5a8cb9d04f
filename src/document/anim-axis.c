#include "document/anim-axis.h"

#include "core/anim-error.h"

#define MAX_TURNS 32
#define MAX_RANDOM_TURNS 12
#define RUN_OFF_CELS 16
#define MAX_UNFOLDED_PASSES 6
#define HELD_LENGTH ANIM_SECOND

static const AnimStretch *
get_last (const AnimAxis *axis)
{
  return &g_array_index (axis->stretches, AnimStretch, axis->stretches->len - 1);
}

static AnimTime
get_end_time (const AnimAxis *axis)
{
  return axis->stretches->len > 0 ? get_last (axis)->time + get_last (axis)->duration : 0;
}

static AnimStretch *
add (AnimAxis *axis, AnimStretchKind kind, AnimTurn turn, AnimTime duration, AnimTime length)
{
  AnimStretch stretch = { kind, get_end_time (axis), duration, axis->length, length, turn };

  if (length <= 0)
    return NULL;

  g_array_append_val (axis->stretches, stretch);
  axis->length += length;
  return (AnimStretch *) get_last (axis);
}

static void
add_passes (AnimAxis *axis, AnimStretchKind kind, AnimTurn turn, AnimTime period, gint64 passes)
{
  add (axis, kind, turn, period * passes, period * passes);
}

/* Lays out a clip that stays on one cel for ever, from where the axis has got to. */
static void
add_frozen (AnimAxis *axis, AnimTurn turn, AnimTime plain_until)
{
  AnimTime start = turn.start + anim_clip_seek (&turn.clip, ANIM_FOREVER, 0).start;

  add_passes (axis, ANIM_STRETCH_PLAIN, turn, start - get_end_time (axis), 1);
  add_passes (axis, ANIM_STRETCH_HELD, turn, MAX (HELD_LENGTH, plain_until - start), 1);
}

/* Whether the passes from @run on all look alike. */
static gboolean
repeats_from (const AnimClip *clip, const AnimRun *run)
{
  const AnimRun *last = &clip->runs[MAX (clip->n_runs - 1, 0)];

  return clip->definition->schedule == NULL && clip->passes == ANIM_FOREVER &&
         run->first == last->first && run->back == last->back;
}

/* Returns FALSE when nothing can follow. */
static gboolean
add_run (AnimAxis *axis, AnimTurn turn, const AnimRun *run, AnimTime plain_until)
{
  AnimTime time = get_end_time (axis);
  gint64 plain = MAX (plain_until - time, 0) / run->period;
  gint64 reachable = (ANIM_FOREVER - time) / run->period;

  if (reachable == 0)
    {
      add_frozen (axis, turn, plain_until);
      return FALSE;
    }
  if (repeats_from (&turn.clip, run) || run->repeats >= reachable)
    {
      add_passes (axis, ANIM_STRETCH_PLAIN, turn, run->period, plain);
      add_passes (axis, ANIM_STRETCH_ENDLESS, turn, run->period, 1);
      return FALSE;
    }

  plain += plain_until > time;
  if (run->repeats <= MAX_UNFOLDED_PASSES || run->repeats - plain < 2)
    plain = run->repeats;
  add_passes (axis, ANIM_STRETCH_PLAIN, turn, run->period, plain);
  if (plain < run->repeats)
    add (axis, ANIM_STRETCH_FOLDED, turn, run->period * (run->repeats - plain), run->period)
        ->passes = run->repeats - plain;
  return TRUE;
}

static gboolean
add_schedule (AnimAxis *axis, AnimTurn turn, AnimTime plain_until)
{
  const AnimSchedule *schedule = turn.clip.definition->schedule;

  for (int i = 0; i < schedule->n_runs; i++)
    {
      AnimRun run = schedule->runs[i];
      int count = ABS (run.last - run.first) + 1;

      if (run.each >= ANIM_FOREVER)
        {
          add_frozen (axis, turn, plain_until);
          return FALSE;
        }
      if (i == schedule->cycle)
        run = (AnimRun){ .period = schedule->end - run.start, .repeats = ANIM_FOREVER };
      else if (count > 2 * ANIM_MAX_FRAMES)
        {
          /* It runs off: show its way out of the image, and a little more. */
          gint64 shown = MIN (ABS (run.first), ANIM_MAX_FRAMES) + RUN_OFF_CELS;

          add_passes (axis, ANIM_STRETCH_PLAIN, turn, MIN (run.each, ANIM_FOREVER / (2 * shown)),
                      shown);
          axis->ending = ANIM_AXIS_CONTINUES;
          return FALSE;
        }
      if (!add_run (axis, turn, &run, plain_until))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_turn (AnimAxis *axis, AnimTurn turn, AnimTime plain_until)
{
  const AnimClip *clip = &turn.clip;

  if (clip->definition->schedule != NULL)
    return add_schedule (axis, turn, plain_until);
  if (clip->definition->mode != ANIM_MODE_PARAMETERIZED)
    {
      for (int i = 0; i < clip->n_runs; i++)
        if (!add_run (axis, turn, &clip->runs[i], plain_until))
          return FALSE;
    }
  else if (clip->duration < ANIM_FOREVER)
    add_passes (axis, ANIM_STRETCH_PLAIN, turn, clip->duration, 1);
  else
    add_frozen (axis, turn, plain_until);
  return clip->duration < ANIM_FOREVER;
}

static AnimTime
measure_tail (const AnimStretch *last, const AnimData *data)
{
  const AnimClip *clip = &last->turn.clip;
  const AnimInfo *info = &data->animations[last->turn.animation];
  AnimTime outro = anim_definition_span (clip->definition,
                                         MAX (clip->bounds.loop_first, clip->bounds.loop_last) + 1,
                                         clip->bounds.last);

  if (last->kind != ANIM_STRETCH_ENDLESS || outro >= ANIM_FOREVER ||
      clip->definition->schedule != NULL)
    return 0;
  return outro + (info->next >= 0 || info->n_choices > 0 ? last->length : 0);
}

/* Whether chance has had a say in the turns so far, and there is no need to see more of it: each
 * choice has come up, or there have been many turns. Choices that aren't the first animation's
 * would only crowd it out. */
static gboolean
has_enough_chance (const AnimAxis *axis, const AnimData *data, int n_turns)
{
  g_autoptr (GHashTable) unseen = g_hash_table_new (NULL, NULL);
  gboolean random;

  for (guint i = 0; i < axis->stretches->len; i++)
    {
      const AnimInfo *info =
          &data->animations[g_array_index (axis->stretches, AnimStretch, i).turn.animation];

      for (int choice = 0; choice < info->n_choices; choice++)
        g_hash_table_add (unseen, GINT_TO_POINTER (info->choices[choice].animation));
    }
  random = g_hash_table_size (unseen) > 0;
  for (guint i = 0; i < axis->stretches->len; i++)
    g_hash_table_remove (
        unseen, GINT_TO_POINTER (g_array_index (axis->stretches, AnimStretch, i).turn.animation));
  return random && (data->animations[0].n_choices == 0 || g_hash_table_size (unseen) == 0 ||
                    n_turns >= MAX_RANDOM_TURNS);
}

AnimAxis *
anim_axis_new (const AnimPlaythrough *playthrough, AnimTime plain_until)
{
  AnimAxis *axis = g_new0 (AnimAxis, 1);
  AnimTurn turn = anim_playthrough_seek (playthrough, 0, 0).turn;

  axis->stretches = g_array_new (FALSE, FALSE, sizeof (AnimStretch));
  for (int count = 1; add_turn (axis, turn, plain_until); count++)
    {
      AnimTime time = get_end_time (axis);

      if (time >= playthrough->end)
        {
          AnimTime wanted = time > 0 ? plain_until : MAX (plain_until, HELD_LENGTH);

          add_passes (axis, ANIM_STRETCH_HELD, turn, wanted - time, 1);
          break;
        }
      if (time >= playthrough->cycle_end || count >= MAX_TURNS)
        {
          axis->ending = time >= playthrough->cycle_end ? ANIM_AXIS_CYCLES : ANIM_AXIS_CONTINUES;
          axis->cycle_time = playthrough->cycle_start;
          break;
        }
      if (time >= plain_until && playthrough->cycle_end < ANIM_FOREVER &&
          has_enough_chance (axis, &playthrough->data, count))
        {
          axis->ending = ANIM_AXIS_RANDOM;
          break;
        }
      turn = anim_playthrough_seek (playthrough, time, 0).turn;
    }
  axis->tail = measure_tail (get_last (axis), &playthrough->data);
  return axis;
}

void
anim_axis_free (AnimAxis *axis)
{
  g_array_unref (axis->stretches);
  g_free (axis);
}

static AnimTime
rescale (AnimTime part, AnimTime from, AnimTime to)
{
  return from == to ? part : (AnimTime) ((double) part / (double) from * (double) to);
}

AnimTime
anim_axis_get_place (const AnimAxis *axis, AnimTime time)
{
  const AnimStretch *stretch = get_last (axis);
  AnimTime end = get_end_time (axis);

  if (time >= end && stretch->kind == ANIM_STRETCH_ENDLESS)
    time = stretch->time + (time - stretch->time) % stretch->duration;
  else if (time >= end && axis->ending == ANIM_AXIS_CYCLES)
    time = axis->cycle_time + (time - axis->cycle_time) % (end - axis->cycle_time);
  time = CLAMP (time, 0, end);

  while (stretch->time > time)
    stretch--;
  return stretch->place + rescale (time - stretch->time, stretch->duration, stretch->length);
}

AnimTime
anim_axis_get_time (const AnimAxis *axis, AnimTime place)
{
  const AnimStretch *stretch = get_last (axis);

  place = CLAMP (place, 0, axis->length - 1);
  while (stretch->place > place)
    stretch--;
  return stretch->time + rescale (place - stretch->place, stretch->length, stretch->duration);
}
