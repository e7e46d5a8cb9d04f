#include "formats/westwood/export/anim-section-plan.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/westwood/anim-westwood-schedule.h"
#include "document/marks/anim-marks-read.h"

#define TICK (ANIM_SECOND / 15)
#define TICKS_A_MINUTE 900
#define MOST_PASSES (ANIM_WESTWOOD_ENDLESS - 1)

/* An endless loop should keep time for this long. */
#define DAY (ANIM_SECOND * 60 * 60 * 24)

/* Each pass that is written out makes the SHP larger, so keeping time may cost no more than this.
 */
#define MOST_LOOP_TICKS 4500
#define MOST_LOOP_CELS 18000
#define MOST_LOOP_PIXELS (64 << 20)

/* Where the loop is among a plan's cels. */
typedef struct
{
  guint first, end;
} Loop;

static gboolean
fail_too_long (GError **error)
{
  return anim_fail (error, ANIM_ERROR_LIMIT,
                    _ ("Its loops and times, written out, are past the limit of %d frames"),
                    ANIM_MAX_FRAMES);
}

static gint64
to_ticks (AnimTime time)
{
  return (time + TICK / 2) / TICK;
}

static AnimTime
measure (const AnimSectionPlan *plan, Loop loop)
{
  AnimTime time = 0;

  for (guint i = loop.first; i < loop.end; i++)
    time = anim_time_add (time, anim_section_plan_get (plan, i)->duration);
  return time;
}

/* How far off a loop of the length @lap is after @span, when the game plays it in whole ticks. */
static double
find_drift (AnimTime lap, AnimTime span)
{
  gint64 laps = span / lap;

  return laps > 1 ? (double) laps * (double) ABS (lap - MAX (to_ticks (lap), 1) * TICK) : 0;
}

/* How many passes of @length cels, @least or more, the game's loop should hold. It is the
 * fewest that stay within half a tick for @span, or failing that a number that comes near. */
static gint64
choose_passes (AnimSectionPlan *plan, AnimTime period, int length, gint64 least, AnimTime span)
{
  AnimSize canvas = anim_compiled_get_canvas (plan->compiled, 0);
  gint64 ticks = MOST_LOOP_PIXELS / MAX ((gint64) canvas.width * canvas.height, 1);
  gint64 most = MIN (MIN (ticks, MOST_LOOP_TICKS) * TICK / period, MOST_LOOP_CELS / length);
  double allowed = (double) TICK / 2, drift = find_drift (period * least, span);
  gint64 best = least;

  for (gint64 passes = least + 1; passes <= most && drift >= allowed; passes++)
    if (find_drift (period * passes, span) < MAX (drift / 2, allowed))
      {
        best = passes;
        drift = find_drift (period * passes, span);
      }
  plan->drifts = drift >= allowed;
  return best;
}

static int
count_cels (const AnimRun *run)
{
  return run->back + run->last - run->first + 1;
}

static gboolean
add_passes (AnimSectionPlan *plan, const AnimClip *clip, const AnimRun *run, gint64 count)
{
  if (count > (ANIM_MAX_FRAMES - (int) plan->cels->len) / count_cels (run))
    return FALSE;

  for (; count > 0; count--)
    for (AnimTime time = run->start; time < run->start + run->period;)
      {
        AnimSample sample = anim_clip_seek (clip, time, 0);
        AnimTimedCel timed = { plan->compiled, sample.cel, sample.frame, sample.shadow_frame,
                               .duration = sample.duration };

        g_array_append_val (plan->cels, timed);
        time += sample.duration;
      }
  return TRUE;
}

/* Makes one run of neighbours that play the same cels, and returns how many are left. */
static int
join_runs (const AnimClip *clip, AnimRun runs[ANIM_MAX_RUNS])
{
  int count = 0;

  for (const AnimRun *run = clip->runs; run < clip->runs + clip->n_runs; run++)
    if (count > 0 && runs[count - 1].back == run->back && runs[count - 1].first == run->first &&
        runs[count - 1].last == run->last)
      runs[count - 1].repeats += run->repeats;
    else
      runs[count++] = *run;
  return count;
}

