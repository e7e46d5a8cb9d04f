#include "runtime/anim-clip.h"

static int64_t
hold (int64_t value, int64_t min, int64_t max)
{
  if (value < min)
    return min;
  return value > max ? max : value;
}

static int32_t
larger (int32_t a, int32_t b)
{
  return a > b ? a : b;
}

static AnimTime
multiply_time (AnimTime length, int64_t count)
{
  return count > 0 && length > ANIM_FOREVER / count ? ANIM_FOREVER : length * count;
}

static int32_t
hold_cel (const AnimDefinition *definition, int64_t cel)
{
  return (int32_t) hold (cel, 0, larger (definition->n_cels, 1) - 1);
}

static bool
is_pingpong (const AnimDefinition *definition)
{
  return definition->direction == ANIM_DIRECTION_PINGPONG ||
         definition->direction == ANIM_DIRECTION_PINGPONG_REVERSE;
}

int32_t
anim_definition_entry (const AnimDefinition *definition, int32_t cel)
{
  bool reversed = definition->direction == ANIM_DIRECTION_REVERSE ||
                  definition->direction == ANIM_DIRECTION_PINGPONG_REVERSE;

  return hold_cel (definition, reversed ? (int64_t) definition->n_cels - 1 - cel : cel);
}

int32_t
anim_definition_frame (const AnimDefinition *definition, int32_t cel)
{
  int32_t entry = anim_definition_entry (definition, cel);
  int32_t frame = definition->frames && definition->n_cels > 0 ? definition->frames[entry] : entry;

  return (int32_t) hold (frame, 0, definition->n_frames > 0 ? definition->n_frames - 1 : INT32_MAX);
}

AnimTime
anim_definition_span (const AnimDefinition *definition, int32_t first, int32_t last)
{
  int32_t a = anim_definition_entry (definition, first);
  int32_t b = anim_definition_entry (definition, last);
  int32_t low = a < b ? a : b, high = larger (a, b);

  if (last < first)
    return 0;
  if (!definition->offsets || definition->n_cels <= 0)
    return multiply_time (hold (definition->cel_duration, 1, ANIM_FOREVER), high - low + 1);
  if (definition->offsets[high + 1] >= ANIM_OFFSET_MAX)
    return ANIM_FOREVER;
  return hold (definition->offsets[high + 1] - definition->offsets[low], 1, ANIM_FOREVER);
}

AnimBounds
anim_definition_bounds (const AnimDefinition *definition)
{
  AnimBounds bounds;

  bounds.first = hold_cel (definition, definition->start);
  bounds.last = hold_cel (definition, (int64_t) definition->start + definition->end - 1);
  bounds.loop_first = hold_cel (definition, definition->loop_start);
  bounds.loop_last = hold_cel (definition, (int64_t) definition->loop_end - 1);
  return bounds;
}

static AnimClip
begin_clip (const AnimDefinition *definition, int64_t passes)
{
  AnimClip clip = ANIM_ZERO;

  clip.definition = definition;
  clip.bounds = anim_definition_bounds (definition);
  clip.passes = passes;
  return clip;
}

static AnimSample
begin_sample (const AnimDefinition *definition)
{
  AnimSample sample = ANIM_ZERO;

  sample.definition = definition;
  sample.pass = 1;
  sample.shadow_frame = -1;
  return sample;
}

static void
add_run (AnimClip *clip, int64_t pass, int64_t repeats, int32_t first, int32_t last)
{
  AnimRun run = ANIM_ZERO;

  if (repeats <= 0)
    return;

  run.start = clip->duration;
  run.pass = pass;
  run.repeats = repeats;
  run.first = first;
  run.last = larger (first, last);
  if (clip->n_runs > 0 && is_pingpong (clip->definition))
    run.back = larger (clip->runs[clip->n_runs - 1].last - first - 1, 0);
  run.period = anim_time_add (anim_definition_span (clip->definition, first + 1, first + run.back),
                              anim_definition_span (clip->definition, first, run.last));

  clip->runs[clip->n_runs++] = run;
  clip->duration = anim_time_add (clip->duration, multiply_time (run.period, repeats));
}

