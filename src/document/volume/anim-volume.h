/* A volume: bounds, walls and seeds, and the rules by which a fill spreads among them. */

#pragma once

#include "core/space/anim-aabb.h"
#include "core/space/anim-fill.h"
#include "document/anim-snapshot.h"

typedef enum
{
  ANIM_NEIGHBOURS_FACES,
  ANIM_NEIGHBOURS_HORIZONTAL,
  ANIM_NEIGHBOURS_VERTICAL,
  ANIM_NEIGHBOURS_SURROUNDING,
  ANIM_NEIGHBOURS_TOWARDS, /* plus an AnimVoxelFacing */
} AnimNeighbours;

/* How a sprite's frame stands in a volume. It runs right through the bounds on the third axis. */
typedef enum
{
  ANIM_WALL_PLANE_UPRIGHT, /* right is East and up is Up */
  ANIM_WALL_PLANE_FLOOR,   /* right is East and up is North */
} AnimWallPlane;

typedef struct
{
  AnimRecord record;
  AnimAabb bounds;
  AnimEdges edges;
  GArray *walls;  /* of AnimAabb, or NULL */
  GArray *seeds;  /* of AnimVisit, or NULL */
  int neighbours; /* an AnimNeighbours */
  int step;
  int max_count, max_depth; /* only if they are set */
  char *wall_file;
  AnimReference wall_sprite;
  int wall_frame;
  AnimWallPlane wall_plane;
  AnimVoxel wall_offset;

  /* Not saved: what came of reading a file. It is dropped when wall_file names another. */
  char *model_file;
  AnimGrid *model;
  GError *model_error;
} AnimVolume;

typedef enum
{
  ANIM_VOLUME_BOUNDS,
  ANIM_VOLUME_EDGES,
  ANIM_VOLUME_WALLS,
  ANIM_VOLUME_SEEDS,
  ANIM_VOLUME_NEIGHBOURS,
  ANIM_VOLUME_STEP,
  ANIM_VOLUME_MAX_COUNT,
  ANIM_VOLUME_MAX_DEPTH,
  ANIM_VOLUME_WALL_FILE,
  ANIM_VOLUME_WALL_SPRITE,
  ANIM_VOLUME_WALL_FRAME,
  ANIM_VOLUME_WALL_PLANE,
  ANIM_VOLUME_WALL_OFFSET,
  ANIM_VOLUME_N_FIELDS,
} AnimVolumeField;

extern const AnimKind anim_volume_kind;
extern const AnimField anim_volume_fields[ANIM_VOLUME_N_FIELDS];

/* The row of the table for a field, such as ANIM_VOLUME_FIELD (SEEDS). */
#define ANIM_VOLUME_FIELD(name) (&anim_volume_fields[ANIM_VOLUME_##name])

static inline guint
anim_volume_get_n_walls (const AnimVolume *volume)
{
  return volume->walls != NULL ? volume->walls->len : 0;
}

static inline guint
anim_volume_get_n_seeds (const AnimVolume *volume)
{
  return volume->seeds != NULL ? volume->seeds->len : 0;
}

/* The cells that the bounds, or one of the walls, cover under the volume's edges. */
AnimSpan anim_volume_get_span (const AnimVolume *volume);
AnimSpan anim_volume_get_wall_span (const AnimVolume *volume, guint index);

/* "x,y,z", with ",depth" unless that is 0. */
void anim_seed_append (GString *out, AnimVisit seed);
gboolean anim_seed_parse (const char *text, AnimVisit *seed, GError **error);

/* Gives the volume the cells of its wall_file, or the reason that there are none. It takes
 * neither. */
void anim_volume_set_model (AnimVolume *volume, const AnimGrid *model, const GError *error);
