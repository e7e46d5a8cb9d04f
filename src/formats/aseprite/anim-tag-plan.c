#include "formats/aseprite/anim-tag-plan.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"

/* The fuzzers are built with a lower one. */
#ifndef ANIM_MAX_TAG_STEPS
#define ANIM_MAX_TAG_STEPS 20000000
#endif

struct AnimTagPlanner
{
  /* The tags as they are met going forwards, then backwards, each before those inside it. */
  GPtrArray *orders[2];
  GArray *frames;
  gint64 steps;
  gboolean nesting;  /* tags inside the one being planned are played */
  gboolean nested;   /* one of them changed what plays */
  gboolean too_long; /* past ANIM_MAX_UNROLLED_CELS */
  gboolean too_deep;
};

/* A tag's frames as they are met by something that moves in one direction. Going backwards both
 * ends are negated, so that the same comparisons serve. */
typedef struct
{
  int first, last;
} Span;

static Span
get_span (const AnimTag *tag, gboolean backwards)
{
  return backwards ? (Span){ -tag->to, -tag->from } : (Span){ tag->from, tag->to };
}

static gboolean
is_reverse (const AnimTag *tag)
{
  return tag->direction == ANIM_DIRECTION_REVERSE ||
         tag->direction == ANIM_DIRECTION_PINGPONG_REVERSE;
}

static gboolean
is_pingpong (const AnimTag *tag)
{
  return tag->direction == ANIM_DIRECTION_PINGPONG ||
         tag->direction == ANIM_DIRECTION_PINGPONG_REVERSE;
}

static int
compare_tags (gconstpointer a, gconstpointer b, gpointer backwards)
{
  Span x = get_span (*(const AnimTag *const *) a, GPOINTER_TO_INT (backwards));
  Span y = get_span (*(const AnimTag *const *) b, GPOINTER_TO_INT (backwards));

  return x.first != y.first ? x.first - y.first : y.last - x.last;
}

AnimTagPlanner *
anim_tag_planner_new (const GArray *tags)
{
  AnimTagPlanner *planner = g_new0 (AnimTagPlanner, 1);

  planner->frames = g_array_new (FALSE, FALSE, sizeof (int));
  for (int backwards = 0; backwards < 2; backwards++)
    {
      GPtrArray *order = planner->orders[backwards] = g_ptr_array_new ();

      /* A tag that plays forwards once changes nothing in the tag round it. */
      for (guint i = 0; i < tags->len; i++)
        {
          AnimTag *tag = &g_array_index (tags, AnimTag, i);

          if (tag->direction != ANIM_DIRECTION_FORWARD || tag->repeat > 1)
            g_ptr_array_add (order, tag);
        }
      g_ptr_array_sort_with_data (order, compare_tags, GINT_TO_POINTER (backwards));
    }
  return planner;
}

void
anim_tag_planner_free (AnimTagPlanner *planner)
{
  g_ptr_array_unref (planner->orders[0]);
  g_ptr_array_unref (planner->orders[1]);
  g_array_unref (planner->frames);
  g_free (planner);
}

gboolean
anim_tag_planner_spend (AnimTagPlanner *planner, gint64 steps, GError **error)
{
  planner->steps += steps;
  if (planner->steps > ANIM_MAX_TAG_STEPS)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The tags and slices come to more than the limit of %d cels and marks"),
                      ANIM_MAX_TAG_STEPS);
  return TRUE;
}

static gboolean
has_stopped (const AnimTagPlanner *planner)
{
  return planner->too_long || planner->too_deep || planner->steps > ANIM_MAX_TAG_STEPS;
}

static int
get_frame (const AnimTagPlanner *planner, guint entry)
{
  return g_array_index (planner->frames, int, entry);
}

static void
add_frame (AnimTagPlanner *planner, int frame)
{
  planner->steps++;
  g_array_append_val (planner->frames, frame);
  if (planner->nesting && planner->frames->len > ANIM_MAX_UNROLLED_CELS)
    planner->too_long = TRUE;
}

static void
repeat_entries (AnimTagPlanner *planner, guint first, guint end)
{
  for (guint entry = first; entry < end && !has_stopped (planner); entry++)
    add_frame (planner, get_frame (planner, entry));
}

