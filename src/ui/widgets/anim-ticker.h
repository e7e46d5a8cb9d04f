/* Calls back on each frame of a widget with the time since the last. While it is stopped it asks
 * for no frames, so a paused editor draws nothing. */

#pragma once

#include <gtk/gtk.h>

/* @elapsed is in microseconds, and 0 on the first frame of a run. */
typedef void (*AnimTickFunc) (GtkWidget *widget, gint64 elapsed);

/* A member of its widget. Set func, and leave the rest zero. */
typedef struct
{
  AnimTickFunc func;
  guint callback;
  gint64 frame_time;
} AnimTicker;

void anim_ticker_set_running (AnimTicker *ticker, GtkWidget *widget, gboolean running);
