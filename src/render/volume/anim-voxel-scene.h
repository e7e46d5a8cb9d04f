/* A fill made ready to draw: an octree that knows the depths within each of its nodes, so that a
 * painter can pass over whatever isn't showing. It never changes, so any thread may read it. */

#pragma once

#include "core/space/anim-fill.h"

/* The smallest nodes, at level 0, are 1 << this cells a side. */
#define ANIM_VOXEL_LEAF_SHIFT 2

typedef struct
{
  int first_depth, last_depth; /* the first is the greater if no cell in it was reached */
  gboolean has_walls;
} AnimVoxelNode;

typedef struct
{
  AnimVoxel size; /* in nodes */
  AnimVoxelNode *nodes;
} AnimVoxelLevel;

typedef struct
{
  AnimFill *fill;
  AnimVoxelLevel levels[32];
  int n_levels; /* the last has one node; 0 if the bounds are empty */
  int *totals;  /* private */
} AnimVoxelScene;

/* Takes @fill, even if it fails. Blocks. */
AnimVoxelScene *anim_voxel_scene_new (AnimFill *fill, AnimWatcher watcher, GError **error);
AnimVoxelScene *anim_voxel_scene_ref (const AnimVoxelScene *scene);
void anim_voxel_scene_unref (AnimVoxelScene *scene);

static inline AnimVoxelNode *
anim_voxel_level_get (const AnimVoxelLevel *level, AnimVoxel at)
{
  return &level->nodes[(at.y * level->size.z + at.z) * level->size.x + at.x];
}

/* The cells at @depth or less. */
int anim_voxel_scene_count_to (const AnimVoxelScene *scene, int depth);

#define ANIM_MAX_RAMP_COLORS 16

/* Evenly spaced colours, as 0xRRGGBB, from that of the seeds to that of the deepest cells. With
 * none it is the heat map, whose lightness falls all the way, so the order shows without the hues.
 */
typedef struct
{
  int count;
  guint32 colors[ANIM_MAX_RAMP_COLORS];
} AnimRamp;

/* The colour of a depth from 0 (the seeds) to 1 (the deepest): in @ramp, or in the heat map. */
guint32 anim_ramp_get_color (const AnimRamp *ramp, double fraction);
guint32 anim_depth_color (double fraction);

/* Where @depth lies among those of @fill, from 0 to 1. */
static inline double
anim_depth_fraction (const AnimFill *fill, int depth)
{
  return (double) (depth - fill->first_depth) / MAX (fill->last_depth - fill->first_depth, 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimVoxelScene, anim_voxel_scene_unref)
