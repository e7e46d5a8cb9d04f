/* The timeline's row of events, once there are any. */

#include "ui/timeline/anim-lanes.h"

#include <glib/gi18n.h>

#include "model/anim-spoken.h"
#include "model/marks/anim-event-commands.h"
#include "model/marks/anim-mark-editor.h"
#include "render/anim-paint-mark-lanes.h"
#include "ui/marks/anim-lane-grip.h"

/* The events of one cel, as places in the animation's list. */
typedef struct
{
  int cel, index, count;
} Group;

static int
count_rows (AnimSession *session)
{
  const AnimAnimation *original = anim_session_get_original (session);

  return anim_record_is_set (&original->record, ANIM_ANIMATION_FIELD (EVENTS));
}

static const char *
get_label (AnimSession *session, int row)
{
  return _ ("Events");
}

static void
paint (AnimSession *session, int row, cairo_t *cr, const AnimTimeView *view)
{
  anim_paint_event_lane (cr, view, anim_playback_get_time (anim_session_get_playback (session)),
                         anim_mark_editor_get_flash_time (anim_session_get_mark_editor (session)) /
                             2);
}

static Group
get_group (AnimSession *session, int cel)
{
  const AnimCompiled *compiled =
      anim_mark_editor_get_compiled (anim_session_get_mark_editor (session));
  Group group = { cel };
  const AnimEvent *first = anim_compiled_get_events (compiled, cel, &group.count);

  group.index = first != NULL ? (int) (first - (AnimEvent *) compiled->original->events->data) : 0;
  return group;
}

static Group
find_group (AnimSession *session, const AnimTimeView *view, double x)
{
  AnimSample sample;

  return anim_lane_grip_find (view, x, &sample) ? get_group (session, sample.cel) : (Group){ 0 };
}

static void
add_event (AnimSession *session, int cel)
{
  anim_session_add_event (session, cel);
  anim_session_reveal (session, anim_session_get_animation (session)->record.id,
                       ANIM_ANIMATION_FIELD (EVENTS));
}

static gpointer
press (AnimSession *session, int row, const AnimTimeView *view, const AnimPointer *pointer)
{
  AnimPlayback *playback = anim_session_get_playback (session);
  int cel = anim_lane_grip_get_cel (view, pointer->x);
  Group group = find_group (session, view, pointer->x);

  if (group.count == 0 && (pointer->n_press != 2 || cel < 0))
    return NULL;

  if (!anim_playback_get_playing (playback))
    anim_playback_show_cel (playback, group.count > 0 ? group.cel : cel);
  if (group.count == 0)
    add_event (session, cel);
  return g_memdup2 (&group, sizeof group);
}

static void
drag (AnimSession *session,
      gconstpointer held,
      const AnimTimeView *view,
      const AnimPointer *pointer)
{
  Group group = *(const Group *) held;

  if (group.count > 0)
    anim_session_move_events (session, group.index, group.count,
                              anim_lane_grip_drag (view, pointer, group.cel));
}

static const char *
get_cursor (AnimSession *session, int row, const AnimTimeView *view, double x)
{
  return find_group (session, view, x).count > 0 ? "ew-resize" : NULL;
}

static Group
get_shown_group (AnimSession *session)
{
  return get_group (session, anim_mark_editor_get_cel (anim_session_get_mark_editor (session)));
}

static const char *
get_menu (AnimSession *session, int row)
{
  if (anim_session_get_shown_cel (session) < 0)
    return NULL;
  return get_shown_group (session).count > 0 ? "new-event events" : "new-event paste";
}

static char *
describe (AnimSession *session, int row)
{
  const AnimEvents *events = anim_session_get_original (session)->events;
  g_autofree char *place = anim_spoken_place (session);
  GString *text = g_string_new (get_label (session, row));
  Group group = get_shown_group (session);

  g_string_append_printf (text, ", %s", place);
  if (anim_playback_get_playing (anim_session_get_playback (session)) ||
      anim_session_get_shown_cel (session) < 0)
    group.count = 0;
  for (int i = group.index; i < group.index + group.count; i++)
    {
      const AnimEvent *event = &g_array_index (events, AnimEvent, i);

      g_string_append_printf (text, ", %s", event->name);
      if (event->text != NULL && *event->text != '\0')
        g_string_append_printf (text, ": %s", event->text);
    }
  return g_string_free (text, FALSE);
}

static void
add_here (AnimSession *session, int row)
{
  add_event (session, get_shown_group (session).cel);
}

static void
delete_events (AnimSession *session, int row)
{
  Group group = get_shown_group (session);

  if (group.count > 0)
    anim_session_delete_events (session, group.index, group.count);
}

static void
move_events (AnimSession *session, const AnimKeyPress *press)
{
  Group group = get_shown_group (session);

  if (group.count == 0)
    return;

  anim_session_move_events (session, group.index, group.count, group.cel + press->x);
  anim_playback_show_cel (anim_session_get_playback (session), group.cel + press->x);
}

static void
rename_event (AnimSession *session, int row)
{
  if (get_shown_group (session).count > 0)
    anim_session_reveal (session, anim_session_get_animation (session)->record.id,
                         ANIM_ANIMATION_FIELD (EVENTS));
}

const AnimShortcut anim_event_lane_keys[] = {
  { "F2", .action = "lane.edit" },
  { "<Shift>Left <Shift>Right", .run = G_CALLBACK (move_events) },
  { "<Control>x", .action = "win.cut::events" },
  { "<Control>c", .action = "win.copy::events" },
  { .group = N_ ("Timeline") },
  { "Insert", N_ ("Add an Event"), .action = "lane.add" },
  { "Delete", N_ ("Delete the Cel’s Events"), .action = "lane.remove" },
  { 0 },
};

const AnimLanes anim_event_lane = {
  ANIM_MARK_LANE_HEIGHT,
  count_rows,
  get_label,
  paint,
  press,
  drag,
  get_cursor,
  get_menu,
  describe,
  anim_event_lane_keys,
  .add = add_here,
  .edit = rename_event,
  .remove = delete_events,
};
