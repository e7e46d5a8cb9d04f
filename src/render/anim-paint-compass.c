#include "render/anim-paint-compass.h"

#define RADIUS (ANIM_COMPASS_SIZE / 2.0)
#define TIP 33
#define BASE 21
#define HALF_WIDTH 7.0

/* Arrows are narrower when there are more than this. */
#define ROOMY 8

static void
paint_arrow (cairo_t *cr, const AnimView *view, double half_width, AnimColor color, double alpha)
{
  double inset = view->flip != ANIM_FLIP_NONE ? 0.75 : 0;

  cairo_save (cr);
  cairo_rotate (cr, view->bearing.degrees * G_PI / 180);
  cairo_move_to (cr, 0, -TIP + inset);
  cairo_line_to (cr, half_width - inset, -BASE - inset);
  cairo_line_to (cr, inset - half_width, -BASE - inset);
  cairo_close_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (inset > 0)
    anim_paint_stroke (cr, color, alpha, 2 * inset);
  else
    anim_paint_fill (cr, color, alpha);
  cairo_restore (cr);
}

void
anim_paint_compass (cairo_t *cr,
                    const AnimTheme *theme,
                    const GArray *views,
                    AnimBearing shown,
                    AnimBearing hovered)
{
  g_autofree char *name = anim_bearing_format (shown);
  double half_width = MAX (HALF_WIDTH * ROOMY / MAX (views->len, ROOMY), 2);

  cairo_save (cr);
  cairo_translate (cr, RADIUS, RADIUS);
  for (int degrees = 0; degrees < 360; degrees += ANIM_COMPASS_POINT)
    if (anim_views_find (views, anim_bearing_from_degrees (degrees)) < 0)
      {
        double x, y;

        anim_bearing_to_vector (anim_bearing_from_degrees (degrees), &x, &y);
        cairo_arc (cr, x * (TIP + BASE) / 2, y * (TIP + BASE) / 2, 1.5, 0, 2 * G_PI);
        anim_paint_fill (cr, theme->foreground, theme->high_contrast ? 0.6 : 0.25);
      }

  for (guint i = 0; i < views->len; i++)
    {
      const AnimView *view = &g_array_index (views, AnimView, i);
      gboolean on_screen = anim_bearing_equal (view->bearing, shown);
      gboolean strong =
          on_screen || theme->high_contrast || anim_bearing_equal (view->bearing, hovered);

      paint_arrow (cr, view, half_width, on_screen ? theme->accent : theme->foreground,
                   strong ? 1 : 0.5);
    }

  anim_paint_set_color (cr, theme->foreground, 1);
  anim_paint_text (cr, theme, name, 0, 0, 2 * BASE - 4, ANIM_TEXT_CENTER | ANIM_TEXT_BOLD);
  cairo_restore (cr);
}
