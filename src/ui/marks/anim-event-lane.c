#include "ui/marks/anim-event-lane.h"

#include <glib/gi18n.h>

#include "model/marks/anim-event-commands.h"
#include "model/marks/anim-mark-editor.h"
#include "render/anim-paint-mark-lanes.h"
#include "ui/marks/anim-lane-grip.h"

/* The events of one cel, as places in the animation's list. */
typedef struct
{
  int cel, index, count;
} Group;

struct _AnimEventLane
{
  AnimLanes parent_instance;

  Group dragged;
};

G_DEFINE_FINAL_TYPE (AnimEventLane, anim_event_lane, ANIM_TYPE_LANES)

static int
count_rows (AnimLanes *lanes)
{
  const AnimAnimation *original = anim_session_get_original (anim_lanes_get_session (lanes));

  return anim_record_is_set (&original->record, ANIM_ANIMATION_FIELD (EVENTS));
}

static int
get_height (AnimLanes *lanes, int row)
{
  return ANIM_MARK_LANE_HEIGHT;
}

static char *
dup_label (AnimLanes *lanes, int row)
{
  return g_strdup (_ ("Events"));
}

static void
paint (AnimLanes *lanes, int row, cairo_t *cr, const AnimTimeView *view)
{
  AnimSession *session = anim_lanes_get_session (lanes);

  anim_paint_event_lane (cr, view, anim_playback_get_time (anim_session_get_playback (session)),
                         anim_mark_editor_get_flash_time (anim_session_get_mark_editor (session)) /
                             2);
}

static Group
get_group (AnimLanes *lanes, int cel)
{
  const AnimCompiled *compiled =
      anim_mark_editor_get_compiled (anim_session_get_mark_editor (anim_lanes_get_session (lanes)));
  Group group = { cel };
  const AnimEvent *first = anim_compiled_get_events (compiled, cel, &group.count);

  group.index = first != NULL ? (int) (first - (AnimEvent *) compiled->original->events->data) : 0;
  return group;
}

static Group
find_group (AnimLanes *lanes, const AnimTimeView *view, double x)
{
  AnimSample sample;

  return anim_lane_grip_find (view, x, &sample) ? get_group (lanes, sample.cel) : (Group){ 0 };
}

static void
add_event (AnimSession *session, int cel)
{
  anim_session_add_event (session, cel);
  anim_session_reveal (session, anim_session_get_animation (session)->record.id,
                       ANIM_ANIMATION_FIELD (EVENTS));
}

static gboolean
press (AnimLanes *lanes, int row, const AnimTimeView *view, const AnimPointer *pointer)
{
  AnimEventLane *self = ANIM_EVENT_LANE (lanes);
  AnimSession *session = anim_lanes_get_session (lanes);
  AnimPlayback *playback = anim_session_get_playback (session);
  int cel = anim_lane_grip_get_cel (view, pointer->x);

  self->dragged = find_group (lanes, view, pointer->x);
  if (pointer->button != GDK_BUTTON_PRIMARY ||
      (self->dragged.count == 0 && (pointer->n_press != 2 || cel < 0)))
    return FALSE;

  if (!anim_playback_get_playing (playback))
    anim_playback_show_cel (playback, self->dragged.count > 0 ? self->dragged.cel : cel);
  if (self->dragged.count == 0)
    add_event (session, cel);
  anim_project_begin_gesture (anim_session_get_project (session));
  return TRUE;
}

static void
drag (AnimLanes *lanes, const AnimTimeView *view, const AnimPointer *pointer)
{
  Group group = ANIM_EVENT_LANE (lanes)->dragged;

  if (group.count > 0)
    anim_session_move_events (anim_lanes_get_session (lanes), group.index, group.count,
                              anim_lane_grip_drag (view, pointer, group.cel));
}

static void
release (AnimLanes *lanes, const AnimPointer *pointer, gboolean keep)
{
  anim_project_end_gesture (anim_session_get_project (anim_lanes_get_session (lanes)), keep);
}

static const char *
hover (AnimLanes *lanes, int row, const AnimTimeView *view, const AnimPointer *pointer)
{
  return pointer != NULL && find_group (lanes, view, pointer->x).count > 0 ? "ew-resize" : NULL;
}

static Group
get_shown_group (AnimLanes *lanes)
{
  return get_group (lanes, anim_mark_editor_get_cel (
                               anim_session_get_mark_editor (anim_lanes_get_session (lanes))));
}

static void
add_here (AnimLanes *lanes)
{
  add_event (anim_lanes_get_session (lanes), get_shown_group (lanes).cel);
}

static void
delete_events (AnimLanes *lanes)
{
  Group group = get_shown_group (lanes);

  if (group.count > 0)
    anim_session_delete_events (anim_lanes_get_session (lanes), group.index, group.count);
}

static void
move_events (AnimLanes *lanes, const AnimKeyPress *press)
{
  AnimSession *session = anim_lanes_get_session (lanes);
  Group group = get_shown_group (lanes);

  if (group.count == 0)
    return;

  anim_session_move_events (session, group.index, group.count, group.cel + press->x);
  anim_playback_show_cel (anim_session_get_playback (session), group.cel + press->x);
}

const AnimShortcut anim_event_lane_keys[] = {
  { "<Shift>Left <Shift>Right", .run = G_CALLBACK (move_events) },
  { .group = N_ ("Timeline") },
  { "Insert", N_ ("Add an Event"), G_CALLBACK (add_here) },
  { "Delete", N_ ("Delete the Cel’s Events"), G_CALLBACK (delete_events) },
  { 0 },
};

static void
anim_event_lane_class_init (AnimEventLaneClass *klass)
{
  AnimLanesClass *lanes_class = ANIM_LANES_CLASS (klass);

  lanes_class->count_rows = count_rows;
  lanes_class->dup_label = dup_label;
  lanes_class->get_height = get_height;
  lanes_class->paint = paint;
  lanes_class->hover = hover;
  lanes_class->keys = anim_event_lane_keys;
  lanes_class->press = press;
  lanes_class->drag = drag;
  lanes_class->release = release;
}

static void
anim_event_lane_init (AnimEventLane *self)
{
}
