/* The inspector for a volume. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_VOLUME_SECTION (anim_volume_section_get_type ())
G_DECLARE_FINAL_TYPE (AnimVolumeSection, anim_volume_section, ANIM, VOLUME_SECTION, AnimPanel)