/* Whether the cels of @loop are also those from @other on. */
static gboolean
repeats_at (const AnimSectionPlan *plan, Loop loop, guint other)
{
  const AnimTimedCel *cels = (const AnimTimedCel *) plan->cels->data;

  for (guint i = loop.first; i < loop.end; i++, other++)
    if (other >= plan->cels->len || cels[i].cel != cels[other].cel)
      return FALSE;
  return TRUE;
}

/* The first pass ends with the loop's cels, and the last begins with them. */
static void
count_outer_passes (AnimSectionPlan *plan, Loop *loop)
{
  guint length = loop->end - loop->first;

  if (plan->loop_count < MOST_PASSES && repeats_at (plan, *loop, loop->end))
    {
      g_array_remove_range (plan->cels, loop->end, length);
      plan->loop_count++;
    }
  if (plan->loop_count < MOST_PASSES && loop->first >= length &&
      repeats_at (plan, *loop, loop->first - length))
    {
      g_array_remove_range (plan->cels, loop->first, length);
      *loop = (Loop){ loop->first - length, loop->first };
      plan->loop_count++;
    }
}

/* A LoopCount is one byte, and a loop is whole ticks, so the loop may hold several passes, with the
 * odd ones before it. */
static gboolean
add_loop (AnimSectionPlan *plan, const AnimClip *clip, const AnimRun *run, Loop *loop)
{
  gint64 together =
      choose_passes (plan, run->period, count_cels (run),
                     (run->repeats + MOST_PASSES - 1) / MOST_PASSES, run->period * run->repeats);

  plan->loop_count = (int) (run->repeats / together);
  if (!add_passes (plan, clip, run, run->repeats % together))
    return FALSE;

  loop->first = plan->cels->len;
  if (!add_passes (plan, clip, run, together))
    return FALSE;

  loop->end = plan->cels->len;
  return TRUE;
}

static gboolean
list_finite (AnimSectionPlan *plan, const AnimClip *clip, gboolean may_loop, Loop *loop)
{
  AnimRun runs[ANIM_MAX_RUNS];
  int count = join_runs (clip, runs), looped = count / 2;

  for (int i = 0; i < count; i++)
    if (runs[i].repeats > runs[looped].repeats)
      looped = i;

  g_array_set_size (plan->cels, 0);
  plan->loop_count = 1;
  plan->drifts = FALSE;
  for (int i = 0; i < count; i++)
    if (!(may_loop && i == looped ? add_loop (plan, clip, &runs[i], loop)
                                  : add_passes (plan, clip, &runs[i], runs[i].repeats)))
      return FALSE;

  if (may_loop && measure (plan, *loop) % TICK == 0)
    count_outer_passes (plan, loop);
  if (plan->loop_count == 1)
    *loop = (Loop){ 0, plan->cels->len };
  return TRUE;
}

static gboolean
list_endless (AnimSectionPlan *plan, const AnimSnapshot *snapshot, Loop *loop, GError **error)
{
  g_autoptr (AnimUnrolled) unrolled =
      anim_unroll (snapshot, plan->compiled->animation, ANIM_UNROLL_FLAT, error);
  int length;
  gint64 passes;

  if (unrolled == NULL)
    return FALSE;

  for (int i = 0; i < unrolled->n_cels; i++)
    unrolled->cels[i].compiled = plan->compiled;
  g_array_append_vals (plan->cels, unrolled->cels, unrolled->n_cels);

  /* Otherwise it is the last cel that never ends. */
  loop->first = unrolled->plays == ANIM_PLAYS_ENDLESS ? unrolled->n_intro : unrolled->n_cels - 1;
  loop->end = unrolled->n_cels;
  plan->loop_count = -1;

  /* Nobody can see a loop of one cel drift. */
  length = (int) (loop->end - loop->first);
  passes = length > 1 ? choose_passes (plan, MAX (measure (plan, *loop), 1), length, 1, DAY) : 1;
  for (; passes > 1; passes--)
    g_array_append_vals (plan->cels, unrolled->cels + loop->first, length);
  loop->end = plan->cels->len;
  return TRUE;
}

