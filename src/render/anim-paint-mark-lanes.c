#include "render/anim-paint-mark-lanes.h"

#include <math.h>

#define MIDDLE (ANIM_MARK_LANE_HEIGHT / 2.0)
#define BAR_HEIGHT 10
#define DIAMOND 5
#define LONGEST_LABEL 240

/* A diamond that would touch the one before it is left out, until a zoom parts them. */
#define DIAMOND_ROOM (2 * DIAMOND + 2)

/* The cels in view from one diamond, or one change of the bar, to the next. */
typedef struct
{
  double left, right;
  gboolean on, keyed, own;
} Run;

typedef struct
{
  const AnimTrackInfo *info;
  const AnimCompiled *first, *compiled;
  const AnimTrack *track; /* that animation's */
  double free_from;       /* where the next diamond may go */
  GArray *runs;
} TrackLane;

typedef struct
{
  cairo_t *cr;
  const AnimTimeView *view;
  AnimTime now, memory;
  double free_from;

  /* A label waits for the next diamond, which limits its width. */
  GString *label;
  double label_x, label_alpha;
  double taken; /* how far the labels before it reach */
} EventLane;

static void
add_diamond (cairo_t *cr, double x, double radius)
{
  cairo_move_to (cr, x - radius, MIDDLE);
  cairo_line_to (cr, x, MIDDLE - radius);
  cairo_line_to (cr, x + radius, MIDDLE);
  cairo_line_to (cr, x, MIDDLE + radius);
  cairo_close_path (cr);
}

static void
gather_run (
    const AnimStretch *stretch, const AnimSample *sample, double left, double right, gpointer data)
{
  TrackLane *lane = data;
  const AnimCompiled *compiled = anim_compiled_of (sample->definition);
  gboolean same_animation = compiled == lane->compiled;
  Run run = { MAX (left, -BAR_HEIGHT * 2), right, .own = compiled == lane->first };
  Run *last = same_animation ? &g_array_index (lane->runs, Run, lane->runs->len - 1) : NULL;

  if (!same_animation)
    lane->track = anim_marks_find (compiled->original, lane->info->kind, lane->info->name);
  run.on = anim_track_get (lane->track, sample->entry).on;
  run.keyed = run.own && !sample->held && run.left >= lane->free_from &&
              anim_track_has_key (lane->track, sample->definition, sample->cel);
  if (run.keyed)
    lane->free_from = run.left + DIAMOND_ROOM;

  if (last != NULL && run.on == last->on && !run.keyed && left - last->right < 2)
    last->right = right;
  else
    g_array_append_val (lane->runs, run);
  lane->compiled = compiled;
}

static void
paint_key (cairo_t *cr, const AnimTheme *theme, const Run *run, AnimColor color)
{
  add_diamond (cr, round (run->left), DIAMOND);
  anim_paint_set_color (cr, run->on ? color : theme->background, 1);
  cairo_fill_preserve (cr);
  anim_paint_stroke (cr, theme->foreground, 0.9, 1);
}

void
anim_paint_track_lane (cairo_t *cr,
                       const AnimTimeView *view,
                       const AnimTrackInfo *info,
                       gboolean selected)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  TrackLane lane = { info, view->playthrough->first, .free_from = -G_MAXDOUBLE, .runs = runs };
  AnimColor color = anim_track_info_get_color (info, view->theme);
  double strength = selected || view->theme->high_contrast ? 1 : 0.65;

  if (selected)
    {
      cairo_rectangle (cr, 0, 0, view->width, ANIM_MARK_LANE_HEIGHT);
      anim_paint_fill (cr, view->theme->foreground, 0.08);
    }

  anim_time_view_foreach_cel (view, gather_run, &lane);
  for (guint i = 0; i < runs->len; i++)
    {
      const Run *run = &g_array_index (runs, Run, i);
      double left = round (run->left), right = round (MIN (run->right, view->width + BAR_HEIGHT));

      if (!run->on)
        continue;
      cairo_rectangle (cr, left, MIDDLE - BAR_HEIGHT / 2.0, MAX (right - left, 1), BAR_HEIGHT);
      anim_paint_fill (cr, color, run->own ? strength : 0.25);
    }

  for (guint i = 0; i < runs->len; i++)
    if (g_array_index (runs, Run, i).keyed)
      paint_key (cr, view->theme, &g_array_index (runs, Run, i), color);
}

static void
flush_label (EventLane *lane, double limit)
{
  const AnimTheme *theme = lane->view->theme;
  double end = lane->label_x - 2 * (DIAMOND + 5);
  double after = MIN (limit - lane->label_x, LONGEST_LABEL),
         before = MIN (end - lane->taken, LONGEST_LABEL);
  double width = 0;

  /* Only the last label may go before its diamond, where the edge of the view would cut it. */
  anim_paint_set_color (lane->cr, theme->warning, lane->label_alpha);
  if (lane->label->len > 0 && after > 0)
    width = anim_paint_text (lane->cr, theme, lane->label->str, lane->label_x, MIDDLE, after,
                             before > after && limit >= lane->view->width ? ANIM_TEXT_WHOLE
                                                                          : ANIM_TEXT_START);
  if (lane->label->len > 0 && width == 0 && before > MAX (after, 0) && limit >= lane->view->width)
    anim_paint_text (lane->cr, theme, lane->label->str, end, MIDDLE, before, ANIM_TEXT_END);
  if (lane->label->len > 0)
    lane->taken = lane->label_x + width + DIAMOND;
  g_string_truncate (lane->label, 0);
}

static void
paint_events (
    const AnimStretch *stretch, const AnimSample *sample, double left, double right, gpointer data)
{
  EventLane *lane = data;
  const AnimCompiled *compiled = anim_compiled_of (sample->definition);
  AnimTime age = lane->now - sample->start;
  int count;
  const AnimEvent *events = anim_compiled_get_events (compiled, sample->cel, &count);

  if (count == 0 || sample->held || left < lane->free_from)
    return;

  flush_label (lane, left - DIAMOND - 2);
  if (age >= 0 && age < lane->memory)
    {
      add_diamond (lane->cr, round (left), MIDDLE);
      anim_paint_fill (lane->cr, lane->view->theme->warning,
                       1 - (double) age / (double) lane->memory);
    }

  lane->free_from = left + DIAMOND_ROOM;
  lane->label_x = left + DIAMOND + 5;
  lane->label_alpha = compiled == lane->view->playthrough->first ? 1 : 0.6;
  add_diamond (lane->cr, round (left), DIAMOND);
  anim_paint_fill (lane->cr, lane->view->theme->warning, lane->label_alpha);
  for (int i = 0; i < count; i++)
    g_string_append_printf (lane->label, "%s%s", i > 0 ? ", " : "", events[i].name);
}

void
anim_paint_event_lane (cairo_t *cr, const AnimTimeView *view, AnimTime now, AnimTime memory)
{
  g_autoptr (GString) label = g_string_new (NULL);

  /* In an endless loop, the one pass that is drawn stands for them all. */
  AnimTime drawn_now = anim_axis_get_time (view->axis, anim_axis_get_place (view->axis, now));
  EventLane lane = { cr, view, drawn_now, memory, -LONGEST_LABEL, label };

  anim_time_view_foreach_cel (view, paint_events, &lane);
  flush_label (&lane, view->width);
}
