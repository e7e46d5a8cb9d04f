#include "model/marks/anim-mark-drag.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/marks/anim-mark-geometry.h"
#include "model/marks/anim-mark-commands.h"

/* In degrees. An angle goes by steps with Shift, and otherwise clings to the nearest diagonal or
 * axis. */
#define ANGLE_STEP 15
#define ANGLE_CLING 4

struct AnimMarkDrag
{
  AnimMarkEditor *editor;
  AnimVec2 start;
  double reach;
  AnimMarkKind kind;
  AnimGrip grip; /* none when a tool is placing the mark */
  AnimMark before, last;
  double angle;    /* which a point keeps as it is placed */
  gboolean adding; /* the mark is a new track */
  gboolean was_playing;
};

static AnimGrip
grip_edge (double at, double low, double size, double reach, AnimGrip low_edge)
{
  /* A small box keeps its middle for moving. */
  double inside = MIN (reach, size / 4);

  if (at <= low + inside)
    return low_edge;
  return at >= low + size - inside ? low_edge << 1 : ANIM_GRIP_NONE;
}

static AnimGrip
grip_box (AnimMark box, AnimVec2 place, double reach, gboolean selected)
{
  AnimAabb around = anim_aabb_expand (anim_mark_to_aabb (box), (AnimVec3){ reach, reach, 0 });
  AnimGrip edges = grip_edge (place.x, box.x, box.width, reach, ANIM_GRIP_LEFT) |
                   grip_edge (place.y, box.y, box.height, reach, ANIM_GRIP_TOP);

  if (!anim_aabb_contains_point (around, (AnimVec3){ place.x, place.y, 0 }, FALSE))
    return ANIM_GRIP_NONE;
  return selected && edges != ANIM_GRIP_NONE ? edges : ANIM_GRIP_WHOLE;
}

/* Of what is under the pointer, the lowest rank wins: the selection's handles, then points, then
 * the smallest box, so that every mark can be reached however they overlap. */
static double
rank (AnimMark mark, AnimGrip grip, gboolean selected)
{
  if (selected && (grip != ANIM_GRIP_WHOLE || mark.width == 0))
    return -1;
  return mark.width * mark.height - (selected ? 0.5 : 0);
}

/* What a tool would do where it takes hold of nothing. */
typedef struct
{
  AnimMarkKind kind;
  const AnimCompiled *compiled; /* the animation that gets the mark */
  int cel;
  const char *name; /* the selected track, if the tool can key it; otherwise NULL */
  gboolean keys;    /* it keys that track, and makes no new one */
} Aim;

/* Returns FALSE for the Select tool. An animation that follows gets a mark only if the user paused
 * on it: while it plays, which one is on screen at the press is chance. */
static gboolean
take_aim (AnimMarkEditor *editor, Aim *aim)
{
  AnimPlayback *playback = anim_session_get_playback (anim_mark_editor_get_session (editor));
  gboolean for_character = anim_mark_editor_get_character (editor) != NULL;
  const AnimTrack *track;
  AnimTrackInfo info;
  AnimSample sample;

  *aim = (Aim){ .compiled = anim_mark_editor_get_compiled (editor),
                .cel = anim_mark_editor_get_cel (editor) };
  if (aim->compiled == NULL || !anim_mark_editor_get_tool (editor, &aim->kind))
    return FALSE;

  sample = anim_playback_get_sample (playback);
  if (!anim_playback_get_playing (playback) && !for_character)
    {
      aim->compiled = anim_compiled_of (sample.definition);
      aim->cel = sample.cel;
    }
  if (aim->kind == ANIM_MARK_PIVOT || anim_mark_editor_get_selected (editor, &info) < 0 ||
      info.kind != aim->kind ||
      (for_character && info.kind == ANIM_MARK_BOX &&
       !anim_mark_editor_edits_character (editor, info.kind, info.name)))
    return TRUE;

  track = anim_marks_find (aim->compiled->original, info.kind, info.name);
  aim->name = track != NULL ? info.name : NULL;
  aim->keys =
      track != NULL && (!anim_compiled_get_mark (aim->compiled, track, aim->cel).on ||
                        (info.kind == ANIM_MARK_POINT &&
                         !anim_track_has_key (track, &aim->compiled->info.definition, aim->cel)));
  return TRUE;
}