/* A loop of @passes in all, whose last pass runs on to @last. */
static AnimClip
compile_loop (const AnimDefinition *definition, int64_t passes, int32_t last)
{
  AnimClip clip = begin_clip (definition, passes);
  AnimBounds bounds = clip.bounds;
  bool endless = passes == ANIM_FOREVER;

  if (passes == 1)
    {
      add_run (&clip, 1, 1, bounds.first, last);
      return clip;
    }

  add_run (&clip, 1, 1, bounds.first, bounds.loop_last);
  add_run (&clip, 2, passes > 2, bounds.loop_first, bounds.loop_last);
  add_run (&clip, 3, endless ? ANIM_FOREVER : passes - 3, bounds.loop_first, bounds.loop_last);
  add_run (&clip, passes, !endless, bounds.loop_first, last);
  return clip;
}

static AnimClip
compile_fields (const AnimDefinition *definition)
{
  AnimBounds bounds = anim_definition_bounds (definition);
  int64_t passes = definition->loop_count < 0 ? ANIM_FOREVER : larger (definition->loop_count, 1);
  AnimClip clip =
      compile_loop (definition, definition->mode == ANIM_MODE_LOOP ? passes : 1, bounds.last);

  if (definition->mode == ANIM_MODE_PARAMETERIZED)
    clip.duration = ANIM_FOREVER;
  else if (definition->mode == ANIM_MODE_ONESHOT && is_pingpong (definition))
    add_run (&clip, 1, bounds.last > bounds.first, bounds.first, bounds.first);
  return clip;
}

AnimClip
anim_clip_compile (const AnimDefinition *definition)
{
  const AnimSchedule *schedule = definition->schedule;
  AnimClip clip;

  if (!schedule)
    return compile_fields (definition);

  clip = begin_clip (definition, schedule->passes);
  clip.duration = schedule->cycle >= 0 ? ANIM_FOREVER : schedule->end;
  return clip;
}

/* Of the @count cels from @from in the direction @step, finds the one that is up after @time. */
static void
seek_cels (AnimSample *sample, int32_t from, int32_t count, int step, AnimTime time)
{
  const AnimDefinition *definition = sample->definition;
  AnimTime before = 0;
  int32_t low = 0, high = count - 1;

  if (!definition->offsets)
    {
      AnimTime each = anim_definition_span (definition, from, from);

      low = high = (int32_t) (time / each);
      before = low * each;
    }
  while (low < high)
    {
      int32_t middle = high - (high - low) / 2;
      AnimTime elapsed = step > 0 ? anim_definition_span (definition, from, from + middle - 1)
                                  : anim_definition_span (definition, from - middle + 1, from);

      if (elapsed <= time)
        {
          low = middle;
          before = elapsed;
        }
      else
        high = middle - 1;
    }

  sample->cel = from + step * low;
  sample->start += before;
  sample->duration = anim_definition_span (definition, sample->cel, sample->cel);
}

static AnimPhase
find_phase (const AnimClip *clip, const AnimSample *sample)
{
  const AnimDefinition *definition = clip->definition;

  if (definition->mode != ANIM_MODE_LOOP || definition->loop_count == 0 ||
      definition->loop_count == 1 || (definition->schedule && clip->passes == 1))
    return ANIM_PHASE_ONCE;
  if (sample->pass == 1 && sample->cel < clip->bounds.loop_first)
    return ANIM_PHASE_INTRO;
  if (sample->pass == clip->passes &&
      sample->cel > larger (clip->bounds.loop_first, clip->bounds.loop_last))
    return ANIM_PHASE_OUTRO;
  return ANIM_PHASE_LOOP;
}

/* Takes a time inside the clip. Returns whether it falls on ping-pong's way home. */
static bool
seek_runs (const AnimClip *clip, AnimTime time, AnimSample *sample)
{
  const AnimRun *run = &clip->runs[clip->n_runs - 1];
  AnimTime way_home, into;

  while (run->start > time)
    run--;
  into = (time - run->start) % run->period;
  way_home = anim_definition_span (clip->definition, run->first + 1, run->first + run->back);

  sample->pass = run->pass + (time - run->start) / run->period;
  sample->start = time - into;
  if (into < way_home)
    {
      seek_cels (sample, run->first + run->back, run->back, -1, into);
      return true;
    }
  sample->start += way_home;
  seek_cels (sample, run->first, run->last - run->first + 1, 1, into - way_home);
  return false;
}

