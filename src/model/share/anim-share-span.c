/* The timeline's axis says where the sprite's own loop is. Tweens, attachments and company have
 * rhythms of their own, so the time at which all of it comes round is found by looking. */

#include "model/share/anim-share-span.h"

#include <math.h>

#include "document/anim-axis.h"
#include "document/anim-settings.h"
#include "model/share/anim-share-area.h"

/* How long the last look stays up, so that the end can be told from the start. */
#define REST (ANIM_SECOND / 2)

/* How much is shown of a loop that only follows the animation, unless a pass is under twice that.
 */
#define GLIMPSE ANIM_SECOND

/* A briefer loop is written more than once, since a file's delays are too coarse for it. */
#define SHORTEST_ROUND (ANIM_SECOND / 10)
#define LONGEST_ROUND (30 * ANIM_SECOND)
#define MOST_TRIES 500

/* Motion is watched for at least this long, at this many moments. */
#define WATCH (4 * ANIM_SECOND)
#define PROBES 128

typedef struct
{
  AnimTime settled; /* from here on, nothing new begins */
  AnimTime pass;    /* of the endless loop that it has come to by then, or 0 */
  AnimTime motion;  /* how long it takes to see the endless tweens on that loop */
  gboolean own;     /* the loop is what the picture is of, not just what follows it */
} Outline;

typedef struct
{
  const AnimShot *shot;
  AnimShotView view;
  const AnimJob *job;
} Watcher;

static AnimTime
round_up (AnimTime time, AnimTime step)
{
  return (time + step - 1) / step * step;
}

static AnimTime
get_tick (const AnimShot *shot)
{
  return MAX (anim_snapshot_measure_ticks (shot->playthrough->snapshot, 1), 1);
}

/* Tweens that end are something that happens once, even on a loop. */
static void
add_tweens (Outline *outline, const AnimShot *shot, const AnimTurn *turn)
{
  const AnimTweens *tweens = anim_compiled_of (turn->clip.definition)->original->tweens;

  if (tweens == NULL || turn->clip.duration < ANIM_FOREVER)
    return;

  if (isfinite (tweens->tree->length))
    {
      outline->settled =
          MAX (outline->settled,
               anim_time_add (turn->start, anim_snapshot_measure_ticks (shot->playthrough->snapshot,
                                                                        tweens->tree->length)));
      outline->own = FALSE;
      return;
    }
  outline->motion =
      MIN (anim_snapshot_measure_ticks (shot->playthrough->snapshot, anim_tweens_get_span (tweens)),
           LONGEST_ROUND);
  if (outline->pass == 0)
    outline->pass = get_tick (shot);
}

static Outline
make_outline (const AnimShot *shot)
{
  g_autoptr (AnimAxis) axis = anim_axis_new (shot->playthrough, 0);
  const AnimStretch *last = &g_array_index (axis->stretches, AnimStretch, axis->stretches->len - 1);
  Outline outline = { anim_time_add (last->time, last->duration) };

  if (shot->sweep > 0)
    return (Outline){ 0, shot->sweep, 0, TRUE };

  if (axis->ending == ANIM_AXIS_CYCLES)
    outline =
        (Outline){ axis->cycle_time, outline.settled - axis->cycle_time, 0, axis->cycle_time == 0 };
  else if (axis->ending != ANIM_AXIS_STOPS)
    outline.pass = -1;
  else if (last->kind == ANIM_STRETCH_ENDLESS || last->kind == ANIM_STRETCH_HELD)
    {
      outline = (Outline){ last->time, last->kind == ANIM_STRETCH_ENDLESS ? last->duration : 0, 0,
                           last->turn.start == 0 && last->turn.clip.duration >= ANIM_FOREVER };
      add_tweens (&outline, shot, &last->turn);
    }

  /* Others play beside it, so its own passes say nothing of when it all comes round. */
  if (shot->extent > 0)
    outline = (Outline){ shot->extent, get_tick (shot), 0, outline.own };
  return outline;
}

