#include "ui/stats/anim-stats-panel.h"

#include <glib/gi18n.h>

#include "io/anim-process.h"
#include "render/anim-paint-stats.h"
#include "ui/widgets/anim-style.h"

#define GRAPH_HEIGHT 48

static const struct
{
  int fps;
  double ms;
} targets[] = {
  { 30, 33.3 }, { 60, ANIM_STATS_TARGET_MS }, { 120, 8.3 }, { 144, 6.9 }, { 240, 4.1 }
};

#define DEFAULT_TARGET 1

struct _AnimStatsPanel
{
  AnimPanel parent_instance;

  AnimFrameMeter *meter;
  guint64 memory;

  GtkDrawingArea *table;
  GtkDropDown *target;
  GtkToggleButton *pin;
};

G_DEFINE_FINAL_TYPE (AnimStatsPanel, anim_stats_panel, ANIM_TYPE_PANEL)

static guint changed_signal;

double
anim_stats_panel_get_target_ms (AnimStatsPanel *self)
{
  return targets[gtk_drop_down_get_selected (self->target)].ms;
}

GtkToggleButton *
anim_stats_panel_get_pin (AnimStatsPanel *self)
{
  return self->pin;
}

static gboolean
is_idle (AnimStatsPanel *self)
{
  return !anim_playback_get_playing (anim_session_get_playback (anim_panel_get_session (self)));
}

/* With no @cr, it only makes room for the table. */
static void
paint_table (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AnimStatsPanel *self = data;
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (area));
  AnimStatsLook look = { .graph = { width, GRAPH_HEIGHT },
                         .target_ms = anim_stats_panel_get_target_ms (self),
                         .idle = is_idle (self) };

  height = anim_paint_stats (cr, &theme, self->meter, self->memory, &look);
  if (cr == NULL)
    gtk_drawing_area_set_content_height (area, height);
}

void
anim_stats_panel_refresh (AnimStatsPanel *self)
{
  AnimFrameFigures render = anim_frame_stats_get_figures (self->meter->render);
  g_autofree char *description = g_strdup_printf (
      _ ("%.0f fps on average. Logic takes %.2f ms and drawing %.2f ms. The lows are %.0f and "
         "%.0f fps."),
      render.average_fps, anim_frame_stats_get_figures (self->meter->logic).average_ms,
      anim_frame_stats_get_figures (self->meter->drawing).average_ms, render.low1_fps,
      render.low01_fps);

  self->memory = anim_measure_memory ();
  paint_table (self->table, NULL, gtk_drawing_area_get_content_width (self->table), 0, self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->table), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  render.average_fps > 0 ? description : _ ("No frames measured"),
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->table));
}

static void
announce (AnimStatsPanel *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
reset_clicked (AnimStatsPanel *self)
{
  anim_frame_meter_reset (self->meter);
  announce (self);
}

static void
setup (AnimPanel *panel, AnimSession *session)
{
  AnimStatsPanel *self = ANIM_STATS_PANEL (panel);

  self->meter = anim_session_get_meter (session);
  anim_panel_connect (self, self->target, "notify::selected", G_CALLBACK (announce));
}

static void
anim_stats_panel_class_init (AnimStatsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = setup;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/stats/anim-stats-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimStatsPanel, table);
  gtk_widget_class_bind_template_child (widget_class, AnimStatsPanel, target);
  gtk_widget_class_bind_template_child (widget_class, AnimStatsPanel, pin);
  gtk_widget_class_bind_template_callback (widget_class, reset_clicked);

  changed_signal = g_signal_new ("changed", ANIM_TYPE_STATS_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
anim_stats_panel_init (AnimStatsPanel *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    gtk_string_list_take (labels,
                          g_strdup_printf (_ ("%d fps, %.1f ms"), targets[i].fps, targets[i].ms));
  gtk_drop_down_set_model (self->target, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->target, DEFAULT_TARGET);
  gtk_drawing_area_set_draw_func (self->table, paint_table, self, NULL);
}
