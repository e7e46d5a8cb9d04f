/* Drives a session's playback from a widget's frame clock, while the widget is on screen and the
 * playback is playing. At other times it asks for no frames, so a paused editor draws nothing. */

#pragma once

#include <gtk/gtk.h>

#include "model/anim-session.h"

#define ANIM_TYPE_TICKER (anim_ticker_get_type ())
G_DECLARE_FINAL_TYPE (AnimTicker, anim_ticker, ANIM, TICKER, GObject)

/* @widget must drop the ticker when it is disposed. */
AnimTicker *anim_ticker_new (GtkWidget *widget, AnimSession *session);
