#include "ui/stats/anim-stats-button.h"

#include <glib/gi18n.h>

#include "io/anim-process.h"
#include "render/anim-paint-stats.h"
#include "ui/widgets/anim-popup.h"
#include "ui/widgets/anim-style.h"

#define GRAPH_HEIGHT 64
#define SPARKLINE_MIN_WIDTH 36
#define SPARKLINE_WIDTH 100
#define SPARKLINE_HEIGHT 24
#define SUMMARY_WIDTH 180
#define SPACING 8

/* Figures that changed on every frame could not be read. */
#define BEATS_PER_REFRESH 4

static const struct
{
  int fps;
  double ms;
} targets[] = {
  { 30, 33.3 }, { 60, ANIM_STATS_TARGET_MS }, { 120, 8.3 }, { 144, 6.9 }, { 240, 4.1 }
};

#define DEFAULT_TARGET 1

struct _AnimStatsButton
{
  AnimPanel parent_instance;

  AnimFrameMeter *meter;
  guint timer, beats;
  guint64 memory;
  char *summary;

  GtkAccessible *button;
  GtkDrawingArea *sparkline, *table;
  GtkDropDown *target;
};

G_DEFINE_FINAL_TYPE (AnimStatsButton, anim_stats_button, ANIM_TYPE_PANEL)

static AnimStatsLook
get_look (AnimStatsButton *self, int width, int height)
{
  return (AnimStatsLook){ .graph = { width, height },
                          .target_ms = targets[gtk_drop_down_get_selected (self->target)].ms };
}

static void
paint_sparkline (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AnimStatsButton *self = data;
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (area));
  AnimStatsLook look = get_look (self, MIN (width, SPARKLINE_WIDTH), height);
  g_autofree char *text = g_strdup (self->summary);
  char *cut;

  look.x = width - look.graph.width;
  anim_paint_sparkline (cr, &theme, self->meter->render, &look);

  /* In a narrow window the summary gives up its figures from the last. */
  anim_paint_set_dim (cr, &theme);
  while (anim_paint_text (cr, &theme, text, look.x - SPACING, height / 2.0,
                          MAX (look.x - SPACING, 1), ANIM_TEXT_END | ANIM_TEXT_WHOLE) == 0 &&
         (cut = g_strrstr (text, " · ")) != NULL)
    *cut = '\0';
}

static void
measure_sparkline (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = across ? SPARKLINE_MIN_WIDTH : SPARKLINE_HEIGHT;
  *natural = across ? SUMMARY_WIDTH + SPACING + SPARKLINE_WIDTH : SPARKLINE_HEIGHT;
}

static void
allocate_nothing (GtkWidget *widget, int width, int height, int baseline)
{
}

/* With no @cr, it only makes room for the table. */
static void
paint_table (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AnimStatsButton *self = data;
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (area));
  AnimStatsLook look = get_look (self, width, GRAPH_HEIGHT);

  height = anim_paint_stats (cr, &theme, self->meter, self->memory, &look);
  if (cr == NULL)
    gtk_drawing_area_set_content_height (area, height);
}

static void
refresh_table (AnimStatsButton *self)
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
                                  description, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->table));
}

static void
refresh (AnimStatsButton *self)
{
  g_free (self->summary);
  self->summary = anim_stats_summarize (self->meter->render);
  gtk_accessible_update_property (self->button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, self->summary,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->sparkline));
  if (gtk_widget_get_mapped (GTK_WIDGET (self->table)))
    refresh_table (self);
}

static void
reset_clicked (AnimStatsButton *self)
{
  anim_frame_meter_reset (self->meter);
  refresh (self);
}

static gboolean
beat (gpointer data)
{
  AnimStatsButton *self = data;

  anim_frame_meter_beat (self->meter);
  if (++self->beats % BEATS_PER_REFRESH == 0)
    refresh (self);
  return G_SOURCE_CONTINUE;
}

/* A paused window never wakes. */
static void
follow_playing (AnimStatsButton *self)
{
  AnimPlayback *playback = anim_session_get_playback (anim_panel_get_session (self));

  g_clear_handle_id (&self->timer, g_source_remove);
  if (anim_playback_get_playing (playback))
    self->timer = g_timeout_add (ANIM_FRAME_METER_BEAT_MS, beat, self);
  refresh (self);
}

static void
anim_stats_button_setup (AnimPanel *panel, AnimSession *session)
{
  AnimStatsButton *self = ANIM_STATS_BUTTON (panel);

  self->meter = anim_session_get_meter (session);
  anim_panel_connect (self, self->target, "notify::selected", G_CALLBACK (refresh));
  anim_panel_connect (self, anim_session_get_playback (session), "notify::playing",
                      G_CALLBACK (follow_playing));
  follow_playing (self);
}

static void
anim_stats_button_moved (AnimPanel *panel, AnimSession *session)
{
  gtk_widget_queue_draw (GTK_WIDGET (ANIM_STATS_BUTTON (panel)->sparkline));
}

static void
anim_stats_button_dispose (GObject *object)
{
  g_clear_handle_id (&ANIM_STATS_BUTTON (object)->timer, g_source_remove);
  g_clear_pointer (&ANIM_STATS_BUTTON (object)->summary, g_free);

  G_OBJECT_CLASS (anim_stats_button_parent_class)->dispose (object);
}

static void
anim_stats_button_class_init (AnimStatsButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = anim_stats_button_dispose;
  ANIM_PANEL_CLASS (klass)->setup = anim_stats_button_setup;
  ANIM_PANEL_CLASS (klass)->moved = anim_stats_button_moved;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/stats/anim-stats-button.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimStatsButton, button);
  gtk_widget_class_bind_template_child (widget_class, AnimStatsButton, sparkline);
  gtk_widget_class_bind_template_child (widget_class, AnimStatsButton, table);
  gtk_widget_class_bind_template_child (widget_class, AnimStatsButton, target);
  gtk_widget_class_bind_template_callback (widget_class, reset_clicked);
}

static void
anim_stats_button_init (AnimStatsButton *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  anim_popup_fill_with (self, G_CALLBACK (refresh_table));
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    gtk_string_list_take (labels,
                          g_strdup_printf (_ ("%d fps, %.1f ms"), targets[i].fps, targets[i].ms));
  gtk_drop_down_set_model (self->target, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->target, DEFAULT_TARGET);
  gtk_widget_set_layout_manager (GTK_WIDGET (self->sparkline),
                                 gtk_custom_layout_new (NULL, measure_sparkline, allocate_nothing));
  gtk_drawing_area_set_draw_func (self->sparkline, paint_sparkline, self, NULL);
  gtk_drawing_area_set_draw_func (self->table, paint_table, self, NULL);
}
