/* What a screen reader says of a volume, which the window only draws. Each returns plain text,
 * which holds still while the fill plays. */

#pragma once

#include "model/volume/anim-volume-session.h"

/* Where @cell is, and the depth at which the fill reaches it. */
char *anim_spoken_cell (AnimVolumeSession *volumes, AnimVoxel cell);

/* Where the playhead is, and how many cells are filled by then. */
char *anim_spoken_depth (AnimVolumeSession *volumes);
