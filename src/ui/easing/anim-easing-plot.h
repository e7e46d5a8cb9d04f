/* The graph of the easing in hand, whose Bézier handles take the pointer and the arrow keys. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_EASING_PLOT (anim_easing_plot_get_type ())
G_DECLARE_FINAL_TYPE (AnimEasingPlot, anim_easing_plot, ANIM, EASING_PLOT, AnimPanel)

/* @text is an easing or a curve to draw beside it, or NULL. */
void anim_easing_plot_compare (AnimEasingPlot *self, const char *text);
const char *anim_easing_plot_get_compared (AnimEasingPlot *self);
void anim_easing_plot_show_velocity (AnimEasingPlot *self, gboolean velocity);
