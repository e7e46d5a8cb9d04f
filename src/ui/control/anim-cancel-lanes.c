/* A row of the timeline for each animation that may cut in, on which its windows are blocks. The
 * selected animation's rows come first, then those of the others that play. */

#include "ui/timeline/anim-lanes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/anim-spoken.h"
#include "model/control/anim-cancels.h"
#include "render/anim-paint-cancels.h"
#include "ui/marks/anim-lane-grip.h"

#define EDGE 6

/* One pass through a window. A ping-pong may be on its way home at either edge. */
typedef struct
{
  const AnimAnimation *animation;
  int index;
  AnimCancelSpan span;
  double left, right;
  gboolean enters_backwards, leaves_backwards;
} Block;

typedef struct
{
  const AnimSnapshot *snapshot;
  const char *wanted;
  GArray *blocks;

  /* About the cel before. */
  const AnimAnimation *animation;
  GArray *spans;
  AnimTime turn_start;
  int cel, index;
} Layout;

typedef struct
{
  AnimId id;
  int index;
  AnimCancelEnds ends;
  int gap; /* the boundary between cels that follows the pointer */
  gboolean backwards;
} Held;

static void
add_names (GPtrArray *names, const AnimSnapshot *snapshot, const AnimAnimation *animation)
{
  g_autoptr (GArray) spans = anim_cancels_list (snapshot, animation);

  for (guint i = 0; i < spans->len; i++)
    {
      const char *name = g_array_index (spans, AnimCancelSpan, i).wanted;

      if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
        g_ptr_array_add (names, (gpointer) name);
    }
}

static GPtrArray *
list_names (AnimSession *session)
{
  const AnimPlaythrough *playthrough =
      anim_playback_get_playthrough (anim_session_get_playback (session));
  g_autofree gboolean *plays = g_new0 (gboolean, playthrough->animations->len);
  GPtrArray *names = g_ptr_array_new ();

  if (!anim_session_get_rules (session)->editable_cels)
    return names;

  add_names (names, anim_session_get_snapshot (session), anim_session_get_animation (session));
  for (guint i = 0; i < playthrough->log->len; i++)
    plays[g_array_index (playthrough->log, AnimPlayer, i).turn.animation] = TRUE;
  for (guint i = 0; i < playthrough->animations->len; i++)
    if (plays[i])
      add_names (names, playthrough->snapshot,
                 ((const AnimCompiled *) playthrough->animations->pdata[i])->animation);
  return names;
}

static int
count_rows (AnimSession *session)
{
  g_autoptr (GPtrArray) names = list_names (session);

  return (int) names->len;
}

static const char *
get_label (AnimSession *session, int row)
{
  g_autoptr (GPtrArray) names = list_names (session);

  return row < (int) names->len ? names->pdata[row] : "";
}

/* The first of the windows for @wanted that are nearest to @cel, if it is within @reach; or -1. */
static int
find_span (const GArray *spans, const char *wanted, int cel, int reach)
{
  int found = -1;

  for (guint i = 0; i < spans->len; i++)
    {
      const AnimCancelSpan *span = &g_array_index (spans, AnimCancelSpan, i);
      int distance = MAX (MAX (span->first - cel, cel - span->last), 0);

      if (distance <= reach && g_str_equal (span->wanted, wanted))
        {
          found = (int) i;
          reach = distance - 1;
        }
    }
  return found;
}

static void
lay_out_cel (
    const AnimStretch *stretch, const AnimSample *sample, double left, double right, gpointer data)
{
  Layout *layout = data;
  const AnimAnimation *animation = anim_compiled_of (sample->definition)->animation;
  gboolean carries_on = animation == layout->animation && stretch->turn.start == layout->turn_start;
  gboolean bounces = sample->definition->direction >= ANIM_DIRECTION_PINGPONG;
  gboolean backwards = carries_on && bounces && sample->cel < layout->cel;
  Block *open = carries_on && layout->index >= 0
                    ? &g_array_index (layout->blocks, Block, layout->blocks->len - 1)
                    : NULL;
  int index;

  if (animation != layout->animation)
    {
      g_clear_pointer (&layout->spans, g_array_unref);
      layout->spans = anim_cancels_list (layout->snapshot, animation);
    }
  index = find_span (layout->spans, layout->wanted, sample->cel, 0);

  if (open != NULL)
    open->leaves_backwards = backwards;
  if (open != NULL && index == layout->index && (bounces || sample->cel >= layout->cel) &&
      left - open->right < 2)
    open->right = right;
  else if (index >= 0)
    g_array_append_vals (layout->blocks,
                         &(Block){ animation, index,
                                   g_array_index (layout->spans, AnimCancelSpan, index), left,
                                   right, backwards, backwards },
                         1);

  layout->animation = animation;
  layout->turn_start = stretch->turn.start;
  layout->cel = sample->cel;
  layout->index = index;
}

