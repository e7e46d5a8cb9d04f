#include "ui/marks/anim-mark-lanes.h"

#include "model/marks/anim-mark-commands.h"
#include "render/anim-paint-mark-lanes.h"
#include "ui/marks/anim-lane-grip.h"

struct _AnimMarkLanes
{
  AnimLanes parent_instance;

  int dragged_cel;
  int selected, n_rows; /* as last drawn */
};

G_DEFINE_FINAL_TYPE (AnimMarkLanes, anim_mark_lanes, ANIM_TYPE_LANES)

static AnimMarkEditor *
get_editor (AnimLanes *lanes)
{
  return anim_session_get_mark_editor (anim_lanes_get_session (lanes));
}

static AnimProject *
get_project (AnimLanes *lanes)
{
  return anim_session_get_project (anim_lanes_get_session (lanes));
}

static AnimTrackInfo
get_track (AnimLanes *lanes, int row)
{
  AnimTrackInfo info;

  anim_marks_get_nth (anim_mark_editor_get_compiled (get_editor (lanes))->original, row, &info);
  return info;
}

static int
count_rows (AnimLanes *lanes)
{
  int count = 0;

  while (get_track (lanes, count).kind != ANIM_MARK_PIVOT)
    count++;
  return count + (anim_mark_editor_get_pivot_by_cel (get_editor (lanes)) ? 1 : 0);
}

static int
get_height (AnimLanes *lanes, int row)
{
  return ANIM_MARK_LANE_HEIGHT;
}

static char *
dup_label (AnimLanes *lanes, int row)
{
  return g_strdup (get_track (lanes, row).name);
}

static void
paint (AnimLanes *lanes, int row, cairo_t *cr, const AnimTimeView *view)
{
  AnimTrackInfo info = get_track (lanes, row);

  anim_paint_track_lane (cr, view, &info,
                         anim_mark_editor_get_selected (get_editor (lanes), NULL) == row);
}

static void
select_row (AnimLanes *lanes, int row)
{
  AnimTrackInfo info = get_track (lanes, row);

  anim_mark_editor_select (get_editor (lanes), info.kind, info.name);
}

/* The cel whose key is at @x, or -1. */
static int
find_key (AnimLanes *lanes, int row, const AnimTimeView *view, double x)
{
  AnimSample sample;

  if (anim_lane_grip_find (view, x, &sample) &&
      anim_track_has_key (get_track (lanes, row).track, sample.definition, sample.cel))
    return sample.cel;
  return -1;
}

static void
toggle_cel (AnimLanes *lanes)
{
  AnimMarkEditor *editor = get_editor (lanes);

  anim_mark_editor_switch (editor, !anim_mark_editor_get_mark (editor).on, ANIM_CELS_ALONE);
}

static gboolean
press (AnimLanes *lanes, int row, const AnimTimeView *view, const AnimPointer *pointer)
{
  AnimMarkLanes *self = ANIM_MARK_LANES (lanes);
  AnimPlayback *playback = anim_session_get_playback (anim_lanes_get_session (lanes));
  int cel = anim_lane_grip_get_cel (view, pointer->x);

  if (pointer->button != GDK_BUTTON_PRIMARY)
    return FALSE;

  /* The view does not outlast a change, so it is read first. */
  self->dragged_cel = find_key (lanes, row, view, pointer->x);
  select_row (lanes, row);
  if (self->dragged_cel < 0 && (pointer->n_press != 2 || cel < 0))
    return FALSE;

  if (!anim_playback_get_playing (playback))
    anim_playback_show_cel (playback, self->dragged_cel >= 0 ? self->dragged_cel : cel);
  anim_project_begin_gesture (get_project (lanes));
  if (self->dragged_cel < 0)
    toggle_cel (lanes);
  return TRUE;
}

static void
drag (AnimLanes *lanes, const AnimTimeView *view, const AnimPointer *pointer)
{
  int from = ANIM_MARK_LANES (lanes)->dragged_cel;

  if (from >= 0)
    anim_mark_editor_move_key (get_editor (lanes), from, anim_lane_grip_drag (view, pointer, from));
}

static void
release (AnimLanes *lanes, const AnimPointer *pointer, gboolean keep)
{
  anim_project_end_gesture (get_project (lanes), keep);
}

static const char *
hover (AnimLanes *lanes, int row, const AnimTimeView *view, const AnimPointer *pointer)
{
  return pointer != NULL && find_key (lanes, row, view, pointer->x) >= 0 ? "ew-resize" : NULL;
}

static void
move_key (AnimLanes *lanes, const AnimKeyPress *press)
{
  AnimMarkEditor *editor = get_editor (lanes);
  const AnimDefinition *definition = &anim_mark_editor_get_compiled (editor)->info.definition;
  int cel = anim_mark_editor_get_cel (editor),
      to = CLAMP (cel + press->x, 0, MAX (definition->n_cels - 1, 0));

  if (!anim_track_has_key (get_track (lanes, press->row).track, definition, cel))
    return;

  anim_mark_editor_move_key (editor, cel, to);
  anim_playback_show_cel (anim_session_get_playback (anim_lanes_get_session (lanes)), to);
}

const AnimShortcut anim_mark_lanes_keys[] = {
  { .group = N_ ("Timeline") },
  { "Insert", N_ ("Switch a Mark On or Off Here"), G_CALLBACK (toggle_cel) },
  { "<Shift>Left <Shift>Right", N_ ("Move a Key or an Event"), G_CALLBACK (move_key) },
  { .include = anim_mark_keys },
  { 0 },
};

/* The timeline follows the project and the playhead by itself. */
static void
editor_changed (AnimMarkLanes *self, AnimMarkEditor *editor)
{
  int selected = anim_mark_editor_get_selected (editor, NULL);
  int n_rows = anim_mark_editor_get_compiled (editor) != NULL ? count_rows (ANIM_LANES (self)) : 0;

  if (selected == self->selected && n_rows == self->n_rows)
    return;

  self->selected = selected;
  self->n_rows = n_rows;
  anim_lanes_redraw (self);
}

static void
anim_mark_lanes_constructed (GObject *object)
{
  G_OBJECT_CLASS (anim_mark_lanes_parent_class)->constructed (object);

  g_signal_connect_object (get_editor (ANIM_LANES (object)), "changed", G_CALLBACK (editor_changed),
                           object, G_CONNECT_SWAPPED);
}

static void
anim_mark_lanes_class_init (AnimMarkLanesClass *klass)
{
  AnimLanesClass *lanes_class = ANIM_LANES_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = anim_mark_lanes_constructed;
  lanes_class->count_rows = count_rows;
  lanes_class->get_height = get_height;
  lanes_class->dup_label = dup_label;
  lanes_class->paint = paint;
  lanes_class->press = press;
  lanes_class->drag = drag;
  lanes_class->release = release;
  lanes_class->hover = hover;
  lanes_class->select_row = select_row;
  lanes_class->keys = anim_mark_lanes_keys;
}

static void
anim_mark_lanes_init (AnimMarkLanes *self)
{
}