char *
anim_mark_editor_describe_tool (AnimMarkEditor *editor, char **other)
{
  g_autofree char *keying = NULL, *text = NULL;
  const char *making;
  Aim aim;

  *other = NULL;
  if (!take_aim (editor, &aim) || aim.kind == ANIM_MARK_PIVOT)
    return NULL;

  making = aim.kind == ANIM_MARK_BOX ? _ ("New box") : _ ("New point");
  if (aim.name != NULL)
    {
      /* Translators: what a click will do, which is to give a box or a point its place here. */
      keying = g_strdup_printf (_ ("Key “%s”"), aim.name);
      *other = g_strdup_printf (_ ("With Ctrl: %s"), aim.keys ? making : keying);
    }
  text = g_strdup (aim.keys ? keying : making);
  if (aim.compiled->animation->record.id ==
      anim_mark_editor_get_compiled (editor)->animation->record.id)
    return g_steal_pointer (&text);

  /* Translators: what a click will do, and to which animation, such as “New box in “idle””. */
  return g_strdup_printf (_ ("%s in “%s”"), text, aim.compiled->animation->record.name);
}

/* With a @tool, only the selected mark of that kind can be found. */
static AnimGrip
find_grip (AnimMarkEditor *editor,
           AnimVec2 place,
           double reach,
           const AnimMarkKind *tool,
           AnimTrackInfo *info)
{
  AnimPlayback *playback = anim_session_get_playback (anim_mark_editor_get_session (editor));
  const AnimCompiled *own = anim_mark_editor_get_compiled (editor), *compiled;
  int selected = anim_mark_editor_get_selected (editor, NULL);
  AnimGrip best = ANIM_GRIP_NONE;
  double best_rank = G_MAXDOUBLE;
  AnimTrackInfo each;
  AnimSample sample;

  if (own == NULL || !anim_mark_editor_get_view (editor)->visible)
    return ANIM_GRIP_NONE;

  sample = anim_playback_get_sample (playback);
  compiled = anim_compiled_of (sample.definition);
  for (int i = 0; anim_marks_get_nth (compiled->original, i, &each); i++)
    {
      AnimMark mark = anim_compiled_show_track (compiled, &each, sample.cel);
      gboolean chosen = compiled == own && i == selected;
      AnimGrip grip = grip_box (mark, place, reach, chosen && each.kind == ANIM_MARK_BOX);

      if (chosen && each.kind == ANIM_MARK_POINT &&
          anim_vec2_distance (place, anim_mark_find_handle (mark, reach)) <= reach)
        grip = ANIM_GRIP_ANGLE;
      if (mark.on && grip != ANIM_GRIP_NONE && (tool == NULL || (chosen && each.kind == *tool)) &&
          rank (mark, grip, chosen) < best_rank)
        {
          best = grip;
          best_rank = rank (mark, grip, chosen);
          *info = each;
        }
    }
  return best;
}

AnimGrip
anim_mark_editor_pick (AnimMarkEditor *editor, AnimVec2 place, double reach, AnimTrackInfo *info)
{
  Aim aim;

  if (!take_aim (editor, &aim))
    return find_grip (editor, place, reach, NULL, info);
  if (aim.keys || !anim_mark_editor_get_tool_used (editor))
    return ANIM_GRIP_NONE;
  return find_grip (editor, place, reach, &aim.kind, info);
}

