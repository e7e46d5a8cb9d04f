#include "ui/widgets/anim-ticker.h"

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  AnimTicker *ticker = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock), before = ticker->frame_time;

  ticker->frame_time = now;
  ticker->func (widget, before > 0 ? now - before : 0);
  return G_SOURCE_CONTINUE;
}

void
anim_ticker_set_running (AnimTicker *ticker, GtkWidget *widget, gboolean running)
{
  if (running == (ticker->callback != 0))
    return;

  if (!running)
    gtk_widget_remove_tick_callback (widget, ticker->callback);
  ticker->callback = running ? gtk_widget_add_tick_callback (widget, tick, ticker, NULL) : 0;
  ticker->frame_time = 0;
}
