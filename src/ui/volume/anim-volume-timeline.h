/* Takes the place of the transport and the timeline while a volume is selected, and plays and
 * scrubs its fill depth by depth. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_VOLUME_TIMELINE (anim_volume_timeline_get_type ())
G_DECLARE_FINAL_TYPE (AnimVolumeTimeline, anim_volume_timeline, ANIM, VOLUME_TIMELINE, AnimPanel)

void anim_volume_timeline_toggle_playing (AnimVolumeTimeline *self);