/* Takes a time inside the clip. */
static void
seek_schedule (const AnimSchedule *schedule, AnimTime time, AnimSample *sample)
{
  const AnimRun *run = schedule->runs;
  AnimTime into = time;
  int64_t laps = 0, step;

  if (time >= schedule->end)
    {
      AnimTime period = schedule->end - schedule->runs[schedule->cycle].start;

      laps = (time - schedule->runs[schedule->cycle].start) / period;
      into -= laps * period;
    }
  for (int count = schedule->n_runs; count > 1; count -= count / 2)
    if (run[count / 2].start <= into)
      run += count / 2;

  into -= run->start;
  step = into % run->period / run->each;
  sample->pass = run->pass + into / run->period + laps * schedule->cycle_passes;
  sample->frame = (int32_t) (run->last < run->first ? run->first - step : run->first + step);
  sample->cel = hold_cel (sample->definition, sample->frame);
  sample->start = time - into % run->period % run->each;
  sample->duration = run->each;
  sample->hidden = run->hidden || sample->held;
}

static int32_t
parameter_cel (const AnimClip *clip, double parameter)
{
  const AnimDefinition *definition = clip->definition;
  double part = parameter > 0 ? parameter : 0; /* NaN fails the comparison too */
  int64_t cel = definition->start + (int64_t) ((part < 1 ? part : 1) * definition->end);

  return (int32_t) hold (cel, clip->bounds.first, larger (clip->bounds.first, clip->bounds.last));
}

/* How far to move a time before 0 to reach the same place in a loop that has no intro. */
static AnimTime
wrap_distance (const AnimClip *clip, AnimTime time)
{
  AnimTime period = clip->runs[clip->n_runs - 1].period;

  if (time >= 0 || clip->passes != ANIM_FOREVER || clip->bounds.first != clip->bounds.loop_first)
    return 0;
  return (period - 1 - time) / period * period;
}

AnimSample
anim_clip_seek (const AnimClip *clip, AnimTime time, double parameter)
{
  const AnimDefinition *definition = clip->definition;
  AnimSample sample = begin_sample (definition);
  int32_t half = definition->n_frames / 2;

  time = hold (time, -ANIM_FOREVER, ANIM_FOREVER - 1);
  sample.held = time >= clip->duration;
  if (definition->schedule)
    seek_schedule (definition->schedule, hold (time, 0, clip->duration - 1), &sample);
  else if (definition->mode == ANIM_MODE_PARAMETERIZED)
    {
      sample.cel = parameter_cel (clip, parameter);
      sample.duration = clip->duration;
    }
  else
    {
      AnimTime wrap = wrap_distance (clip, time);

      seek_runs (clip, hold (time + wrap, 0, clip->duration - 1), &sample);
      sample.start -= wrap;
    }

  sample.phase = find_phase (clip, &sample);
  sample.entry = anim_definition_entry (definition, sample.cel);
  if (!definition->schedule)
    sample.frame = anim_definition_frame (definition, sample.cel);
  if (definition->shadow && sample.frame >= 0 && sample.frame < half)
    sample.shadow_frame = sample.frame + half;
  return sample;
}

AnimClip
anim_clip_release (const AnimClip *clip, AnimTime time)
{
  const AnimDefinition *definition = clip->definition;
  AnimSample sample = begin_sample (definition);
  AnimClip released = *clip;
  bool going_home;

  time = hold (time, 0, ANIM_FOREVER - 1);
  if (time >= clip->duration || definition->mode == ANIM_MODE_ONESHOT || definition->schedule)
    return released;
  if (definition->mode == ANIM_MODE_PARAMETERIZED)
    {
      released.duration = time;
      return released;
    }

  going_home = seek_runs (clip, time, &sample);
  if (sample.pass == clip->passes)
    return released;
  return compile_loop (definition, sample.pass,
                       going_home ? clip->bounds.last : larger (clip->bounds.last, sample.cel));
}