static guint
count_starting_before (const GPtrArray *order, gboolean backwards, int place)
{
  guint low = 0, high = order->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (get_span (order->pdata[middle], backwards).first < place)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static void play_tag (
    AnimTagPlanner *planner, const AnimTag *tag, gboolean backwards, int depth, AnimTagPlan *loop);

/* One way across @tag. Tags inside it that overlap each other play in full, one after another. */
static void
play_trip (
    AnimTagPlanner *planner, const AnimTag *tag, gboolean backwards, int depth, AnimTagPlan *loop)
{
  const GPtrArray *order = planner->orders[backwards];
  Span span = get_span (tag, backwards);
  int place = span.first;

  for (guint i = count_starting_before (order, backwards, place);
       planner->nesting && i < order->len && !has_stopped (planner); i++)
    {
      Span inner = get_span (order->pdata[i], backwards);

      planner->steps++;
      if (inner.first > span.last)
        break;
      if (inner.last > span.last || inner.last < place ||
          (inner.first == span.first && inner.last == span.last))
        continue;

      for (; place < inner.first; place++)
        add_frame (planner, ABS (place));
      play_tag (planner, order->pdata[i], backwards, depth + 1, loop);
      planner->nested = TRUE;
      place = inner.last + 1;
    }

  for (; place <= span.last && !has_stopped (planner); place++)
    add_frame (planner, ABS (place));
}

/* Adds the way back after the trip that starts at entry @start. A frame at which it turns is shown
 * once. Returns whether the last was left for the next cycle to show. */
static gboolean
play_way_back (
    AnimTagPlanner *planner, const AnimTag *tag, gboolean backwards, int depth, guint start)
{
  guint turn = planner->frames->len;

  play_trip (planner, tag, !backwards, depth, NULL);
  if (has_stopped (planner))
    return FALSE;

  if (get_frame (planner, turn) == get_frame (planner, turn - 1))
    g_array_remove_index (planner->frames, turn);
  if (get_frame (planner, planner->frames->len - 1) != get_frame (planner, start))
    return FALSE;
  g_array_set_size (planner->frames, planner->frames->len - 1);
  return TRUE;
}

/* The first repeat to be met is said by @loop's fields, if that is given; the rest are unrolled.
 * As in Aseprite, a tag that loops has one cycle when it is inside another. */
static void
play_tag (
    AnimTagPlanner *planner, const AnimTag *tag, gboolean backwards, int depth, AnimTagPlan *loop)
{
  gboolean endless = tag->repeat == 0 && depth == 0;
  int trips = tag->repeat > 0 ? tag->repeat : is_pingpong (tag) ? 2 : 1;
  gboolean turns = is_pingpong (tag) && tag->from < tag->to && trips > 1;
  gboolean once = trips == 1 && !endless, owed = FALSE;
  int cycles = endless ? -1 : turns ? trips / 2 : trips;
  guint start = planner->frames->len, turn, end;

  planner->too_deep |= depth >= ANIM_MAX_NESTING;
  backwards = backwards != is_reverse (tag);
  play_trip (planner, tag, backwards, depth, once ? loop : NULL);
  turn = planner->frames->len;
  if (turns)
    owed = play_way_back (planner, tag, backwards, depth, start);
  end = planner->frames->len;

  if (cycles != 1 && loop != NULL && loop->loop_count == 1)
    {
      loop->loop_start = (int) start;
      loop->loop_end = (int) end;
      loop->loop_count = cycles;
    }
  else
    for (int i = 1; i < cycles && !has_stopped (planner); i++)
      repeat_entries (planner, start, end);

  if (turns && trips % 2 == 1)
    repeat_entries (planner, start, turn);
  else if (owed && !endless)
    repeat_entries (planner, start, start + 1);
}

static void
unroll (AnimTagPlanner *planner, const AnimTag *tag, gboolean nesting, AnimTagPlan *plan)
{
  planner->nesting = nesting;
  planner->nested = planner->too_long = FALSE;
  g_array_set_size (planner->frames, 0);
  *plan = (AnimTagPlan){ .frames = planner->frames, .loop_count = 1 };

  play_tag (planner, tag, FALSE, 0, plan);
  plan->oneshot = plan->loop_count == 1;
}

/* An animation's Direction says what a tag's does, but for one case: a ping-pong with a loop count
 * ends at its far end, so it can't make 4, 6, 8… trips. */
static void
use_direction (AnimTagPlanner *planner, const AnimTag *tag, AnimTagPlan *plan)
{
  gboolean turns = is_pingpong (tag) && tag->from < tag->to;

  if (turns && tag->repeat > 2 && tag->repeat % 2 == 0)
    return;

  g_array_set_size (planner->frames, 0);
  for (int frame = tag->from; frame <= tag->to; frame++)
    g_array_append_val (planner->frames, frame);

  plan->direction = tag->direction;
  plan->oneshot = tag->repeat == (turns ? 2 : 1);
  plan->loop_start = 0;
  plan->loop_end = (int) planner->frames->len;
  plan->loop_count = tag->repeat == 0 ? -1 : turns ? (tag->repeat + 1) / 2 : tag->repeat;
}

gboolean
anim_tag_planner_plan (AnimTagPlanner *planner,
                       const AnimTag *tag,
                       AnimTagPlan *plan,
                       GError **error)
{
  unroll (planner, tag, TRUE, plan);
  if (planner->too_deep)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("Tags are nested past the limit of %d deep"),
                      ANIM_MAX_NESTING);

  if (planner->too_long)
    {
      gboolean nested = planner->nested;

      unroll (planner, tag, FALSE, plan);
      plan->simplified = nested;
    }
  if (!planner->nested)
    use_direction (planner, tag, plan);
  return anim_tag_planner_spend (planner, 0, error);
}
