#include "ui/stats/anim-stats-button.h"

#include <glib/gi18n.h>

#include "render/anim-paint-stats.h"
#include "ui/stats/anim-stats-panel.h"
#include "ui/widgets/anim-popup.h"
#include "ui/widgets/anim-style.h"

#define SPARKLINE_MIN_WIDTH 36
#define SPARKLINE_WIDTH 100
#define SPARKLINE_HEIGHT 24
#define SUMMARY_WIDTH 180
#define SPACING 8

/* Figures that changed on every frame could not be read. */
#define BEATS_PER_REFRESH 4

struct _AnimStatsButton
{
  AnimPanel parent_instance;

  AnimFrameMeter *meter;
  guint timer, beats;
  char *summary;

  GtkMenuButton *button;
  GtkDrawingArea *sparkline;
  AnimStatsPanel *panel; /* NULL until it is first shown */
  AdwBin *dock;
};

G_DEFINE_FINAL_TYPE (AnimStatsButton, anim_stats_button, ANIM_TYPE_PANEL)

static void
paint_sparkline (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  AnimStatsButton *self = data;
  AnimTheme theme = anim_style_get_theme (GTK_WIDGET (area));
  AnimStatsLook look = { .graph = { MIN (width, SPARKLINE_WIDTH), height },
                         .target_ms = self->panel != NULL
                                          ? anim_stats_panel_get_target_ms (self->panel)
                                          : ANIM_STATS_TARGET_MS };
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

static void
refresh (AnimStatsButton *self)
{
  g_free (self->summary);
  self->summary = anim_stats_summarize (self->meter->render);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, self->summary, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self->sparkline));
  if (self->panel != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->panel)))
    anim_stats_panel_refresh (self->panel);
}

static void
pin_toggled (AnimStatsButton *self, GtkToggleButton *pin)
{
  GtkPopover *popover = gtk_menu_button_get_popover (self->button);
  gboolean pinned = gtk_toggle_button_get_active (pin);
  GtkWidget *panel = GTK_WIDGET (self->panel);

  gtk_popover_popdown (popover);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
  gtk_popover_set_child (popover, NULL);
  adw_bin_set_child (self->dock, pinned ? panel : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->dock), pinned);
  if (!pinned)
    gtk_popover_set_child (popover, panel);
}

/* Pressing the button takes a pinned panel back. */
static void
open_panel (AnimStatsButton *self)
{
  if (self->panel == NULL)
    {
      self->panel = g_object_ref_sink (
          g_object_new (ANIM_TYPE_STATS_PANEL, "session", anim_panel_get_session (self), NULL));
      gtk_menu_button_set_popover (self->button,
                                   g_object_new (GTK_TYPE_POPOVER, "child", self->panel, NULL));
      anim_panel_connect (self, self->panel, "changed", G_CALLBACK (refresh));
      anim_panel_connect (self, anim_stats_panel_get_pin (self->panel), "toggled",
                          G_CALLBACK (pin_toggled));
    }
  gtk_toggle_button_set_active (anim_stats_panel_get_pin (self->panel), FALSE);
  anim_stats_panel_refresh (self->panel);
}

GtkWidget *
anim_stats_button_new (AnimSession *session, AdwBin *dock)
{
  AnimStatsButton *self = g_object_new (ANIM_TYPE_STATS_BUTTON, "session", session, NULL);

  self->dock = dock;
  return GTK_WIDGET (self);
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
  g_clear_object (&ANIM_STATS_BUTTON (object)->panel);

  G_OBJECT_CLASS (anim_stats_button_parent_class)->dispose (object);
}

static void
anim_stats_button_class_init (AnimStatsButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = anim_stats_button_dispose;
  ANIM_PANEL_CLASS (klass)->setup = anim_stats_button_setup;
  ANIM_PANEL_CLASS (klass)->moved = anim_stats_button_moved;
}

static void
anim_stats_button_init (AnimStatsButton *self)
{
  self->sparkline = g_object_new (GTK_TYPE_DRAWING_AREA, "valign", GTK_ALIGN_CENTER, NULL);
  self->button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->sparkline, "has-frame", FALSE, NULL);
  anim_style_name (self->button, _ ("Frame Statistics"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
  anim_popup_fill_with (self, G_CALLBACK (open_panel));
  gtk_widget_set_layout_manager (GTK_WIDGET (self->sparkline),
                                 gtk_custom_layout_new (NULL, measure_sparkline, allocate_nothing));
  gtk_drawing_area_set_draw_func (self->sparkline, paint_sparkline, self, NULL);
}