static GArray *
list_blocks (AnimSession *session, int row, const AnimTimeView *view)
{
  Layout layout = { view->playthrough->snapshot, get_label (session, row),
                    g_array_new (FALSE, FALSE, sizeof (Block)) };

  anim_time_view_foreach_cel (view, lay_out_cel, &layout);
  g_clear_pointer (&layout.spans, g_array_unref);
  return layout.blocks;
}

static void
paint (AnimSession *session, int row, cairo_t *cr, const AnimTimeView *view)
{
  g_autoptr (GArray) blocks = list_blocks (session, row, view);

  for (guint i = 0; i < blocks->len; i++)
    {
      const Block *block = &g_array_index (blocks, Block, i);
      g_autofree char *label = anim_cancel_span_describe (&block->span);

      anim_paint_cancel_block (
          cr, view->theme, MAX (block->left, -EDGE), MIN (block->right, view->width + EDGE), label,
          block->animation->record.id == anim_session_get_animation (session)->record.id);
    }
}

/* Its id is 0 where there is no block. */
static Held
find_grip (AnimSession *session, int row, const AnimTimeView *view, double x)
{
  g_autoptr (GArray) blocks = list_blocks (session, row, view);

  for (guint i = 0; i < blocks->len; i++)
    {
      const Block *block = &g_array_index (blocks, Block, i);
      double edge = fmin (EDGE, (block->right - block->left) / 3);
      gboolean right = x >= block->right - edge;
      Held held = { block->animation->record.id, block->index, ANIM_CANCEL_BOTH };

      if (x < block->left || x > block->right)
        continue;

      held.backwards = right ? block->leaves_backwards : block->enters_backwards;
      if (right || x <= block->left + edge)
        held.ends = right != held.backwards ? ANIM_CANCEL_LAST : ANIM_CANCEL_FIRST;
      held.gap = held.ends == ANIM_CANCEL_LAST ? block->span.last + 1 : block->span.first;
      return held;
    }
  return (Held){ 0 };
}

static void
add_window (AnimSession *session, int row, AnimId id, int cel)
{
  g_autoptr (GArray) spans = anim_cancels_list (
      anim_session_get_snapshot (session),
      anim_snapshot_get (anim_session_get_snapshot (session), &anim_animation_kind, id));
  const char *wanted = get_label (session, row);

  if (*wanted != '\0' && find_span (spans, wanted, cel, 0) < 0)
    anim_cancels_add (session, id, (AnimCancelSpan){ wanted, NULL, cel, cel });
}

static gpointer
press (AnimSession *session, int row, const AnimTimeView *view, const AnimPointer *pointer)
{
  Held held = find_grip (session, row, view, pointer->x);
  AnimSample sample =
      anim_playthrough_seek (view->playthrough, anim_time_view_get_time (view, pointer->x),
                             view->parameter)
          .sample;

  if (pointer->n_press != 2)
    return held.id != 0 ? g_memdup2 (&held, sizeof held) : NULL;

  if (held.id != 0)
    anim_session_reveal_item (session, held.id, ANIM_ANIMATION_FIELD (CANCEL), held.index);
  else if (sample.cel >= 0)
    add_window (session, row, anim_compiled_of (sample.definition)->animation->record.id,
                sample.cel);
  return g_new0 (Held, 1);
}

static void
drag (AnimSession *session,
      gconstpointer data,
      const AnimTimeView *view,
      const AnimPointer *pointer)
{
  const Held *held = data;
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  const AnimAnimation *animation = anim_snapshot_get (snapshot, &anim_animation_kind, held->id);
  g_autoptr (AnimCompiled) compiled = NULL;
  double distance = (pointer->x - pointer->start_x) / view->scale;

  if (animation == NULL || !pointer->dragged)
    return;

  compiled = anim_compile (snapshot, animation);
  anim_cancels_move (session, held->id, held->index, held->ends,
                     anim_lane_grip_move (&compiled->info.definition, held->gap,
                                          held->backwards ? -distance : distance) -
                         held->gap);
}

static const char *
get_cursor (AnimSession *session, int row, const AnimTimeView *view, double x)
{
  Held held = find_grip (session, row, view, x);

  if (held.id == 0)
    return NULL;
  return held.ends == ANIM_CANCEL_BOTH ? "grab" : "ew-resize";
}

/* Keys act on the window that is nearest to the cel on screen. While paused that is one of the
 * animation on screen, and while playing one of the selected animation, unless it has none in the
 * row. */
