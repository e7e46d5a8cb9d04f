/* Takes the place of the transport and the timeline while a volume is selected, and plays and
 * scrubs its fill depth by depth. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_VOLUME_TIMELINE (anim_volume_timeline_get_type ())
G_DECLARE_FINAL_TYPE (AnimVolumeTimeline, anim_volume_timeline, ANIM, VOLUME_TIMELINE, AnimPanel)

/* Acts on one of the window's keys for playing and stepping, and returns whether it was one. */
gboolean anim_volume_timeline_key (AnimVolumeTimeline *self, guint keyval, GdkModifierType state);
