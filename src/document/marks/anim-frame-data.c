#include "document/marks/anim-frame-data.h"

#include "core/anim-error.h"

static void
add_reach (AnimFrameData *data, const AnimCompiled *compiled, const AnimPlaces *track, int cel)
{
  AnimPlace box = track->cels[cel], pivot = compiled->info.pivots[cel];

  if (!box.on)
    return;
  if (!data->shown)
    data->left = data->right = data->up = data->down = -G_MAXDOUBLE;

  data->shown = TRUE;
  data->left = MAX (data->left, pivot.x - box.x);
  data->right = MAX (data->right, box.x + box.width - pivot.x);
  data->up = MAX (data->up, pivot.y - box.y);
  data->down = MAX (data->down, box.y + box.height - pivot.y);
  data->reach = MAX (data->left, data->right);
}

static gint64
count_ticks_before (AnimRate tick_rate, AnimTime time)
{
  return time > 0 ? anim_rate_beat_at (tick_rate, time - 1) + 1 : 0;
}

/* Notes that the ticks from @first up to @end are active. */
static void
add_active (AnimFrameData *data, gint64 first, gint64 end)
{
  gint64 idle = first - data->startup - data->active - data->gaps;

  if (end == first)
    return;

  if (data->n_runs == 0)
    data->startup = first;
  else
    data->gaps += idle;
  data->n_runs += data->n_runs == 0 || idle > 0;
  data->active += end - first;
  data->recovery = data->total - end;
}

static gboolean
has_window (const AnimInfo *info, int cel)
{
  for (int i = 0; i < info->n_cancels; i++)
    if (info->cancels[i].first <= cel && cel <= info->cancels[i].last)
      return TRUE;
  return FALSE;
}

static void
count_ticks (AnimFrameData *data, const AnimClip *clip, const AnimPlaces *box, AnimRate tick_rate)
{
  data->total = count_ticks_before (tick_rate, clip->duration);
  for (AnimTime time = 0; time < clip->duration;)
    {
      AnimSample sample = anim_clip_seek (clip, time, 0);
      gint64 first = count_ticks_before (tick_rate, sample.start);
      gint64 end = count_ticks_before (tick_rate, time += sample.duration);

      if (box->cels[sample.cel].on)
        add_active (data, first, end);
      if (data->cancel < 0 && end > first &&
          has_window (&anim_compiled_of (clip->definition)->info, sample.cel))
        data->cancel = first;
    }
}

static gboolean
is_too_long (const AnimClip *clip)
{
  double cels = 0;

  for (const AnimRun *run = clip->runs; run < clip->runs + clip->n_runs; run++)
    cels += (double) run->repeats * (run->back + run->last - run->first + 1);
  return clip->passes > 1 && (cels > ANIM_MAX_UNROLLED_CELS || clip->duration == ANIM_FOREVER);
}

static void
add_clip_reach (AnimFrameData *data,
                const AnimCompiled *compiled,
                const AnimPlaces *box,
                const AnimClip *clip)
{
  for (const AnimRun *run = clip->runs; run < clip->runs + clip->n_runs; run++)
    for (int cel = run->first; cel <= MAX (run->last, run->first + run->back); cel++)
      add_reach (data, compiled, box, cel);
}

AnimFrameData
anim_frame_data_measure (const AnimCompiled *compiled, const AnimPlaces *box, AnimRate tick_rate)
{
  AnimClip clip = anim_clip_compile (&compiled->info.definition);
  AnimFrameData data = { ANIM_MEASURED_WHOLE, .cancel = -1 };

  add_clip_reach (&data, compiled, box, &clip);
  if (is_too_long (&clip))
    {
      data.measured = ANIM_MEASURED_ONE_PASS;
      clip = anim_clip_release (&clip, 0);
      add_clip_reach (&data, compiled, box, &clip);
    }

  if (clip.duration == ANIM_FOREVER)
    data.measured = ANIM_MEASURED_UNTIMED;
  else
    count_ticks (&data, &clip, box, tick_rate);
  return data;
}
