#include "ui/transport/anim-transport.h"

#include <glib/gi18n.h>

#include "document/anim-settings.h"
#include "model/play/anim-play-mode.h"
#include "ui/widgets/anim-style.h"
#include "ui/widgets/anim-ticker.h"

struct _AnimTransport
{
  AnimPanel parent_instance;

  AnimTicker ticker;
  AnimTime elapsed;

  GtkBox *bar;
  GtkButton *play;
  GtkWidget *play_mode, *release, *replay, *slider;
  GtkDropDown *speed;
  GtkAdjustment *parameter;
  GtkInscription *clock, *place;
};

G_DEFINE_FINAL_TYPE (AnimTransport, anim_transport, ANIM_TYPE_PANEL)

static AnimPlayback *
get_playback (AnimTransport *self)
{
  return anim_session_get_playback (anim_panel_get_session (self));
}

void
anim_transport_add_panel (AnimTransport *self, GtkWidget *panel)
{
  gtk_box_append (self->bar, panel);
}

static void
advance (gpointer self)
{
  anim_playback_advance (get_playback (self), ANIM_TRANSPORT (self)->elapsed);
}

static void
tick (GtkWidget *widget, gint64 elapsed)
{
  ANIM_TRANSPORT (widget)->elapsed = elapsed * ANIM_MILLISECOND / 1000;
  anim_frame_meter_tick (anim_session_get_meter (anim_panel_get_session (widget)), advance, widget);
}

static void
keep_time (AnimTransport *self)
{
  gboolean running = anim_playback_get_playing (get_playback (self)) &&
                     anim_playback_get_playthrough (get_playback (self)) != NULL &&
                     gtk_widget_get_mapped (GTK_WIDGET (self));

  anim_ticker_set_running (&self->ticker, GTK_WIDGET (self), running);
  if (!running)
    anim_frame_meter_suspend (anim_session_get_meter (anim_panel_get_session (self)));
}

static void
speed_chosen (AnimTransport *self)
{
  static const double speeds[] = { 0.1, 0.25, 0.5, 1, 2, 4 };

  g_object_set (get_playback (self), "speed", speeds[gtk_drop_down_get_selected (self->speed)],
                NULL);
}

static void
show_playing (AnimTransport *self)
{
  gboolean playing = anim_playback_get_playing (get_playback (self));

  gtk_button_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
  anim_style_name (self->play, playing ? _ ("Pause") : _ ("Play"));
}

static char *
describe_place (const AnimSample *sample, const AnimClip *clip, int base)
{
  const char *name = anim_compiled_of (sample->definition)->animation->record.name;
  GString *text = g_string_new (NULL);

  if (sample->hidden)
    {
      g_string_printf (text, "%s · %s", name, sample->held ? _ ("gone") : _ ("hidden"));
      return g_string_free (text, FALSE);
    }

  if (!anim_compiled_of (sample->definition)->rules->editable_cels)
    g_string_printf (text, _ ("%s · frame %d"), name, sample->frame + base);
  else
    g_string_printf (text, _ ("%s · cel %d · frame %d"), name, sample->cel + base,
                     sample->frame + base);
  if (sample->held || sample->phase != ANIM_PHASE_ONCE)
    g_string_append (text, " · ");

  if (sample->held)
    g_string_append (text, _ ("held"));
  else if (sample->phase != ANIM_PHASE_ONCE && clip->passes == ANIM_FOREVER)
    g_string_append_printf (text, _ ("pass %.0f"), (double) sample->pass);
  else if (sample->phase != ANIM_PHASE_ONCE)
    g_string_append_printf (text, _ ("pass %.0f of %.0f"), (double) sample->pass,
                            (double) clip->passes);
  return g_string_free (text, FALSE);
}

