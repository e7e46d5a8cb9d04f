#include "render/volume/anim-depth-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/volume/anim-volume-guides.h"

#define LEFT 96
#define RIGHT 16
#define RULER_HEIGHT 22
#define STRIP_HEIGHT 8
#define BOTTOM 10
#define MIN_BAR_WIDTH 2.0

static double
get_depth_width (const AnimFill *fill, int width)
{
  return MAX (width - LEFT - RIGHT, 1) / (fill->last_depth - fill->first_depth + 1.0);
}

static double
locate (const AnimFill *fill, int width, double depth)
{
  return LEFT + (depth - fill->first_depth) * get_depth_width (fill, width);
}

int
anim_depth_chart_find (const AnimFill *fill, int width, double x)
{
  double depth = fill->first_depth + floor ((x - LEFT) / get_depth_width (fill, width));

  return (int) CLAMP (depth, fill->first_depth, fill->last_depth);
}

static void
paint_ruler (cairo_t *cr, const AnimTheme *theme, const AnimFill *fill, int width)
{
  int step = anim_round_step ((24 + 8 * log10 (MAX (fill->last_depth, 1))) /
                              get_depth_width (fill, width));

  anim_paint_set_dim (cr, theme);
  for (int depth = (int) ceil ((double) fill->first_depth / step) * step; depth <= fill->last_depth;
       depth += step)
    {
      g_autofree char *text = g_strdup_printf ("%d", depth);
      double x = floor (locate (fill, width, depth + 0.5));

      anim_paint_text (cr, theme, text, x, 9, 0, ANIM_TEXT_CENTER);
      cairo_rectangle (cr, x, RULER_HEIGHT - 5, 1, 4);
      cairo_fill (cr);
    }
}

/* The mean over @count depths from @depth, or as many as are left. */
static double
count_new (const AnimVoxelScene *scene, int depth, int count)
{
  int last = MIN (depth + count - 1, scene->fill->last_depth);

  return (anim_voxel_scene_count_to (scene, last) - anim_voxel_scene_count_to (scene, depth - 1)) /
         (last - depth + 1.0);
}

/* Depths too narrow to see share a bar, so the work follows the width. */
static void
paint_bars (cairo_t *cr,
            const AnimTheme *theme,
            const AnimVoxelScene *scene,
            int playhead,
            int width,
            int height)
{
  const AnimFill *fill = scene->fill;
  int each = (int) ceil (MIN_BAR_WIDTH / get_depth_width (fill, width));
  double base = height - BOTTOM - STRIP_HEIGHT - 2, room = MAX (base - RULER_HEIGHT - 4, 1),
         most = 1;

  for (int depth = fill->first_depth; depth <= fill->last_depth; depth += each)
    most = fmax (most, count_new (scene, depth, each));

  for (int depth = fill->first_depth; depth <= fill->last_depth; depth += each)
    {
      AnimColor color = anim_color_from_rgb (anim_depth_color (anim_depth_fraction (fill, depth)));
      double x = round (locate (fill, width, depth)), count = count_new (scene, depth, each);
      double span = round (locate (fill, width, MIN (depth + each, fill->last_depth + 1))) - x;
      double tall = ceil (count / most * room), gap = span > 6 ? 2 : 0;
      g_autofree char *text = span > 24 ? g_strdup_printf ("%'d", (int) count) : NULL;

      cairo_rectangle (cr, x, base + 2, span, STRIP_HEIGHT);
      anim_paint_fill (cr, color, 1);
      cairo_rectangle (cr, x + gap / 2, base - tall, span - gap, tall);
      anim_paint_fill (cr, color, depth <= playhead ? 1 : 0.3);

      if (text == NULL)
        continue;
      if (depth <= playhead && tall + 18 > room)
        anim_paint_set_color (
            cr, anim_color_from_rgb (anim_depth_fraction (fill, depth) < 0.6 ? 0 : 0xffffff), 0.85);
      else
        anim_paint_set_dim (cr, theme);
      anim_paint_text (cr, theme, text, x + span / 2, base - tall + (tall + 18 > room ? 9 : -9),
                       span - gap, ANIM_TEXT_CENTER | ANIM_TEXT_WHOLE);
    }
}

void
anim_paint_depth_chart (cairo_t *cr,
                        const AnimTheme *theme,
                        const AnimVoxelScene *scene,
                        int depth,
                        int width,
                        int height)
{
  double x = round (locate (scene->fill, width, depth + 1));

  anim_paint_set_dim (cr, theme);
  anim_paint_text (cr, theme, _ ("Depth"), 12, 10, LEFT - 16, ANIM_TEXT_BOLD);
  anim_paint_text (cr, theme, _ ("New Cells"), 12, (RULER_HEIGHT + height - BOTTOM) / 2.0,
                   LEFT - 16, ANIM_TEXT_BOLD);
  paint_ruler (cr, theme, scene->fill, width);
  paint_bars (cr, theme, scene, depth, width, height);

  cairo_rectangle (cr, x - 1, RULER_HEIGHT - 4, 2, height - RULER_HEIGHT);
  anim_paint_rounded (cr, x - 5, RULER_HEIGHT - 6, 10, 12, 3);
  anim_paint_fill (cr, theme->foreground, 1);
}
