/* What the Select tool takes hold of in a slice, and how dragging it changes the volume. */

#pragma once

#include "model/volume/anim-volume-session.h"

typedef struct
{
  int seed; /* or -1 */
  int box;  /* as in AnimVolumeState */

  /* For a box, which of its sides move on each axis: -1 the lower, 1 the upper, or 0 neither. If
   * none does, the whole box moves. */
  AnimVoxel sides;
} AnimVolumeGrip;

/* What is at @point in the slice: a seed; or else a side of the selected box or of the bounds,
 * within @tolerance cells; or else a wall. */
AnimVolumeGrip anim_volume_grip_find (AnimVolumeSession *volumes, AnimVec3 point, double tolerance);

/* One edit that moves what is held by @offset. */
void anim_volume_grip_move (AnimVolumeSession *volumes, AnimVolumeGrip grip, AnimVoxel offset);
