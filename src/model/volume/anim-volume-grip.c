#include "model/volume/anim-volume-grip.h"

#include <glib/gi18n.h>
#include <math.h>

static int
find_side (double at, double min, double max, double tolerance)
{
  if (fabs (at - max) <= fmin (tolerance, fabs (at - min)))
    return 1;
  return fabs (at - min) <= tolerance ? -1 : 0;
}

static AnimVoxel
find_sides (AnimAabb box, AnimVec3 point, int axis, double tolerance)
{
  AnimVec3 margin = { axis == 0 ? INFINITY : tolerance, axis == 1 ? INFINITY : tolerance,
                      axis == 2 ? INFINITY : tolerance };
  AnimVoxel sides = { find_side (point.x, box.min.x, box.max.x, tolerance),
                      find_side (point.y, box.min.y, box.max.y, tolerance),
                      find_side (point.z, box.min.z, box.max.z, tolerance) };

  if (!anim_aabb_contains_point (anim_aabb_expand (box, margin), point, FALSE))
    return (AnimVoxel){ 0 };
  return anim_voxel_with (sides, axis, 0);
}

AnimVolumeGrip
anim_volume_grip_find (AnimVolumeSession *volumes, AnimVec3 point, double tolerance)
{
  const AnimVolume *volume = anim_volume_session_get_volume (volumes);
  AnimVolumeState state = anim_volume_session_get_state (volumes);
  AnimVoxel cell =
      anim_voxel_with (anim_aabb_get_span ((AnimAabb){ point, point }, ANIM_EDGES_INCLUSIVE).min,
                       state.axis, anim_voxel_get (state.cursor, state.axis));
  const int resizable[] = { state.box, ANIM_VOLUME_BOX_BOUNDS };
  int seed = anim_volume_find_seed (volume, cell), wall = anim_volume_find_wall (volume, cell);

  for (int i = 0; i < 2 && seed < 0; i++)
    if (resizable[i] != ANIM_VOLUME_BOX_NONE)
      {
        AnimVoxel sides =
            find_sides (anim_volume_get_box (volume, resizable[i]), point, state.axis, tolerance);

        if (!anim_voxel_equal (sides, (AnimVoxel){ 0 }))
          return (AnimVolumeGrip){ -1, resizable[i], sides };
      }
  return (AnimVolumeGrip){ seed, seed < 0 && wall >= 0 ? wall : ANIM_VOLUME_BOX_NONE };
}

static AnimVec3
move_corner (AnimVec3 corner, AnimVoxel sides, int side, AnimVoxel offset)
{
  return anim_vec3_add (corner,
                        (AnimVec3){ sides.x == side ? offset.x : 0, sides.y == side ? offset.y : 0,
                                    sides.z == side ? offset.z : 0 });
}

static AnimAabb
move_box (AnimAabb box, AnimVoxel sides, AnimVoxel offset)
{
  const double most = ANIM_MAX_COORDINATE;
  AnimAabb allowed = anim_aabb_from_center ((AnimVec3){ 0 }, (AnimVec3){ most, most, most });
  AnimAabb moved = anim_voxel_equal (sides, (AnimVoxel){ 0 })
                       ? anim_aabb_translate (box, (AnimVec3){ offset.x, offset.y, offset.z })
                       : anim_aabb_from_corners (move_corner (box.min, sides, -1, offset),
                                                 move_corner (box.max, sides, 1, offset));

  return anim_aabb_contains (allowed, moved, FALSE) ? moved : box;
}

void
anim_volume_grip_move (AnimVolumeSession *volumes, AnimVolumeGrip grip, AnimVoxel offset)
{
  g_autoptr (AnimDraft) draft = NULL;
  AnimVolume *volume = anim_volume_session_edit (volumes, &draft);

  if (grip.seed >= 0)
    {
      AnimVisit seed = g_array_index (volume->seeds, AnimVisit, grip.seed);

      seed.cell =
          anim_span_clamp (anim_volume_get_span (volume), anim_voxel_add (seed.cell, offset));
      anim_volume_set_seed (volume, grip.seed, seed);
      anim_volume_session_commit (volumes, draft, _ ("Move Seed"));
    }
  else if (grip.box != ANIM_VOLUME_BOX_NONE)
    {
      anim_volume_set_box (volume, grip.box,
                           move_box (anim_volume_get_box (volume, grip.box), grip.sides, offset));
      anim_volume_session_commit (volumes, draft,
                                  grip.box >= 0 ? _ ("Change Wall") : _ ("Change Bounds"));
    }
}