/* Pauses on @cel of @animation, and selects that if it is one that follows. */
static void
turn_to (AnimMarkEditor *editor, const AnimAnimation *animation, int cel)
{
  AnimSession *session = anim_mark_editor_get_session (editor);
  AnimPlayback *playback = anim_session_get_playback (session);
  gboolean follows = animation->record.id != anim_session_get_animation (session)->record.id;

  if (follows && anim_mark_editor_get_character (editor) != NULL)
    cel = anim_mark_editor_get_cel (editor);
  else if (follows)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("Now editing “%s”, which was on screen"), animation->record.name);

      anim_session_select (session, animation->record.id);
      anim_session_tell (session, text, NULL, NULL);
    }
  anim_playback_show_cel (playback, cel);
}

static void
take_hold (AnimMarkEditor *editor, const AnimTrackInfo *info)
{
  AnimSample sample =
      anim_playback_get_sample (anim_session_get_playback (anim_mark_editor_get_session (editor)));

  anim_mark_editor_select (editor, info->kind, info->name);
  turn_to (editor, anim_compiled_of (sample.definition)->animation, sample.cel);
}

gboolean
anim_mark_editor_select_at (AnimMarkEditor *editor, AnimVec2 place, double reach)
{
  AnimTrackInfo info;

  if (find_grip (editor, place, reach, NULL, &info) == ANIM_GRIP_NONE)
    return FALSE;

  take_hold (editor, &info);
  return TRUE;
}

AnimMarkDrag *
anim_mark_drag_begin (AnimMarkEditor *editor, AnimVec2 place, double reach, gboolean other)
{
  AnimSession *session = anim_mark_editor_get_session (editor);
  AnimMarkDrag drag = { editor, place, reach };
  AnimTrackInfo info = { 0 };
  Aim aim;
  gboolean has_tool = take_aim (editor, &aim);

  if (aim.compiled == NULL)
    return NULL;

  drag.was_playing = anim_playback_get_playing (anim_session_get_playback (session));
  if (!has_tool || !other)
    drag.grip = anim_mark_editor_pick (editor, place, reach, &info);
  if (drag.grip != ANIM_GRIP_NONE)
    {
      drag.kind = info.kind;
      take_hold (editor, &info);
      drag.before = drag.last = anim_mark_editor_get_mark (editor);
    }
  else if (has_tool)
    {
      drag.kind = aim.kind;
      drag.adding = aim.kind != ANIM_MARK_PIVOT && (aim.name == NULL || aim.keys == other);
      turn_to (editor, aim.compiled->animation, aim.cel);
      if (drag.kind == ANIM_MARK_PIVOT)
        anim_mark_editor_select (editor, ANIM_MARK_PIVOT, NULL);
      drag.angle = drag.adding ? 0 : anim_mark_editor_get_mark (editor).angle;
    }
  else
    {
      anim_mark_editor_unselect (editor);
      return NULL;
    }

  anim_project_begin_gesture (anim_session_get_project (session));
  if (drag.grip == ANIM_GRIP_NONE)
    anim_mark_drag_update (&drag, place, FALSE);
  return g_memdup2 (&drag, sizeof drag);
}

/* A box runs between the pixel corners that are nearest to the two ends of the drag. */
static AnimMark
place_mark (const AnimMarkDrag *drag, AnimVec2 place, gboolean square)
{
  AnimVec3 from = { round (drag->start.x), round (drag->start.y), 0 };
  AnimVec3 to = { round (place.x), round (place.y), 0 };
  double side = MAX (fabs (to.x - from.x), fabs (to.y - from.y));

  if (drag->kind != ANIM_MARK_BOX)
    return (AnimMark){ TRUE, to.x, to.y, .angle = drag->angle };
  if (!drag->last.on && anim_vec2_distance (place, drag->start) < drag->reach / 2)
    return (AnimMark){ 0 };

  if (square)
    to = anim_vec3_add (
        from, (AnimVec3){ copysign (side, to.x - from.x), copysign (side, to.y - from.y), 0 });
  return anim_mark_from_aabb (anim_aabb_from_corners (from, to));
}