static gboolean
list_cels (AnimSectionPlan *plan, const AnimSnapshot *snapshot, Loop *loop, GError **error)
{
  AnimClip clip = anim_clip_compile (&plan->compiled->info.definition);

  if (clip.duration >= ANIM_FOREVER || clip.definition->mode == ANIM_MODE_PARAMETERIZED)
    return list_endless (plan, snapshot, loop, error);
  if (!list_finite (plan, &clip, TRUE, loop))
    return fail_too_long (error);

  /* With Shadow, Yuri's Revenge ends every pass at LoopEnd, so an outro would be lost. */
  if (plan->shadow && loop->end < plan->cels->len && !list_finite (plan, &clip, FALSE, loop))
    return fail_too_long (error);
  return TRUE;
}

/* Moves each change of cel to its nearest tick, so that the errors don't add up. The loop alone is
 * rounded by its length, since the game repeats that. */
static void
round_to_ticks (AnimSectionPlan *plan, Loop loop)
{
  AnimTime time = 0, loop_start = measure (plan, (Loop){ 0, loop.first });
  AnimTime loop_end = loop_start + MAX (to_ticks (measure (plan, loop)), 1) * TICK;

  for (guint i = 0; i < plan->cels->len; i++)
    {
      AnimTimedCel *timed = anim_section_plan_get (plan, i);
      AnimTime end = anim_time_add (time, timed->duration);

      if (i + 1 == loop.end || (i < loop.end && end > loop_end))
        end = loop_end;

      plan->rounded |= timed->duration % TICK != 0;
      timed->duration = (to_ticks (end) - to_ticks (time)) * TICK;
      time = end;
    }
}

static void
drop_empty_cels (AnimSectionPlan *plan, Loop *loop)
{
  Loop before = *loop;
  guint kept = 0;

  for (guint i = 0; i < plan->cels->len; i++)
    if (anim_section_plan_get (plan, i)->duration > 0)
      *anim_section_plan_get (plan, kept++) = *anim_section_plan_get (plan, i);
    else
      {
        loop->first -= i < before.first;
        loop->end -= i < before.end;
        plan->dropped = TRUE;
      }
  g_array_set_size (plan->cels, kept);
}

static gint64
count_ticks (const AnimSectionPlan *plan, guint index)
{
  return anim_section_plan_get (plan, index)->duration / TICK;
}

/* The longest delay that a Rate can give, of those that all the cels are multiples of. */
static int
choose_delay (const AnimSectionPlan *plan)
{
  int delay = (int) MIN (count_ticks (plan, 0), TICKS_A_MINUTE);

  for (; delay > 1; delay--)
    {
      gboolean fits = anim_westwood_rate_to_delay (TICKS_A_MINUTE / delay) == delay;

      for (guint i = 0; fits && i < plan->cels->len; i++)
        fits = count_ticks (plan, i) % delay == 0;
      if (fits)
        break;
    }
  return delay;
}

static gboolean
share_frames (AnimSectionPlan *plan, Loop loop, GError **error)
{
  int delay = choose_delay (plan), most = plan->shadow ? ANIM_MAX_FRAMES / 2 : ANIM_MAX_FRAMES;

  plan->rate = TICKS_A_MINUTE / delay;
  plan->frame_time = delay * TICK;
  for (guint i = 0; i < plan->cels->len; i++)
    {
      int times = (int) MIN (count_ticks (plan, i) / delay, ANIM_MAX_FRAMES + 1);

      if (times > most - plan->end)
        return fail_too_long (error);

      plan->end += times;
      if (i < loop.first)
        plan->loop_start = plan->end;
      if (i < loop.end)
        plan->loop_end = plan->end;
    }
  return TRUE;
}

AnimSectionPlan *
anim_section_plan_new (const AnimSnapshot *snapshot, const AnimAnimation *animation, GError **error)
{
  g_autoptr (AnimSectionPlan) plan = g_new0 (AnimSectionPlan, 1);
  Loop loop = { 0 };

  plan->compiled = anim_compile (snapshot, animation);
  plan->cels = g_array_new (FALSE, FALSE, sizeof (AnimTimedCel));
  plan->shadow = plan->compiled->info.definition.shadow;
  if (!list_cels (plan, snapshot, &loop, error))
    return NULL;

  round_to_ticks (plan, loop);
  drop_empty_cels (plan, &loop);
  return share_frames (plan, loop, error) ? g_steal_pointer (&plan) : NULL;
}

void
anim_section_plan_free (AnimSectionPlan *plan)
{
  anim_compiled_unref (plan->compiled);
  g_array_unref (plan->cels);
  g_free (plan);
}
