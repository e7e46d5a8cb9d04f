#include "ui/tweens/anim-tween-lanes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-scalar.h"
#include "document/anim-settings.h"
#include "model/anim-tweening.h"
#include "render/anim-paint-tweens.h"

#define EDGE 6

typedef enum
{
  GRIP_START,
  GRIP_BODY,
  GRIP_END,
} Grip;

struct _AnimTweenLanes
{
  AnimLanes parent_instance;

  AnimTweening *tweening;
  Grip grip;
  AnimTween before; /* as it was when the drag began */
};

G_DEFINE_FINAL_TYPE (AnimTweenLanes, anim_tween_lanes, ANIM_TYPE_LANES)

static AnimTweening *
get_tweening (AnimLanes *lanes)
{
  return ANIM_TWEEN_LANES (lanes)->tweening;
}

static AnimRate
get_tick_rate (AnimLanes *lanes)
{
  return anim_snapshot_get_tick_rate (anim_session_get_snapshot (anim_lanes_get_session (lanes)));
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
get_property (AnimLanes *lanes, int row)
{
  const AnimTweens *tweens = anim_tweening_get_tweens (get_tweening (lanes));

  for (int i = 0; i < ANIM_N_TWEEN_PROPERTIES; i++)
    if (find_next (tweens, &anim_tween_properties[i], 0, 1) > 0 && row-- == 0)
      return &anim_tween_properties[i];
  return NULL;
}

static int
count_rows (AnimLanes *lanes)
{
  int count = 0;

  while (get_property (lanes, count) != NULL)
    count++;
  return count;
}

static int
get_height (AnimLanes *lanes, int row)
{
  return ANIM_TWEEN_LANE_HEIGHT;
}

static char *
dup_label (AnimLanes *lanes, int row)
{
  return g_strdup (_ (get_property (lanes, row)->label));
}

static AnimTime
get_extent (AnimLanes *lanes)
{
  double span = anim_tweens_get_span (anim_tweening_get_tweens (get_tweening (lanes)));

  return span > 0 ? anim_rate_to_time (get_tick_rate (lanes), span) : 0;
}

static void
paint (AnimLanes *lanes, int row, cairo_t *cr, const AnimTimeView *view)
{
  anim_paint_tween_lane (cr, view, get_property (lanes, row),
                         anim_tweening_get_selected (get_tweening (lanes)));
}

/* The tween at @x, or 0. Where blocks overlap, the selected one is on top, and then the last. */
static int
find_block (AnimLanes *lanes, int row, const AnimTimeView *view, double x, Grip *grip)
{
  const AnimTweens *tweens = anim_tweening_get_tweens (get_tweening (lanes));
  const AnimTweenProperty *property = get_property (lanes, row);
  int selected = anim_tweening_get_selected (get_tweening (lanes)), found = 0;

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
retime (AnimLanes *lanes, AnimTween tween, Grip grip, double ticks)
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
  anim_tweening_change (get_tweening (lanes), &tween, grip == GRIP_BODY ? "Delay" : "Ticks");
}

static gboolean
press (AnimLanes *lanes, int row, const AnimTimeView *view, const AnimPointer *pointer)
{
  AnimTweenLanes *self = ANIM_TWEEN_LANES (lanes);
  AnimSession *session = anim_lanes_get_session (self);
  int index = find_block (lanes, row, view, pointer->x, &self->grip);

  if (index == 0 || pointer->button != GDK_BUTTON_PRIMARY)
    return FALSE;

  anim_tweening_select (self->tweening, index);
  self->before = *anim_tweening_get_tween (self->tweening);
  if (pointer->n_press == 2)
    anim_session_set_view (session, "easing");
  anim_project_begin_gesture (anim_session_get_project (session));
  return TRUE;
}

static void
drag (AnimLanes *lanes, const AnimTimeView *view, const AnimPointer *pointer)
{
  AnimTweenLanes *self = ANIM_TWEEN_LANES (lanes);
  AnimTime distance = (AnimTime) ((pointer->x - pointer->start_x) / view->scale);

  if (pointer->dragged)
    retime (lanes, self->before, self->grip, anim_rate_count (get_tick_rate (lanes), distance));
}

static void
release (AnimLanes *lanes, const AnimPointer *pointer, gboolean keep)
{
  anim_project_end_gesture (anim_session_get_project (anim_lanes_get_session (lanes)), keep);
}

static const char *
hover (AnimLanes *lanes, int row, const AnimTimeView *view, const AnimPointer *pointer)
{
  Grip grip = GRIP_BODY;

  if (pointer == NULL || find_block (lanes, row, view, pointer->x, &grip) == 0)
    return NULL;
  return grip == GRIP_BODY ? "grab" : "ew-resize";
}

/* Keys go to the selected tween if it is in the row, and otherwise to the row's first. With a
 * @step, the selected one gives way to its neighbour. */
static AnimTween
select_tween (AnimLanes *lanes, int row, int step)
{
  AnimTweening *tweening = get_tweening (lanes);
  const AnimTweens *tweens = anim_tweening_get_tweens (tweening);
  const AnimTweenProperty *property = get_property (lanes, row);
  int index = anim_tweening_get_selected (tweening);

  if (!anim_tween_is_in_lane (&tweens->tree[index], property))
    index = find_next (tweens, property, 0, 1);
  else if (step != 0 && find_next (tweens, property, index, step) > 0)
    index = find_next (tweens, property, index, step);
  anim_tweening_select (tweening, index);
  return tweens->tree[index];
}

static void
select_next (AnimLanes *lanes, const AnimKeyPress *press)
{
  select_tween (lanes, press->row, press->x);
}

static void
nudge (AnimLanes *lanes, const AnimKeyPress *press)
{
  retime (lanes, select_tween (lanes, press->row, 0), press->shift ? GRIP_END : GRIP_BODY,
          press->x);
}

static void
remove_tween (AnimLanes *lanes, const AnimKeyPress *press)
{
  select_tween (lanes, press->row, 0);
  anim_tweening_remove (get_tweening (lanes));
}

static void
edit_easing (AnimLanes *lanes, const AnimKeyPress *press)
{
  select_tween (lanes, press->row, 0);
  anim_session_set_view (anim_lanes_get_session (lanes), "easing");
}

const AnimShortcut anim_tween_lanes_keys[] = {
  { "Delete", .run = G_CALLBACK (remove_tween) },
  { .group = N_ ("Tweens") },
  { "Left Right", N_ ("Select"), G_CALLBACK (select_next) },
  { "<Control>Left <Control>Right", N_ ("Move"), G_CALLBACK (nudge) },
  { "<Shift>Left <Shift>Right", N_ ("Resize"), G_CALLBACK (nudge) },
  { "Return", N_ ("Edit the Easing"), G_CALLBACK (edit_easing) },
  { 0 },
};

static void
anim_tween_lanes_constructed (GObject *object)
{
  AnimTweenLanes *self = ANIM_TWEEN_LANES (object);

  G_OBJECT_CLASS (anim_tween_lanes_parent_class)->constructed (object);

  self->tweening = anim_session_get_tweening (anim_lanes_get_session (self));
  g_signal_connect_object (self->tweening, "changed", G_CALLBACK (anim_lanes_redraw), self,
                           G_CONNECT_SWAPPED);
}

static void
anim_tween_lanes_class_init (AnimTweenLanesClass *klass)
{
  AnimLanesClass *lanes_class = ANIM_LANES_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = anim_tween_lanes_constructed;
  lanes_class->count_rows = count_rows;
  lanes_class->get_height = get_height;
  lanes_class->dup_label = dup_label;
  lanes_class->get_extent = get_extent;
  lanes_class->paint = paint;
  lanes_class->press = press;
  lanes_class->drag = drag;
  lanes_class->release = release;
  lanes_class->hover = hover;
  lanes_class->keys = anim_tween_lanes_keys;
}

static void
anim_tween_lanes_init (AnimTweenLanes *self)
{
}