static AnimMark
move_mark (const AnimMarkDrag *drag, AnimVec2 place, gboolean one_axis)
{
  AnimVec2 moved = anim_vec2_subtract (place, drag->start);
  AnimAabb box = anim_mark_to_aabb (drag->before);
  double dx = one_axis && fabs (moved.x) < fabs (moved.y) ? 0 : round (moved.x);
  double dy = one_axis && fabs (moved.x) >= fabs (moved.y) ? 0 : round (moved.y);

  box.min.x += drag->grip & ANIM_GRIP_LEFT ? dx : 0;
  box.max.x += drag->grip & ANIM_GRIP_RIGHT ? dx : 0;
  box.min.y += drag->grip & ANIM_GRIP_TOP ? dy : 0;
  box.max.y += drag->grip & ANIM_GRIP_BOTTOM ? dy : 0;
  if (drag->kind != ANIM_MARK_BOX)
    return (AnimMark){ TRUE, box.min.x, box.min.y, .angle = drag->before.angle };
  return anim_mark_from_aabb (anim_aabb_from_corners (box.min, box.max));
}

static AnimMark
turn_mark (const AnimMarkDrag *drag, AnimVec2 place, gboolean in_steps)
{
  AnimMark mark = drag->before;
  double angle = atan2 (place.x - mark.x, mark.y - place.y) * 180 / G_PI;
  double step = in_steps ? ANGLE_STEP : fabs (remainder (angle, 45)) < ANGLE_CLING ? 45 : 1;

  /* Adding 0 turns -0 into 0. */
  mark.angle = round (angle / step) * step + 0.0;
  return mark;
}

static const char *
name_step (AnimGrip grip)
{
  if (grip == ANIM_GRIP_ANGLE)
    return _ ("Turn Point");
  if (grip == ANIM_GRIP_NONE)
    return _ ("Place Mark");
  return grip == ANIM_GRIP_WHOLE ? _ ("Move Mark") : _ ("Resize Box");
}

void
anim_mark_drag_update (AnimMarkDrag *drag, AnimVec2 place, gboolean constrain)
{
  gboolean one_axis = constrain && drag->grip == ANIM_GRIP_WHOLE;
  AnimMark mark = drag->grip == ANIM_GRIP_NONE    ? place_mark (drag, place, constrain)
                  : drag->grip == ANIM_GRIP_ANGLE ? turn_mark (drag, place, constrain)
                                                  : move_mark (drag, place, one_axis);

  if (anim_mark_equal (mark, drag->last))
    return;

  drag->last = mark;
  if (drag->adding)
    anim_mark_editor_add (drag->editor, drag->kind, NULL, mark);
  else if (drag->kind != ANIM_MARK_PIVOT)
    anim_mark_editor_set_mark (drag->editor, mark, name_step (drag->grip), FALSE);
}

AnimMark
anim_mark_drag_get_pivot (const AnimMarkDrag *drag)
{
  return drag->kind == ANIM_MARK_PIVOT ? drag->last : (AnimMark){ 0 };
}

void
anim_mark_drag_end (AnimMarkDrag *drag, gboolean keep)
{
  AnimSession *session = anim_mark_editor_get_session (drag->editor);

  /* A mark that came back to where it was needs no key. */
  keep = keep && !anim_mark_equal (drag->last, drag->before);
  if (keep && drag->kind == ANIM_MARK_PIVOT)
    anim_mark_editor_set_mark (drag->editor, drag->last, _ ("Move Pivot"), FALSE);
  anim_project_end_gesture (anim_session_get_project (session), keep);
  if (keep && drag->kind != ANIM_MARK_PIVOT)
    anim_mark_editor_set_tool_used (drag->editor);
  if (drag->was_playing)
    anim_playback_set_playing (anim_session_get_playback (session), TRUE);
  g_free (drag);
}
