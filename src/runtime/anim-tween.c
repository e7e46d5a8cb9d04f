#include "runtime/anim-tween.h"

#include <math.h>
#include <stddef.h>

#include "runtime/anim-clip.h"

/* The tween that has a channel, so far. */
typedef struct
{
  const AnimTween *tween;
  double progress;
  double age; /* ticks since it finished; negative while it runs */
} Claim;

static double
delay_of (const AnimTween *tween)
{
  return tween->delay > 0 ? tween->delay : 0;
}

static void
measure_from (AnimTween *tween, double origin)
{
  tween->start = origin + delay_of (tween);
  tween->period = 0;
  if (tween->kind == ANIM_TWEEN_VALUE)
    tween->period = fmax (tween->ticks, 1) * (tween->yoyo ? 2 : 1);
  else if (tween->kind == ANIM_TWEEN_DELAY)
    tween->period = fmax (tween->ticks, 0);

  for (AnimTween *member = tween + 1; member < anim_tween_skip (tween);
       member += 1 + member->n_inside)
    {
      double offset = tween->kind == ANIM_TWEEN_SEQUENCE ? tween->period : 0;

      measure_from (member, tween->start + offset);
      tween->period = fmax (tween->period, offset + member->length);
    }

  tween->length = delay_of (tween);
  if (tween->period > 0)
    tween->length += tween->repeat < 0 ? INFINITY : tween->period * (tween->repeat + 1.0);
}

void
anim_tween_measure (AnimTween *tree)
{
  measure_from (tree, 0);
}

static void
claim (Claim *claims, const AnimTween *tween, double into, double age)
{
  double part = into / tween->period;
  double progress = tween->yoyo ? 2 * (part < 0.5 ? part : 1 - part) : part;
  Claim made = { tween, progress, age };
  unsigned first = tween->channel;

  for (unsigned i = first; i <= first + tween->vector && i < ANIM_N_CHANNELS; i++)
    if (!claims[i].tween || age <= claims[i].age)
      claims[i] = made;
}

/* @time counts from when the tween is started, before its delay. @earlier is how long ago it
 * finished in an earlier play of a group round it, or INFINITY. */
static void
visit (Claim *claims, const AnimTween *tween, double time, double earlier)
{
  double into = time - delay_of (tween), offset = 0;
  double age = time >= tween->length ? time - tween->length : -1;

  if (into < 0 && earlier == INFINITY)
    return;
  if (into < 0)
    age = earlier;

  if (age >= 0)
    into = tween->period;
  else if (into >= tween->period)
    {
      into -= floor (into / tween->period) * tween->period;
      earlier = into;
    }

  if (tween->kind == ANIM_TWEEN_VALUE)
    claim (claims, tween, into, age);

  for (const AnimTween *member = tween + 1; member < anim_tween_skip (tween) && offset < INFINITY;
       member = anim_tween_skip (member))
    {
      visit (claims, member, into + (age > 0 ? age : 0) - offset,
             earlier < INFINITY ? earlier + tween->period - offset - member->length : INFINITY);
      if (tween->kind == ANIM_TWEEN_SEQUENCE)
        offset += member->length;
    }
}

void
anim_tween_sample (const AnimTween *tree, double ticks, double values[ANIM_N_CHANNELS])
{
  Claim claims[ANIM_N_CHANNELS] = ANIM_ZERO;
  const AnimTween *last = NULL;
  double eased = 0;

  if (!(ticks >= 0))
    return;

  visit (claims, tree, ticks < (double) ANIM_FOREVER ? ticks : (double) ANIM_FOREVER, INFINITY);
  for (unsigned i = 0; i < ANIM_N_CHANNELS; i++)
    {
      const AnimTween *tween = claims[i].tween;
      unsigned part = tween ? i - tween->channel : 0;

      if (!tween)
        continue;
      if (tween != last)
        eased = anim_easing_at (&tween->easing, claims[i].progress);

      /* The end is exact, which the sum need not be. */
      values[i] = eased == 1 ? tween->to[part]
                             : tween->from[part] + (tween->to[part] - tween->from[part]) * eased;
      if (i == ANIM_CHANNEL_TINT)
        values[ANIM_CHANNEL_TINT_COLOR] = tween->color;
      last = tween;
    }
}
