#include "ui/transport/anim-ticker.h"

struct _AnimTicker
{
  GObject parent_instance;

  GtkWidget *widget;
  AnimSession *session;
  guint tick_callback;
  gint64 frame_time; /* in microseconds; 0 before the first frame */
  AnimTime elapsed;
};

G_DEFINE_FINAL_TYPE (AnimTicker, anim_ticker, G_TYPE_OBJECT)

static void
advance (gpointer data)
{
  AnimTicker *self = data;

  anim_playback_advance (anim_session_get_playback (self->session), self->elapsed);
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  AnimTicker *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  self->elapsed = self->frame_time > 0 ? (now - self->frame_time) * ANIM_MILLISECOND / 1000 : 0;
  self->frame_time = now;
  anim_frame_meter_tick (anim_session_get_meter (self->session), advance, self);
  return G_SOURCE_CONTINUE;
}

static void
stop (AnimTicker *self)
{
  if (self->tick_callback != 0)
    gtk_widget_remove_tick_callback (self->widget, self->tick_callback);
  self->tick_callback = 0;
  self->frame_time = 0;
  anim_frame_meter_suspend (anim_session_get_meter (self->session));
}

static void
update (AnimTicker *self)
{
  AnimPlayback *playback = anim_session_get_playback (self->session);

  if (!anim_playback_get_playing (playback) || anim_playback_get_program (playback) == NULL ||
      !gtk_widget_get_mapped (self->widget))
    stop (self);
  else if (self->tick_callback == 0)
    self->tick_callback = gtk_widget_add_tick_callback (self->widget, tick, self, NULL);
}

AnimTicker *
anim_ticker_new (GtkWidget *widget, AnimSession *session)
{
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
  AnimTicker *self = g_object_new (ANIM_TYPE_TICKER, NULL);
  AnimPlayback *playback = anim_session_get_playback (session);

  self->widget = widget;
  self->session = g_object_ref (session);
  g_signal_connect_object (widget, "map", G_CALLBACK (update), self, flags);
  g_signal_connect_object (widget, "unmap", G_CALLBACK (update), self, flags);
  g_signal_connect_object (playback, "notify::playing", G_CALLBACK (update), self, flags);
  g_signal_connect_object (playback, "compiled", G_CALLBACK (update), self, flags);
  return self;
}

static void
anim_ticker_finalize (GObject *object)
{
  stop (ANIM_TICKER (object));
  g_object_unref (ANIM_TICKER (object)->session);

  G_OBJECT_CLASS (anim_ticker_parent_class)->finalize (object);
}

static void
anim_ticker_class_init (AnimTickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_ticker_finalize;
}

static void
anim_ticker_init (AnimTicker *self)
{
}
