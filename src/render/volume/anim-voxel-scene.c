#include "render/volume/anim-voxel-scene.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-error.h"

static AnimVoxel
shrink (AnimVoxel at, int shift)
{
  return (AnimVoxel){ at.x >> shift, at.y >> shift, at.z >> shift };
}

static int
count_nodes (AnimVoxel size)
{
  return size.x * size.y * size.z;
}

/* Adds a level of empty nodes, each over 1 << @shift a side of the @size things below it. */
static AnimVoxelLevel *
add_level (AnimVoxelScene *scene, AnimVoxel size, int shift)
{
  AnimVoxelLevel *level = &scene->levels[scene->n_levels++];
  int spare = (1 << shift) - 1;

  level->size = shrink (anim_voxel_add (size, (AnimVoxel){ spare, spare, spare }), shift);
  level->nodes = g_new0 (AnimVoxelNode, count_nodes (level->size));
  for (int i = 0; i < count_nodes (level->size); i++)
    level->nodes[i] = (AnimVoxelNode){ G_MAXINT, G_MININT, FALSE };
  return level;
}

static inline void
merge (AnimVoxelNode *node, AnimVoxelNode part)
{
  node->first_depth = MIN (node->first_depth, part.first_depth);
  node->last_depth = MAX (node->last_depth, part.last_depth);
  node->has_walls |= part.has_walls;
}

static void
survey_row (AnimVoxelScene *scene, AnimVoxelNode *leaves, guint32 first_index)
{
  const AnimFill *fill = scene->fill;

  for (int x = 0; x < fill->walls->size.x; x++)
    {
      int depth = anim_fill_get_depth_at (fill, first_index + x);

      if (depth != ANIM_FILL_UNREACHED)
        {
          merge (&leaves[x >> ANIM_VOXEL_LEAF_SHIFT], (AnimVoxelNode){ depth, depth });
          scene->totals[depth - fill->first_depth]++;
        }
      if (anim_bits_get (fill->walls->bits, first_index + x))
        leaves[x >> ANIM_VOXEL_LEAF_SHIFT].has_walls = TRUE;
    }
}

static gboolean
build_tree (AnimVoxelScene *scene, AnimWatcher watcher, GError **error)
{
  AnimVoxel size = scene->fill->walls->size;
  AnimVoxelLevel *level = add_level (scene, size, ANIM_VOXEL_LEAF_SHIFT);

  for (int row = 0; row < size.y * size.z; row++)
    {
      AnimVoxel leaf = shrink ((AnimVoxel){ 0, row / size.z, row % size.z }, ANIM_VOXEL_LEAF_SHIFT);

      if (row % 256 == 0 && !anim_watcher_step (watcher, row, (gint64) size.y * size.z, error))
        return FALSE;
      survey_row (scene, anim_voxel_level_get (level, leaf), row * size.x);
    }

  while (count_nodes (level->size) > 1)
    {
      AnimVoxelLevel *above = add_level (scene, level->size, 1);

      for (int i = 0; i < count_nodes (level->size); i++)
        {
          AnimVoxel at = anim_span_get_cell ((AnimSpan){ { 0 }, level->size }, i);

          merge (anim_voxel_level_get (above, shrink (at, 1)), level->nodes[i]);
        }
      level = above;
    }
  return TRUE;
}

AnimVoxelScene *
anim_voxel_scene_new (AnimFill *fill, AnimWatcher watcher, GError **error)
{
  g_autoptr (AnimVoxelScene) scene = g_atomic_rc_box_new0 (AnimVoxelScene);
  int n_depths = fill->last_depth - fill->first_depth + 1;

  scene->fill = fill;
  scene->totals = g_try_new0 (int, n_depths);
  if (scene->totals == NULL)
    {
      anim_fail (error, ANIM_ERROR_LIMIT, _ ("There is not enough memory to show the fill"));
      return NULL;
    }
  if (anim_span_count (fill->walls->span) > 0 && !build_tree (scene, watcher, error))
    return NULL;

  for (int i = 0; i < fill->n_seeds; i++)
    {
      AnimVisit seed = anim_fill_get_visit (fill, i);

      if (!anim_span_contains (fill->walls->span, seed.cell))
        scene->totals[seed.depth - fill->first_depth]++;
    }
  for (int i = 1; i < n_depths; i++)
    scene->totals[i] += scene->totals[i - 1];
  return g_steal_pointer (&scene);
}

AnimVoxelScene *
anim_voxel_scene_ref (const AnimVoxelScene *scene)
{
  return g_atomic_rc_box_acquire ((AnimVoxelScene *) scene);
}

static void
clear_scene (gpointer data)
{
  AnimVoxelScene *scene = data;

  for (int i = 0; i < scene->n_levels; i++)
    g_free (scene->levels[i].nodes);
  g_free (scene->totals);
  anim_fill_free (scene->fill);
}

void
anim_voxel_scene_unref (AnimVoxelScene *scene)
{
  g_atomic_rc_box_release_full (scene, clear_scene);
}

int
anim_voxel_scene_count_to (const AnimVoxelScene *scene, int depth)
{
  const AnimFill *fill = scene->fill;

  return depth < fill->first_depth
             ? 0
             : scene->totals[MIN (depth, fill->last_depth) - fill->first_depth];
}

static const AnimRamp heat_map = { 5, { 0xfff08c, 0xffae42, 0xf2684c, 0xbe3e84, 0x6242b8 } };

guint32
anim_ramp_get_color (const AnimRamp *ramp, double fraction)
{
  const AnimRamp *stops = ramp->count > 0 ? ramp : &heat_map;
  double place = CLAMP (fraction, 0, 1) * (stops->count - 1);
  int from = (int) place, to = MIN (from + 1, stops->count - 1);
  guint32 color = 0;

  for (int shift = 16; shift >= 0; shift -= 8)
    {
      double start = stops->colors[from] >> shift & 255, end = stops->colors[to] >> shift & 255;

      color |= (guint32) lround (start + (end - start) * (place - from)) << shift;
    }
  return color;
}

guint32
anim_depth_color (double fraction)
{
  return anim_ramp_get_color (&heat_map, fraction);
}