/* Whether it looks the same at two times. Once the job is cancelled, it always does. */
static gboolean
looks_alike (const Watcher *watcher, AnimTime one, AnimTime other)
{
  g_autoptr (AnimRender) a = NULL;
  g_autoptr (AnimRender) b = NULL;

  if (!anim_job_step (watcher->job, 0, 1, NULL))
    return TRUE;

  a = anim_shot_render (watcher->shot, &watcher->view, one);
  b = anim_shot_render (watcher->shot, &watcher->view, other);
  return anim_shot_renders_equal (a, b);
}

/* Whether the @length from @start comes again after @round. With 0, whether it stands still. */
static gboolean
repeats (const Watcher *watcher, AnimTime start, AnimTime length, AnimTime round)
{
  double share = 0;

  for (int i = 0; i < PROBES; i++)
    {
      AnimTime time;

      /* Steps of an irrational share spread evenly from the first, and match no rhythm. */
      share = fmod (share + G_SQRT2, 1);
      time = start + (AnimTime) (share * (double) length);
      if (!looks_alike (watcher, time, round > 0 ? time + round : start))
        return FALSE;
    }
  return TRUE;
}

/* The fewest passes after which all of it comes round, as a time; or 0. */
static AnimTime
find_round (const Watcher *watcher, const Outline *outline, AnimTime start, AnimTime watch)
{
  AnimTime round = round_up (MAX (outline->motion, SHORTEST_ROUND), outline->pass);

  for (int i = 0; i == 0 || (i < MOST_TRIES && round <= LONGEST_ROUND); i++, round += outline->pass)
    if (repeats (watcher, start, MAX (watch, round), round))
      return round;
  return 0;
}

static AnimShareSpan
find_loop (const Watcher *watcher, const Outline *outline, AnimTime watch, gboolean intro)
{
  AnimTime start = outline->settled + round_up (outline->motion, outline->pass);
  AnimTime round = find_round (watcher, outline, start, watch);

  if (round == 0)
    return (AnimShareSpan){ 0, round_up (MAX (start, WATCH), outline->pass), .jumps = TRUE };
  if (start == 0 || repeats (watcher, 0, start, round))
    return (AnimShareSpan){ 0, round, .joins = TRUE };

  /* The axis counts a loop's first pass as part of its intro. */
  if (start > round && repeats (watcher, start - round, round, round))
    start -= round;
  return (AnimShareSpan){ intro ? 0 : start, start + round, !intro, .has_intro = TRUE };
}

static AnimShareSpan
find_span (const AnimShot *shot, gboolean intro, const AnimJob *job)
{
  Outline outline = make_outline (shot);
  AnimTime watch = CLAMP (MAX (outline.motion, MAX (outline.pass, shot->extent)), WATCH,
                          ANIM_SHARE_MOST_SECONDS * ANIM_SECOND);
  Watcher watcher = { shot, { 1 }, job };

  if (outline.pass < 0 || outline.settled >= ANIM_FOREVER / 2)
    return (AnimShareSpan){ 0, outline.settled };

  watcher.view.area = anim_share_guess_area (shot, outline.settled, outline.settled + watch);

  /* A loop that seems to stand still gets a whole pass, in case a blink was missed. */
  if (outline.pass == 0 || repeats (&watcher, outline.settled, watch, 0))
    return (AnimShareSpan){ 0,
                            outline.settled + (shot->extent > 0 ? 0 : MAX (REST, outline.pass)) };
  if (outline.own)
    return find_loop (&watcher, &outline, watch, intro);
  if (shot->extent > 0)
    return (AnimShareSpan){ 0, shot->extent };
  return (AnimShareSpan){
    0, outline.settled + (outline.pass <= 2 * GLIMPSE ? round_up (GLIMPSE, outline.pass) : GLIMPSE)
  };
}

gboolean
anim_share_find_span (
    const AnimShot *shot, gboolean intro, AnimShareSpan *span, const AnimJob *job, GError **error)
{
  const AnimTime longest = ANIM_SHARE_MOST_SECONDS * ANIM_SECOND;

  *span = shot->end > 0 ? (AnimShareSpan){ shot->start, shot->end, shot->joins, shot->jumps }
                        : find_span (shot, intro, job);
  if (span->end - span->start > longest)
    *span = (AnimShareSpan){ span->start, span->start + longest, .has_intro = span->has_intro,
                             .cut = TRUE };
  return anim_job_step (job, 0, 1, error);
}
