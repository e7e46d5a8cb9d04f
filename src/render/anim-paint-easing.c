#include "render/anim-paint-easing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-scalar.h"
#include "render/anim-paint-tween-preview.h"

#define RANGE_SAMPLES 200
#define VELOCITY_SAMPLES 200
#define HANDLE_RADIUS 8

#define LEGEND_HEIGHT 18

typedef struct
{
  double left, top, right, bottom;
} Area;

static AnimRange
widen (AnimRange range, double value)
{
  return (AnimRange){ MIN (range.low, value), MAX (range.high, value) };
}

AnimRange
anim_easing_find_range (const AnimEasing *easing)
{
  AnimRange range = { 0, 1 };

  for (int i = 0; i < RANGE_SAMPLES; i++)
    range = widen (range, anim_easing_at (easing, (double) i / RANGE_SAMPLES));
  return range;
}

static AnimVec2
place (Area area, AnimRange range, double t, double value)
{
  return (AnimVec2){ anim_lerp (area.left, area.right, t),
                     anim_remap (value, range.low, range.high, area.bottom, area.top) };
}

static void
line_to (cairo_t *cr, AnimVec2 point)
{
  cairo_line_to (cr, point.x, point.y);
}

static void
add_dot (cairo_t *cr, AnimVec2 centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

static void
stroke_curve (cairo_t *cr, const AnimEasing *easing, Area area, AnimRange range, double width)
{
  int count = MAX ((int) (area.right - area.left), 100);

  line_to (cr, place (area, range, 0, 0));
  for (int i = 0; i <= count; i++)
    line_to (cr,
             place (area, range, (double) i / count, anim_easing_at (easing, (double) i / count)));
  cairo_set_line_width (cr, width);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

void
anim_paint_easing_thumbnail (cairo_t *cr,
                             const AnimTheme *theme,
                             const AnimEasing *easing,
                             const char *label,
                             gboolean chosen,
                             AnimSize size)
{
  Area area = { 14, 8, size.width - 14, size.height - 22 };

  anim_paint_rounded (cr, 1, 1, size.width - 2, size.height - 2, 6);
  anim_paint_set_color (cr, chosen ? theme->accent : theme->foreground, chosen ? 0.15 : 0.05);
  cairo_fill_preserve (cr);
  anim_paint_stroke (cr, theme->accent, chosen, 2);

  anim_paint_set_color (cr, chosen ? theme->accent : theme->foreground, 1);
  stroke_curve (cr, easing, area, anim_easing_find_range (easing), 1.5);
  anim_paint_set_dim (cr, theme);
  anim_paint_text (cr, theme, label, size.width / 2.0, size.height - 11, size.width - 2,
                   ANIM_TEXT_CENTER);
}

AnimVec2
anim_easing_get_handle (const AnimEasing *easing, int handle)
{
  if (handle == 0)
    return (AnimVec2){ easing->bezier.x1, easing->bezier.y1 };
  return (AnimVec2){ easing->bezier.x2, easing->bezier.y2 };
}

/* The values that the sprites go through, which leave out the handles. */
static AnimRange
find_travel (const AnimEasingGraph *graph)
{
  AnimRange range = anim_easing_find_range (graph->easing);
  AnimRange other = graph->other != NULL ? anim_easing_find_range (graph->other) : range;

  return widen (widen (range, other.low), other.high);
}

AnimRange
anim_easing_graph_fit (const AnimEasingGraph *graph)
{
  AnimRange range = find_travel (graph);

  if (graph->easing->kind != ANIM_EASING_BEZIER)
    return range;

  /* Leaves room to drag a handle into overshoot. */
  range = widen (widen (range, -0.2), 1.2);
  return widen (widen (range, graph->easing->bezier.y1), graph->easing->bezier.y2);
}

static int
count_rows (const AnimEasingGraph *graph)
{
  return graph->other != NULL ? 2 : 1;
}

/* A move sideways needs the width, so its previews lie under the plot. Others stand beside it. */
static gboolean
lies_under (const AnimEasingGraph *graph)
{
  AnimVec2 move = anim_tween_get_move (&graph->tween);

  return anim_tween_is_move (&graph->tween) && fabs (move.x) >= 2 * fabs (move.y);
}

static AnimRect
get_preview_area (const AnimEasingGraph *graph, int row)
{
  int rows = count_rows (graph);
  int height = (int) CLAMP (graph->height * (rows > 1 ? 0.21 : 0.26), 32, 112);
  int width = (int) CLAMP (graph->width * (rows > 1 ? 0.22 : 0.34), 32, 200);

  if (lies_under (graph))
    return (AnimRect){ 0, graph->height - height * (rows - row), graph->width, height };
  return (AnimRect){ graph->width - width * (rows - row), 0, width,
                     MAX (graph->height - rows * LEGEND_HEIGHT - 4, 1) };
}

static Area
get_plot (const AnimEasingGraph *graph)
{
  AnimRect first = get_preview_area (graph, 0);
  int right = lies_under (graph) ? graph->width : first.x;
  int bottom = lies_under (graph) ? first.y : first.height;

  return (Area){ 28, 16, MAX (right - 18, 29), MAX (bottom - 24, 17) };
}

AnimVec2
anim_easing_graph_place (const AnimEasingGraph *graph, AnimVec2 point)
{
  return place (get_plot (graph), graph->range, point.x, point.y);
}

AnimVec2
anim_easing_graph_read (const AnimEasingGraph *graph, AnimVec2 at)
{
  Area plot = get_plot (graph);

  return (
      AnimVec2){ anim_inverse_lerp (plot.left, plot.right, at.x),
                 anim_remap (at.y, plot.bottom, plot.top, graph->range.low, graph->range.high) };
}

static void
paint_axes (cairo_t *cr, const AnimTheme *theme, const AnimEasingGraph *graph)
{
  Area plot = get_plot (graph);
  double bottom = round (place (plot, graph->range, 0, 0).y);
  double top = round (place (plot, graph->range, 0, 1).y);
  g_autofree char *length =
      g_strdup_printf (ngettext ("%d tick", "%d ticks", graph->tween.ticks), graph->tween.ticks);

  anim_paint_set_color (cr, theme->foreground, theme->high_contrast ? 0.4 : 0.1);
  for (int i = 0; i <= 4; i++)
    {
      cairo_rectangle (cr, round (anim_lerp (plot.left, plot.right, i / 4.0)), top, 1,
                       bottom - top);
      cairo_rectangle (cr, plot.left, round (anim_lerp (bottom, top, i / 4.0)),
                       plot.right - plot.left, 1);
    }
  cairo_fill (cr);

  anim_paint_set_dim (cr, theme);
  anim_paint_text (cr, theme, "0", plot.left - 12, bottom, 0, ANIM_TEXT_END);
  anim_paint_text (cr, theme, "1", plot.left - 12, top, 0, ANIM_TEXT_END);
  anim_paint_text (cr, theme, length, plot.right, bottom + 11, 0, ANIM_TEXT_END);
}

/* The peak is drawn at 1, and lower if that is needed to keep the troughs in view. */
static void
paint_velocity (cairo_t *cr, const AnimTheme *theme, const AnimEasingGraph *graph)
{
  Area plot = get_plot (graph);
  double speeds[VELOCITY_SAMPLES], peak = 0, scale = INFINITY;
  double floor_value = anim_easing_graph_read (graph, (AnimVec2){ 0, plot.bottom + 20 }).y;
  g_autofree char *label = NULL;

  for (int i = 0; i < VELOCITY_SAMPLES; i++)
    {
      speeds[i] = (anim_easing_at (graph->easing, (i + 1.0) / VELOCITY_SAMPLES) -
                   anim_easing_at (graph->easing, (double) i / VELOCITY_SAMPLES)) *
                  VELOCITY_SAMPLES;
      peak = MAX (peak, fabs (speeds[i]));
      if (speeds[i] != 0)
        scale = MIN (scale, (speeds[i] > 0 ? 1 : floor_value) / speeds[i]);
    }
  if (peak == 0)
    return;

  anim_paint_set_color (cr, theme->intro, 1);
  for (int i = 0; i < VELOCITY_SAMPLES; i++)
    line_to (cr, place (plot, graph->range, (i + 0.5) / VELOCITY_SAMPLES, speeds[i] * scale));
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  /* Translators: the greatest speed, as a multiple of a linear easing’s. */
  label = g_strdup_printf (_ ("Velocity, peak %.1f×"), peak);
  anim_paint_text (cr, theme, label, plot.left + 12, place (plot, graph->range, 0, 0).y + 11,
                   MAX (plot.right - plot.left - 70, 1), ANIM_TEXT_START);
}

static void
paint_handles (cairo_t *cr, const AnimTheme *theme, const AnimEasingGraph *graph)
{
  for (int i = 0; i < 2; i++)
    {
      AnimVec2 at = anim_easing_graph_place (graph, anim_easing_get_handle (graph->easing, i));
      gboolean current = i == graph->handle;

      anim_paint_set_dim (cr, theme);
      cairo_set_line_width (cr, 1.5);
      line_to (cr, anim_easing_graph_place (graph, (AnimVec2){ i, i }));
      line_to (cr, at);
      cairo_stroke (cr);

      add_dot (cr, at, HANDLE_RADIUS);
      anim_paint_set_color (cr, current ? theme->foreground : theme->background, 1);
      cairo_fill_preserve (cr);
      anim_paint_set_color (cr, theme->foreground, 1);
      cairo_stroke (cr);
      anim_paint_set_color (cr, current ? theme->background : theme->foreground, 1);
      anim_paint_text (cr, theme, i == 0 ? "1" : "2", at.x, at.y, 0,
                       ANIM_TEXT_CENTER | ANIM_TEXT_BOLD);
    }
}

/* Row 0 is the easing, and row 1 the one compared with it, which is dashed. */
static void
set_pen (cairo_t *cr, const AnimTheme *theme, int row)
{
  anim_paint_set_color (cr, row == 0 ? theme->accent : theme->outro, 1);
  cairo_set_dash (cr, (double[]){ 6, 4 }, row == 0 ? 0 : 2, 0);
}

static void
paint_curve (cairo_t *cr, const AnimTheme *theme, const AnimEasingGraph *graph, int row)
{
  const AnimEasing *easing = row == 0 ? graph->easing : graph->other;
  Area plot = get_plot (graph);

  set_pen (cr, theme, row);
  stroke_curve (cr, easing, plot, graph->range, row == 0 ? 2.5 : 2);
  cairo_set_dash (cr, NULL, 0, 0);
  add_dot (
      cr, place (plot, graph->range, graph->progress, anim_easing_at (easing, graph->progress)), 5);
  cairo_fill (cr);
}

/* In a preview that lies under the plot it is in the middle, where the sprite never rests. */
static void
paint_legend (cairo_t *cr, const AnimTheme *theme, const AnimEasingGraph *graph, int row)
{
  AnimRect area = get_preview_area (graph, row);
  double y = (lies_under (graph) ? area.y : area.height + row * LEGEND_HEIGHT) + 11;
  double width;

  set_pen (cr, theme, row);
  width =
      anim_paint_text (cr, theme, row == 0 ? graph->name : graph->other_name,
                       graph->width / 2.0 + 11, y, MAX (graph->width - 40, 1), ANIM_TEXT_CENTER);
  cairo_set_line_width (cr, 2);
  cairo_move_to (cr, round ((graph->width - width) / 2) - 11, y);
  cairo_rel_line_to (cr, 16, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_preview (cairo_t *cr, const AnimTheme *theme, const AnimEasingGraph *graph, int row)
{
  AnimTweenPreview preview = { graph->tween, find_travel (graph), graph->progress, graph->player };
  AnimRect area = get_preview_area (graph, row);

  cairo_rectangle (cr, area.x, area.y, lies_under (graph) ? area.width : 1,
                   lies_under (graph) ? 1 : area.height);
  anim_paint_fill (cr, theme->foreground, theme->high_contrast ? 0.5 : 0.1);

  paint_legend (cr, theme, graph, row);
  preview.tween.easing = row == 0 ? *graph->easing : *graph->other;
  anim_paint_tween_preview (cr, &preview, area);
}

void
anim_paint_easing_graph (cairo_t *cr, const AnimTheme *theme, const AnimEasingGraph *graph)
{
  Area plot = get_plot (graph);

  cairo_save (cr);
  anim_paint_set_color (cr, theme->background, 1);
  cairo_paint (cr);
  paint_axes (cr, theme, graph);

  cairo_rectangle (cr, round (anim_lerp (plot.left, plot.right, graph->progress)), plot.top, 1,
                   plot.bottom - plot.top);
  anim_paint_fill (cr, theme->foreground, 0.5);

  if (graph->velocity)
    paint_velocity (cr, theme, graph);
  for (int row = graph->other != NULL; row >= 0; row--)
    {
      paint_curve (cr, theme, graph, row);
      paint_preview (cr, theme, graph, row);
    }
  if (graph->easing->kind == ANIM_EASING_BEZIER)
    paint_handles (cr, theme, graph);
  cairo_restore (cr);
}
