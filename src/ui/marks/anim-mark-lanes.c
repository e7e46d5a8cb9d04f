/* A row of the timeline for each box and point, and for a pivot that changes between cels. */

#include "ui/timeline/anim-lanes.h"

#include "model/anim-spoken.h"
#include "model/marks/anim-mark-commands.h"
#include "render/anim-paint-mark-lanes.h"
#include "ui/marks/anim-lane-grip.h"
#include "ui/marks/anim-mark-actions.h"

static AnimTrackInfo
get_track (AnimSession *session, int row)
{
  AnimTrackInfo info;

  anim_marks_get_nth (
      anim_mark_editor_get_compiled (anim_session_get_mark_editor (session))->original, row, &info);
  return info;
}

static int
count_rows (AnimSession *session)
{
  int count = 0;

  while (get_track (session, count).kind != ANIM_MARK_PIVOT)
    count++;
  return count + (anim_mark_editor_goes_by_cel (anim_session_get_mark_editor (session),
                                                ANIM_MARK_PIVOT, NULL)
                      ? 1
                      : 0);
}

static const char *
get_label (AnimSession *session, int row)
{
  return get_track (session, row).name;
}

static void
paint (AnimSession *session, int row, cairo_t *cr, const AnimTimeView *view)
{
  AnimTrackInfo info = get_track (session, row);

  anim_paint_track_lane (
      cr, view, &info,
      anim_mark_editor_get_selected (anim_session_get_mark_editor (session), NULL) == row);
}

static void
select_row (AnimSession *session, int row)
{
  AnimTrackInfo info = get_track (session, row);

  anim_mark_editor_select (anim_session_get_mark_editor (session), info.kind, info.name);
}

/* The cel whose key is at @x, or -1. */
static int
find_key (AnimSession *session, int row, const AnimTimeView *view, double x)
{
  AnimSample sample;

  if (anim_lane_grip_find (view, x, &sample) &&
      anim_track_has_key (get_track (session, row).track, sample.definition, sample.cel))
    return sample.cel;
  return -1;
}

static void
toggle_cel (AnimSession *session, int row)
{
  AnimMarkEditor *editor = anim_session_get_mark_editor (session);

  anim_mark_editor_switch (editor, !anim_mark_editor_get_mark (editor).on, ANIM_CELS_ALONE);
}

static gpointer
press (AnimSession *session, int row, const AnimTimeView *view, const AnimPointer *pointer)
{
  AnimPlayback *playback = anim_session_get_playback (session);
  int cel = anim_lane_grip_get_cel (view, pointer->x);
  int key = find_key (session, row, view, pointer->x);

  select_row (session, row);
  if (key < 0 && (pointer->n_press != 2 || cel < 0))
    return NULL;

  if (key < 0 || !anim_playback_get_playing (playback))
    anim_playback_show_cel (playback, key >= 0 ? key : cel);
  if (key < 0)
    toggle_cel (session, row);
  return g_memdup2 (&key, sizeof key);
}

static void
drag (AnimSession *session,
      gconstpointer held,
      const AnimTimeView *view,
      const AnimPointer *pointer)
{
  int from = *(const int *) held;

  if (from >= 0)
    anim_mark_editor_move_key (anim_session_get_mark_editor (session), from,
                               anim_lane_grip_drag (view, pointer, from));
}

static const char *
get_cursor (AnimSession *session, int row, const AnimTimeView *view, double x)
{
  return find_key (session, row, view, x) >= 0 ? "ew-resize" : NULL;
}

static const char *
get_menu (AnimSession *session, int row)
{
  if (anim_session_get_shown_cel (session) < 0)
    return NULL;
  return anim_mark_actions_choose_menu (anim_session_get_mark_editor (session),
                                        "key switch mark-lane name mark");
}

static void
move_key (AnimSession *session, const AnimKeyPress *press)
{
  AnimMarkEditor *editor = anim_session_get_mark_editor (session);
  const AnimDefinition *definition = &anim_mark_editor_get_compiled (editor)->info.definition;
  int cel = anim_mark_editor_get_cel (editor),
      to = CLAMP (cel + press->x, 0, MAX (definition->n_cels - 1, 0));

  if (!anim_track_has_key (get_track (session, press->row).track, definition, cel))
    return;

  anim_mark_editor_move_key (editor, cel, to);
  anim_playback_show_cel (anim_session_get_playback (session), to);
}

const AnimShortcut anim_mark_lanes_keys[] = {
  { .group = N_ ("Timeline") },
  { "Insert", N_ ("Switch a Mark On or Off Here"), .action = "lane.add" },
  { "<Shift>Left <Shift>Right", N_ ("Move a Key or an Event"), G_CALLBACK (move_key) },
  { .include = anim_mark_keys },
  { 0 },
};

const AnimLanes anim_mark_lanes = {
  ANIM_MARK_LANE_HEIGHT,
  count_rows,
  get_label,
  paint,
  press,
  drag,
  get_cursor,
  get_menu,
  anim_spoken_mark,
  anim_mark_lanes_keys,
  select_row,
  .add = toggle_cel,
};
