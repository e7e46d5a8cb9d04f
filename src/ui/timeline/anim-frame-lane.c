#include "ui/timeline/anim-frame-lane.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/anim-cels.h"
#include "document/anim-settings.h"
#include "render/anim-paint-timeline.h"

#define HEIGHT 56
#define EDGE_REACH 3

/* A narrower cel is all edge, and would leave nowhere to scrub. */
#define MIN_RETIMED_WIDTH 12

/* The cel whose right edge is at x. */
typedef struct
{
  double x;
  AnimId animation; /* 0 if there is none */
  int cel, n_cels;
  AnimTime duration;
  AnimUnit unit;
} Edge;

struct _AnimFrameLane
{
  AnimLanes parent_instance;

  Edge dragged;
};

G_DEFINE_FINAL_TYPE (AnimFrameLane, anim_frame_lane, ANIM_TYPE_LANES)

static AnimProject *
get_project (AnimLanes *lanes)
{
  return anim_session_get_project (anim_lanes_get_session (lanes));
}

static int
count_rows (AnimLanes *lanes)
{
  return 1;
}

static int
get_height (AnimLanes *lanes, int row)
{
  return HEIGHT;
}

static char *
dup_label (AnimLanes *lanes, int row)
{
  return g_strdup (_ ("Frames"));
}

static void
paint (AnimLanes *lanes, int row, cairo_t *cr, const AnimTimeView *view)
{
  anim_paint_frames_row (cr, view, HEIGHT);
}

static void
match_edge (
    const AnimStretch *stretch, const AnimSample *sample, double left, double right, gpointer data)
{
  const AnimAnimation *original = anim_compiled_of (sample->definition)->original;
  Edge *edge = data;

  /* The animations that follow are shown, but edited in their own timelines. */
  if (fabs (edge->x - right) > EDGE_REACH || right - left < MIN_RETIMED_WIDTH ||
      stretch->turn.start > 0 || stretch->kind == ANIM_STRETCH_HELD ||
      sample->definition->mode == ANIM_MODE_PARAMETERIZED || sample->definition->n_cels == 0 ||
      !anim_compiled_of (sample->definition)->rules->editable_cels)
    return;

  *edge = (Edge){ edge->x,          original->record.id,
                  sample->cel,      sample->definition->n_cels,
                  sample->duration, anim_animation_get_duration (original, sample->entry).unit };
}

static Edge
find_edge (const AnimTimeView *view, double x)
{
  Edge edge = { x };

  anim_time_view_foreach_cel (view, match_edge, &edge);
  return edge;
}

static gboolean
press (AnimLanes *lanes, int row, const AnimTimeView *view, const AnimPointer *pointer)
{
  AnimFrameLane *self = ANIM_FRAME_LANE (lanes);

  self->dragged = find_edge (view, pointer->x);
  if (self->dragged.animation == 0 || pointer->button != GDK_BUTTON_PRIMARY)
    return FALSE;

  anim_project_begin_gesture (get_project (lanes));
  return TRUE;
}

/* A cel that was typed in milliseconds stays in them; all others move by whole ticks. */
static void
drag (AnimLanes *lanes, const AnimTimeView *view, const AnimPointer *pointer)
{
  Edge edge = ANIM_FRAME_LANE (lanes)->dragged;
  g_autoptr (AnimDraft) draft = anim_project_edit (get_project (lanes));
  g_autofree gboolean *selected = g_new0 (gboolean, edge.n_cels);
  double wanted = (double) edge.duration + (pointer->x - edge.x) / view->scale;
  AnimUnit unit = edge.unit == ANIM_UNIT_MILLISECONDS ? edge.unit : ANIM_UNIT_TICKS;
  AnimRate rate = unit == ANIM_UNIT_TICKS ? anim_snapshot_get_tick_rate (anim_draft_peek (draft))
                                          : (AnimRate){ 1000, 1 };
  double amount =
      round (anim_rate_count (rate, (AnimTime) CLAMP (wanted, 0, (double) ANIM_FOREVER)));

  selected[edge.cel] = TRUE;
  if (pointer->dragged && anim_rate_to_time (rate, MAX (amount, 1)) != edge.duration)
    anim_cels_set_duration (draft, edge.animation, selected,
                            (AnimDuration){ MAX (amount, 1), unit });
  anim_project_commit (get_project (lanes), draft, _ ("Change Duration"), NULL);
}

static void
release (AnimLanes *lanes, const AnimPointer *pointer, gboolean keep)
{
  anim_project_end_gesture (get_project (lanes), keep);
}

static const char *
hover (AnimLanes *lanes, int row, const AnimTimeView *view, const AnimPointer *pointer)
{
  return pointer != NULL && find_edge (view, pointer->x).animation != 0 ? "col-resize" : NULL;
}

static void
anim_frame_lane_class_init (AnimFrameLaneClass *klass)
{
  AnimLanesClass *lanes_class = ANIM_LANES_CLASS (klass);

  lanes_class->count_rows = count_rows;
  lanes_class->get_height = get_height;
  lanes_class->dup_label = dup_label;
  lanes_class->paint = paint;
  lanes_class->press = press;
  lanes_class->drag = drag;
  lanes_class->release = release;
  lanes_class->hover = hover;
}

static void
anim_frame_lane_init (AnimFrameLane *self)
{
}
