/* What the csharp and unity targets share. */

#pragma once

#include "formats/anim-export.h"

#define ANIM_CSHARP_HOLDS (ANIM_HOLDS_PLAYBACK | ANIM_HOLDS_VOLUMES | ANIM_HOLDS_SOUNDS)
#define ANIM_CSHARP_FOLDER "animeditor/"

/* Adds the atlas, the player, a class of names, and the data, whose file ends in @data_suffix. */
gboolean anim_csharp_export (AnimExport *export, const char *data_suffix, GError **error);
