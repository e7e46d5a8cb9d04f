/* The Volume view: the selected volume in 3D, beside a slice, over a bar of tools.
 *
 * Actions: "volume.fit" and "volume.retry". */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_VOLUME_VIEW (anim_volume_view_get_type ())
G_DECLARE_FINAL_TYPE (AnimVolumeView, anim_volume_view, ANIM, VOLUME_VIEW, AnimPanel)
