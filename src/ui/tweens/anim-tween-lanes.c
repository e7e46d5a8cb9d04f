/* A lane for each property that is tweened, whose blocks can be moved and resized. */

#include "ui/timeline/anim-lanes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-scalar.h"
#include "document/anim-settings.h"
#include "document/tweens/anim-tween-form.h"
#include "model/anim-tweening.h"
#include "render/anim-paint-tweens.h"

#define EDGE 6

typedef enum
{
  GRIP_START,
  GRIP_BODY,
  GRIP_END,
} Grip;

typedef struct
{
  Grip grip;
  AnimTween before; /* as it was when the drag began */
} Held;

static AnimRate
get_tick_rate (AnimSession *session)
{
  return anim_snapshot_get_tick_rate (anim_session_get_snapshot (session));
}

/* The next tween of @property after place @index in the direction @step, or 0. */
static int
find_next (const AnimTweens *tweens, const AnimTweenProperty *property, int index, int step)
{
  for (index += step; index > 0 && index < anim_tweens_count (tweens); index += step)
    if (anim_tween_is_in_lane (&tweens->tree[index], property))
      return index;
  return 0;
}

/* NULL past the last row. */
static const AnimTweenProperty *
get_property (AnimSession *session, int row)
{
  const AnimTweens *tweens = anim_tweening_get_tweens (anim_session_get_tweening (session));

  for (int i = 0; i < ANIM_N_TWEEN_PROPERTIES; i++)
    if (find_next (tweens, &anim_tween_properties[i], 0, 1) > 0 && row-- == 0)
      return &anim_tween_properties[i];
  return NULL;
}

static int
count_rows (AnimSession *session)
{
  int count = 0;

  while (get_property (session, count) != NULL)
    count++;
  return count;
}

static const char *
get_label (AnimSession *session, int row)
{
  return _ (get_property (session, row)->label);
}

static AnimTime
get_extent (AnimSession *session)
{
  double span =
      anim_tweens_get_span (anim_tweening_get_tweens (anim_session_get_tweening (session)));

  return span > 0 ? anim_rate_to_time (get_tick_rate (session), span) : 0;
}

static void
paint (AnimSession *session, int row, cairo_t *cr, const AnimTimeView *view)
{
  anim_paint_tween_lane (cr, view, get_property (session, row),
                         anim_tweening_get_selected (anim_session_get_tweening (session)));
}

/* The tween at @x, or 0. Where blocks overlap, the selected one is on top, and then the last. */
static int
find_block (AnimSession *session, int row, const AnimTimeView *view, double x, Grip *grip)
{
  const AnimTweens *tweens = anim_tweening_get_tweens (anim_session_get_tweening (session));
  const AnimTweenProperty *property = get_property (session, row);
  int selected = anim_tweening_get_selected (anim_session_get_tweening (session)), found = 0;

  for (int i = 0; (i = find_next (tweens, property, i, 1)) > 0;)
    {
      double left, right, edge;

      anim_tween_get_block (view, &tweens->tree[i], &left, &right);
      if (x < left || x > right)
        continue;

      edge = fmin (EDGE, (right - left) / 3);
      found = i;
      *grip = x >= right - edge ? GRIP_END : x <= left + edge ? GRIP_START : GRIP_BODY;
      if (i == selected)
        break;
    }
  return found;
}

/* Moves the gripped part of @tween by @ticks. A yoyo's block is twice its duration. */
static void
retime (AnimSession *session, AnimTween tween, Grip grip, double ticks)
{
  double ways = tween.yoyo ? 2 : 1;

  if (grip == GRIP_BODY)
    tween.delay = (int) anim_clamp (tween.delay + round (ticks), 0, ANIM_MAX_TWEEN_TICKS);
  else if (grip == GRIP_END)
    tween.ticks = (int) anim_clamp (tween.ticks + round (ticks / ways), 1, ANIM_MAX_TWEEN_TICKS);
  else
    {
      double most = fmin (tween.ticks - 1, floor ((ANIM_MAX_TWEEN_TICKS - tween.delay) / ways));
      double least = fmax (-floor (tween.delay / ways), tween.ticks - ANIM_MAX_TWEEN_TICKS);
      double less = anim_clamp (round (ticks / ways), least, most);

      tween.ticks -= (int) less;
      tween.delay += (int) (less * ways);
    }
  anim_tweening_change (anim_session_get_tweening (session), &tween,
                        grip == GRIP_BODY ? "Delay" : "Ticks");
}