static Held
find_nearest (AnimSession *session, int row)
{
  AnimPlayback *playback = anim_session_get_playback (session);
  AnimSample sample = anim_playback_get_sample (playback);
  const AnimAnimation *selected = anim_session_get_animation (session);
  const AnimAnimation *shown = anim_compiled_of (sample.definition)->animation;
  gboolean playing = anim_playback_get_playing (playback);
  const AnimAnimation *animations[] = { playing ? selected : shown, playing ? shown : selected };
  Held held = { .index = -1 };

  for (gsize i = 0; held.index < 0 && i < G_N_ELEMENTS (animations); i++)
    {
      g_autoptr (GArray) spans =
          anim_cancels_list (anim_session_get_snapshot (session), animations[i]);

      held.id = animations[i]->record.id;
      held.index = find_span (spans, get_label (session, row), sample.cel, G_MAXINT);
    }
  return held;
}

static const char *
get_menu (AnimSession *session, int row)
{
  AnimSample sample = anim_playback_get_sample (anim_session_get_playback (session));
  g_autoptr (GArray) spans = anim_cancels_list (anim_session_get_snapshot (session),
                                                anim_compiled_of (sample.definition)->animation);

  return find_span (spans, get_label (session, row), sample.cel, 0) >= 0 ? "window" : "new-window";
}

static char *
describe (AnimSession *session, int row)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  Held held = find_nearest (session, row);
  g_autoptr (GArray) spans =
      anim_cancels_list (snapshot, anim_snapshot_get (snapshot, NULL, held.id));
  g_autofree char *place = anim_spoken_place (session), *name = NULL;
  int base = anim_session_get_first_number (session);
  const AnimCancelSpan *span;

  if (held.index < 0 || anim_playback_get_playing (anim_session_get_playback (session)))
    return g_strjoin (", ", get_label (session, row), place, NULL);

  span = &g_array_index (spans, AnimCancelSpan, held.index);
  name = anim_cancel_span_describe (span);

  /* Translators: for a screen reader. The last part is where the playhead is, such as “cel 2”. */
  return g_strdup_printf (_ ("Cancel window “%s” on cels %d to %d, %s"), name, span->first + base,
                          span->last + base, place);
}

/* The playhead goes along, so that the next key finds the same window. */
static void
nudge (AnimSession *session, const AnimKeyPress *press)
{
  AnimPlayback *playback = anim_session_get_playback (session);
  Held held = find_nearest (session, press->row);
  AnimCancelEnds ends = !press->shift    ? ANIM_CANCEL_BOTH
                        : press->control ? ANIM_CANCEL_FIRST
                                         : ANIM_CANCEL_LAST;
  g_autoptr (GArray) spans = NULL;
  const AnimCancelSpan *span;

  if (held.index < 0)
    return;

  anim_cancels_move (session, held.id, held.index, ends, press->x);
  if (anim_playback_get_playing (playback) ||
      held.id != anim_session_get_animation (session)->record.id)
    return;

  spans =
      anim_cancels_list (anim_session_get_snapshot (session), anim_session_get_animation (session));
  span = &g_array_index (spans, AnimCancelSpan, held.index);
  anim_playback_show_cel (playback, ends == ANIM_CANCEL_LAST ? span->last : span->first);
}

static void
add_here (AnimSession *session, int row)
{
  AnimSample sample = anim_playback_get_sample (anim_session_get_playback (session));

  add_window (session, row, anim_compiled_of (sample.definition)->animation->record.id,
              MAX (sample.cel, 0));
}

static void
delete_window (AnimSession *session, int row)
{
  Held held = find_nearest (session, row);

  if (held.index >= 0)
    anim_cancels_delete (session, held.id, held.index);
}

static void
edit_window (AnimSession *session, int row)
{
  Held held = find_nearest (session, row);

  if (held.index >= 0)
    anim_session_reveal_item (session, held.id, ANIM_ANIMATION_FIELD (CANCEL), held.index);
}

const AnimShortcut anim_cancel_lanes_keys[] = {
  { .group = N_ ("Cancel Windows") },
  { "Insert", N_ ("Add One to the Lane"), .action = "lane.add" },
  { "<Control>Left <Control>Right", N_ ("Move"), G_CALLBACK (nudge) },
  { "<Shift>Left <Shift>Right", N_ ("Move the End"), G_CALLBACK (nudge) },
  { "<Control><Shift>Left <Control><Shift>Right", N_ ("Move the Start"), G_CALLBACK (nudge) },
  { "Return", N_ ("Edit"), .action = "lane.edit" },
  { "Delete", N_ ("Delete"), .action = "lane.remove" },
  { 0 },
};

const AnimLanes anim_cancel_lanes = {
  ANIM_CANCEL_LANE_HEIGHT,
  count_rows,
  get_label,
  paint,
  press,
  drag,
  get_cursor,
  get_menu,
  describe,
  anim_cancel_lanes_keys,
  .add = add_here,
  .edit = edit_window,
  .remove = delete_window,
};
