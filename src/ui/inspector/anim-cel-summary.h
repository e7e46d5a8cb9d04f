/* Small pictures of the selected animation's lists, for the rows that would otherwise show them as
 * text. Each is an AnimPanel. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_CEL_SUMMARY (anim_cel_summary_get_type ())
G_DECLARE_FINAL_TYPE (AnimCelSummary, anim_cel_summary, ANIM, CEL_SUMMARY, AnimPanel)

/* @field is Frames or Durations. */
GtkWidget *anim_cel_summary_new (AnimSession *session, const AnimField *field);

/* Shows the list of the facing with @bearing, in place of the animation's own. */
void anim_cel_summary_set_bearing (AnimCelSummary *self, AnimBearing bearing);