static gpointer
press (AnimSession *session, int row, const AnimTimeView *view, const AnimPointer *pointer)
{
  Held held = { 0 };
  int index = find_block (session, row, view, pointer->x, &held.grip);

  if (index == 0)
    return NULL;

  anim_tweening_select (anim_session_get_tweening (session), index);
  held.before = *anim_tweening_get_tween (anim_session_get_tweening (session));
  if (pointer->n_press == 2)
    anim_session_set_view (session, "easing");
  return g_memdup2 (&held, sizeof held);
}

static void
drag (AnimSession *session,
      gconstpointer data,
      const AnimTimeView *view,
      const AnimPointer *pointer)
{
  const Held *held = data;
  AnimTime distance = (AnimTime) ((pointer->x - pointer->start_x) / view->scale);

  if (pointer->dragged)
    retime (session, held->before, held->grip, anim_rate_count (get_tick_rate (session), distance));
}

static const char *
get_cursor (AnimSession *session, int row, const AnimTimeView *view, double x)
{
  Grip grip = GRIP_BODY;

  if (find_block (session, row, view, x, &grip) == 0)
    return NULL;
  return grip == GRIP_BODY ? "grab" : "ew-resize";
}

/* Keys go to the selected tween if it is in the row, and otherwise to the row's first. With a
 * @step, the selected one gives way to its neighbour. */
static AnimTween
select_tween (AnimSession *session, int row, int step)
{
  AnimTweening *tweening = anim_session_get_tweening (session);
  const AnimTweens *tweens = anim_tweening_get_tweens (tweening);
  const AnimTweenProperty *property = get_property (session, row);
  int index = anim_tweening_get_selected (tweening);

  if (!anim_tween_is_in_lane (&tweens->tree[index], property))
    index = find_next (tweens, property, 0, 1);
  else if (step != 0 && find_next (tweens, property, index, step) > 0)
    index = find_next (tweens, property, index, step);
  anim_tweening_select (tweening, index);
  return tweens->tree[index];
}

static void
select_row (AnimSession *session, int row)
{
  select_tween (session, row, 0);
}

static const char *
get_menu (AnimSession *session, int row)
{
  return "tween";
}

static char *
describe (AnimSession *session, int row)
{
  const AnimTween *tween = anim_tweening_get_tween (anim_session_get_tweening (session));
  g_autofree char *summary = NULL;

  if (tween == NULL || !anim_tween_is_in_lane (tween, get_property (session, row)))
    return g_strdup (get_label (session, row));

  summary = anim_tween_summarize (tween);

  /* Translators: for a screen reader. A tween's property, its values and its delay. */
  return g_strdup_printf (
      ngettext ("%s, %s, after %d tick", "%s, %s, after %d ticks", tween->delay),
      get_label (session, row), summary, tween->delay);
}

static void
select_next (AnimSession *session, const AnimKeyPress *press)
{
  select_tween (session, press->row, press->x);
}

static void
nudge (AnimSession *session, const AnimKeyPress *press)
{
  retime (session, select_tween (session, press->row, 0), press->shift ? GRIP_END : GRIP_BODY,
          press->x);
}

static void
remove_tween (AnimSession *session, int row)
{
  anim_tweening_remove (anim_session_get_tweening (session));
}

static void
edit_easing (AnimSession *session, int row)
{
  anim_session_set_view (session, "easing");
}

const AnimShortcut anim_tween_lanes_keys[] = {
  { "Delete", .action = "lane.remove" },
  { "<Control>x", .action = "win.cut::tween" },
  { "<Control>c", .action = "win.copy::tween" },
  { .group = N_ ("Tweens") },
  { "Left Right", N_ ("Select"), G_CALLBACK (select_next) },
  { "<Control>Left <Control>Right", N_ ("Move"), G_CALLBACK (nudge) },
  { "<Shift>Left <Shift>Right", N_ ("Resize"), G_CALLBACK (nudge) },
  { "Return", N_ ("Edit the Easing"), .action = "lane.edit" },
  { 0 },
};

const AnimLanes anim_tween_lanes = {
  ANIM_TWEEN_LANE_HEIGHT,
  count_rows,
  get_label,
  paint,
  press,
  drag,
  get_cursor,
  get_menu,
  describe,
  anim_tween_lanes_keys,
  select_row,
  get_extent,
  .edit = edit_easing,
  .remove = remove_tween,
};
