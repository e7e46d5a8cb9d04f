/* The transport's summary and sparkline, which open to all the frame statistics. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_STATS_BUTTON (anim_stats_button_get_type ())
G_DECLARE_FINAL_TYPE (AnimStatsButton, anim_stats_button, ANIM, STATS_BUTTON, AnimPanel)

/* Pinning moves the figures into @dock, which is visible only while it has them. */
GtkWidget *anim_stats_button_new (AnimSession *session, AdwBin *dock);