static void
anim_transport_moved (AnimPanel *panel, AnimSession *session)
{
  AnimTransport *self = ANIM_TRANSPORT (panel);
  AnimPlayback *playback = get_playback (self);
  AnimTime time;
  const AnimPlaythrough *playthrough = anim_playback_get_staged (playback, &time);
  gboolean in_take = anim_play_mode_get_active (anim_session_get_play_mode (session));
  g_autofree char *clock = NULL, *place = NULL;

  if (playthrough != NULL)
    {
      AnimPlayer player =
          anim_playthrough_seek (playthrough, time, anim_playback_get_parameter (playback));
      AnimRate tick_rate = anim_snapshot_get_tick_rate (playthrough->snapshot);

      clock = g_strdup_printf (_ ("%.3f s · tick %.0f"), (double) time / ANIM_SECOND,
                               (double) anim_rate_beat_at (tick_rate, time));
      place = describe_place (&player.sample, &player.turn.clip,
                              anim_session_get_first_number (session));
      gtk_widget_set_visible (
          self->slider, player.sample.definition->mode == ANIM_MODE_PARAMETERIZED ||
                            playthrough->first->info.definition.mode == ANIM_MODE_PARAMETERIZED);
    }

  /* In a narrow window, the clock makes way for the slider. */
  gtk_inscription_set_min_chars (self->clock, gtk_widget_get_visible (self->slider) ? 4 : 17);
  gtk_inscription_set_text (self->clock, clock);
  gtk_inscription_set_text (self->place, place);
  gtk_widget_set_sensitive (GTK_WIDGET (self->bar), playthrough != NULL);

  gtk_widget_set_visible (self->release, anim_session_get_rules (session)->has_release && !in_take);
  gtk_widget_set_visible (self->replay, !in_take);
  gtk_widget_set_visible (self->play_mode, anim_session_get_rules (session)->has_marks);

  /* Dimmed rather than disabled, since that would throw the keyboard off it as the loop ends. */
  gtk_widget_set_opacity (self->release, anim_playback_can_release (playback) ? 1 : 0.5);
}

static void
anim_transport_setup (AnimPanel *panel, AnimSession *session)
{
  const GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;
  AnimTransport *self = ANIM_TRANSPORT (panel);

  self->ticker.func = tick;
  anim_panel_connect (self, self, "map", G_CALLBACK (keep_time));
  anim_panel_connect (self, self, "unmap", G_CALLBACK (keep_time));
  anim_panel_connect (self, get_playback (self), "notify::playing", G_CALLBACK (keep_time));
  anim_panel_connect (self, get_playback (self), "compiled", G_CALLBACK (keep_time));

  g_object_bind_property (get_playback (self), "parameter", self->parameter, "value", both_ways);
  g_object_bind_property (get_playback (self), "replay", self->replay, "active", both_ways);
  anim_panel_connect (self, self->speed, "notify::selected", G_CALLBACK (speed_chosen));
  anim_panel_connect (self, get_playback (self), "notify::playing", G_CALLBACK (show_playing));
  show_playing (self);
}

static void
anim_transport_class_init (AnimTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_transport_setup;
  ANIM_PANEL_CLASS (klass)->update = anim_transport_moved;
  ANIM_PANEL_CLASS (klass)->moved = anim_transport_moved;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/transport/anim-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimTransport, bar);
  gtk_widget_class_bind_template_child (widget_class, AnimTransport, play);
  gtk_widget_class_bind_template_child (widget_class, AnimTransport, release);
  gtk_widget_class_bind_template_child (widget_class, AnimTransport, play_mode);
  gtk_widget_class_bind_template_child (widget_class, AnimTransport, replay);
  gtk_widget_class_bind_template_child (widget_class, AnimTransport, slider);
  gtk_widget_class_bind_template_child (widget_class, AnimTransport, speed);
  gtk_widget_class_bind_template_child (widget_class, AnimTransport, parameter);
  gtk_widget_class_bind_template_child (widget_class, AnimTransport, clock);
  gtk_widget_class_bind_template_child (widget_class, AnimTransport, place);
}

static void
anim_transport_init (AnimTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
