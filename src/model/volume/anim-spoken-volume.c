#include "model/volume/anim-spoken-volume.h"

#include <glib/gi18n.h>

char *
anim_spoken_cell (AnimVolumeSession *volumes, AnimVoxel cell)
{
  const AnimVoxelScene *scene = anim_volume_session_get_scene (volumes);
  g_autofree char *key = anim_voxel_to_key (cell);
  int depth;

  if (scene == NULL)
    return g_steal_pointer (&key);

  depth = anim_fill_get_depth (scene->fill, cell);
  if (depth != ANIM_FILL_UNREACHED)
    return g_strdup_printf (_ ("%s · depth %d"), key, depth);
  return g_strdup_printf (anim_grid_contains (scene->fill->walls, cell) ? _ ("%s · wall")
                                                                        : _ ("%s · not reached"),
                          key);
}

char *
anim_spoken_depth (AnimVolumeSession *volumes)
{
  const AnimVoxelScene *scene = anim_volume_session_get_scene (volumes);
  AnimVolumeState state = anim_volume_session_get_state (volumes);
  int count;

  if (scene == NULL || scene->fill->count == 0)
    return g_strdup (_ ("No Fill"));
  if (state.playing)
    return g_strdup (_ ("playing"));

  count = anim_voxel_scene_count_to (scene, state.depth);
  return g_strdup_printf (ngettext ("depth %d of %d, %'d cell", "depth %d of %d, %'d cells", count),
                          state.depth, scene->fill->last_depth, count);
}
