/* All the frame statistics, with their target and Reset.
 *
 * Signal "changed": the target did, or the figures were reset. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_STATS_PANEL (anim_stats_panel_get_type ())
G_DECLARE_FINAL_TYPE (AnimStatsPanel, anim_stats_panel, ANIM, STATS_PANEL, AnimPanel)

double anim_stats_panel_get_target_ms (AnimStatsPanel *self);
GtkToggleButton *anim_stats_panel_get_pin (AnimStatsPanel *self);

/* Shows the latest figures. */
void anim_stats_panel_refresh (AnimStatsPanel *self);
