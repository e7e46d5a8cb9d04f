#include "render/anim-paint-stats.h"

#include <glib/gi18n.h>
#include <math.h>

#define BAR_WIDTH 2
#define SUMMARY_MS 500
#define N_COLUMNS 4

/* Frames jitter round their target, and one has missed only when it is nearer to two of them. */
#define MISSED 1.5

typedef struct
{
  cairo_t *cr; /* NULL when only measuring */
  const AnimTheme *theme;
  const AnimStatsLook *look;
  PangoLayout *layout;
  double y;
} Table;

void
anim_paint_sparkline (cairo_t *cr,
                      const AnimTheme *theme,
                      const AnimFrameStats *stats,
                      const AnimStatsLook *look)
{
  int count = anim_frame_stats_get_n_samples (stats);
  int first = MAX (count - look->graph.width / BAR_WIDTH, 0);
  double right = look->x + look->graph.width, bottom = look->y + look->graph.height;
  double scale = 2 * look->target_ms;

  for (int i = first; i < count; i++)
    scale = fmax (scale, anim_frame_stats_get_sample (stats, i));

  cairo_rectangle (cr, look->x, look->y, look->graph.width, look->graph.height);
  anim_paint_fill (cr, theme->foreground, 0.08);

  /* Rectangles on whole pixels take Cairo's fastest path. */
  for (int missed = 0; missed < 2; missed++)
    {
      for (int i = first; i < count; i++)
        {
          double ms = anim_frame_stats_get_sample (stats, i);
          double height = ceil (ms / scale * look->graph.height);

          if ((ms > look->target_ms * MISSED) == missed)
            cairo_rectangle (cr, right - (count - i) * BAR_WIDTH, bottom - height, BAR_WIDTH,
                             height);
        }
      anim_paint_fill (cr, missed ? theme->error : theme->accent, 0.85);
    }

  cairo_rectangle (cr, look->x, bottom - ceil (look->target_ms / scale * look->graph.height),
                   look->graph.width, 1);
  anim_paint_fill (cr, theme->foreground, 0.8);
}

/* Column -1 is the labels, and the rest are set against their right edges. */
static void
put (Table *table, int column, gboolean dim, const char *text)
{
  double step = table->look->graph.width * 0.7 / N_COLUMNS;
  double x = table->look->x;
  int width;

  pango_layout_set_text (table->layout, text, -1);
  pango_layout_get_pixel_size (table->layout, &width, NULL);
  if (column >= 0)
    x += table->look->graph.width - (N_COLUMNS - 1 - column) * step - width;
  if (table->cr == NULL)
    return;

  if (dim)
    anim_paint_set_dim (table->cr, table->theme);
  else
    anim_paint_set_color (table->cr, table->theme->foreground, 1);
  cairo_move_to (table->cr, round (x), round (table->y));
  pango_cairo_show_layout (table->cr, table->layout);
  cairo_new_path (table->cr);
}

static void
end_row (Table *table)
{
  int height;

  pango_layout_get_pixel_size (table->layout, NULL, &height);
  table->y += height + 2;
}

/* The first figure is the current one. One of 0 has not been measured. */
static void
put_figures (Table *table, const char *label, int decimals, const double figures[N_COLUMNS])
{
  put (table, -1, TRUE, label);
  for (int i = 0; i < N_COLUMNS; i++)
    {
      char text[32];

      g_snprintf (text, sizeof text, "%.*f", figures[i] < 100 ? decimals : 0, figures[i]);
      if (i == 0 && table->look->idle)
        /* Translators: short, in place of a current figure while nothing plays. */
        put (table, i, TRUE, C_ ("statistics", "Idle"));
      else
        put (table, i, FALSE, figures[i] > 0 ? text : "—");
    }
  end_row (table);
}

static void
put_times (Table *table, const char *label, int decimals, const AnimFrameStats *stats)
{
  AnimFrameFigures f = anim_frame_stats_get_figures (stats);

  put_figures (table, label, decimals, (double[]){ f.ms, f.average_ms, f.min_ms, f.max_ms });
}

/* Takes @value. */
static void
put_value (Table *table, const char *label, char *value)
{
  put (table, -1, TRUE, label);
  put (table, N_COLUMNS - 1, FALSE, value);
  end_row (table);
  g_free (value);
}

static char *
format_low (double fps)
{
  return fps > 0 ? g_strdup_printf (_ ("%.1f fps"), fps) : g_strdup ("—");
}

int
anim_paint_stats (cairo_t *cr,
                  const AnimTheme *theme,
                  const AnimFrameMeter *meter,
                  guint64 memory,
                  const AnimStatsLook *look)
{
  /* Translators: short headings, for the current, average, minimum and maximum figure. */
  const char *headings[N_COLUMNS] = { _ ("Now"), _ ("Avg"), _ ("Min"), _ ("Max") };
  g_autoptr (PangoLayout) layout = pango_layout_new (theme->text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  Table table = { cr, theme, look, layout, look->y + look->graph.height + 8 };
  AnimFrameFigures f = anim_frame_stats_get_figures (meter->render);
  int count;
  const AnimCounter *counters = anim_frame_stats_get_counters (meter->render, &count);

  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_font_description (layout, look->font);
  if (cr != NULL)
    anim_paint_sparkline (cr, theme, meter->render, look);

  for (int i = 0; i < N_COLUMNS; i++)
    put (&table, i, TRUE, headings[i]);
  end_row (&table);
  put_figures (&table, _ ("Render, fps"), 1,
               (double[]){ f.fps, f.average_fps, f.min_fps, f.max_fps });
  put_times (&table, _ ("Render, ms"), 1, meter->render);
  put_times (&table, _ ("Logic, ms"), 2, meter->logic);
  put_times (&table, _ ("Drawing, ms"), 2, meter->drawing);

  table.y += 8;
  /* xgettext:no-c-format */
  put_value (&table, _ ("1% low"), format_low (f.low1_fps));
  /* xgettext:no-c-format */
  put_value (&table, _ ("0.1% low"), format_low (f.low01_fps));
  put_value (&table, _ ("Process memory"), memory > 0 ? g_format_size (memory) : g_strdup ("—"));
  for (int i = 0; i < count; i++)
    put_value (&table, _ (counters[i].name), g_strdup_printf ("%'.0f", counters[i].value));
  return (int) ceil (table.y - look->y);
}

char *
anim_stats_summarize (const AnimFrameStats *stats)
{
  int total = anim_frame_stats_get_n_samples (stats), count = 0;
  double ms = 0;

  if (total == 0)
    return g_strdup (_ ("No frames measured"));

  while (count < total && ms < SUMMARY_MS)
    ms += anim_frame_stats_get_sample (stats, total - ++count);
  return g_strdup_printf (_ ("%.0f fps · %.1f ms · 1%% low %.0f"), 1000 * count / ms, ms / count,
                          anim_frame_stats_get_figures (stats).low1_fps);
}
