/* Edits to a volume's boxes and seeds. Each takes a volume that may be changed. */

#pragma once

#include "document/volume/anim-volume.h"

/* Names the bounds where a wall's index is expected. */
#define ANIM_VOLUME_BOX_BOUNDS (-1)

/* Adds a small room with a seed in it, under a name that is free. */
AnimId anim_volume_add_new (AnimDraft *draft);

AnimAabb anim_volume_get_box (const AnimVolume *volume, int index);

/* An index one past the last adds a wall, or a seed. */
void anim_volume_set_box (AnimVolume *volume, int index, AnimAabb box);
void anim_volume_set_seed (AnimVolume *volume, guint index, AnimVisit seed);

void anim_volume_remove_wall (AnimVolume *volume, guint index);
void anim_volume_remove_seed (AnimVolume *volume, guint index);

/* The first seed on @cell, and the last wall that covers it; or -1. */
int anim_volume_find_seed (const AnimVolume *volume, AnimVoxel cell);
int anim_volume_find_wall (const AnimVolume *volume, AnimVoxel cell);

/* Removes the seeds in @hole, and cuts it out of the walls, which may split them. Returns whether
 * there was anything to remove. */
gboolean anim_volume_erase (AnimVolume *volume, AnimSpan hole);
