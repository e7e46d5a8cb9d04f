/* The timeline's first row: the frames as they play. Dragging a cel's right edge retimes it. */

#include "ui/timeline/anim-lanes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/anim-cels.h"
#include "document/anim-settings.h"
#include "model/anim-spoken.h"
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

static int
count_rows (AnimSession *session)
{
  return 1;
}

static const char *
get_label (AnimSession *session, int row)
{
  return _ ("Frames");
}

static void
paint (AnimSession *session, int row, cairo_t *cr, const AnimTimeView *view)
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

static gpointer
press (AnimSession *session, int row, const AnimTimeView *view, const AnimPointer *pointer)
{
  Edge edge = find_edge (view, pointer->x);

  return edge.animation != 0 ? g_memdup2 (&edge, sizeof edge) : NULL;
}

/* A cel that was typed in milliseconds stays in them; all others move by whole ticks. */
static void
drag (AnimSession *session,
      gconstpointer held,
      const AnimTimeView *view,
      const AnimPointer *pointer)
{
  Edge edge = *(const Edge *) held;
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (session));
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
  anim_project_commit (anim_session_get_project (session), draft, _ ("Change Duration"), NULL);
}

static const char *
get_cursor (AnimSession *session, int row, const AnimTimeView *view, double x)
{
  return find_edge (view, x).animation != 0 ? "col-resize" : NULL;
}

static const char *
get_menu (AnimSession *session, int row)
{
  return anim_session_get_shown_cel (session) >= 0 ? "cels" : NULL;
}

static char *
describe (AnimSession *session, int row)
{
  g_autofree char *cel = anim_spoken_cel (session, -1);

  return g_strjoin (", ", get_label (session, row), cel, NULL);
}

const AnimLanes anim_frame_lane = {
  HEIGHT, count_rows, get_label, paint, press, drag, get_cursor, get_menu, describe,
};
