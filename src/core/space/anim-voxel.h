/* Cells of a 3D grid: their keys, blocks of them, and the offsets to their neighbours.
 * East is +x, Up is +y and North is +z. */

#pragma once

#include <glib.h>

/* No coordinate of a cell lies further from 0, so sums and differences of a few fit in an int. */
#define ANIM_MAX_COORDINATE 100000000

typedef struct
{
  int x, y, z;
} AnimVoxel;

static inline AnimVoxel
anim_voxel_add (AnimVoxel a, AnimVoxel b)
{
  return (AnimVoxel){ a.x + b.x, a.y + b.y, a.z + b.z };
}

static inline AnimVoxel
anim_voxel_subtract (AnimVoxel a, AnimVoxel b)
{
  return (AnimVoxel){ a.x - b.x, a.y - b.y, a.z - b.z };
}

static inline gboolean
anim_voxel_equal (AnimVoxel a, AnimVoxel b)
{
  return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* The coordinate on an @axis, which is 0 for x, 1 for y and 2 for z. */
static inline int
anim_voxel_get (AnimVoxel cell, int axis)
{
  return axis == 0 ? cell.x : axis == 1 ? cell.y : cell.z;
}

static inline AnimVoxel
anim_voxel_with (AnimVoxel cell, int axis, int value)
{
  return (AnimVoxel){ axis == 0 ? value : cell.x, axis == 1 ? value : cell.y,
                      axis == 2 ? value : cell.z };
}

/* "x,y,z", and back. */
char *anim_voxel_to_key (AnimVoxel cell);
gboolean anim_voxel_parse_key (const char *key, AnimVoxel *cell, GError **error);

/* The cells from @min up to, but not including, @end. Empty if they meet on any axis. */
typedef struct
{
  AnimVoxel min, end;
} AnimSpan;

static inline AnimVoxel
anim_span_get_size (AnimSpan span)
{
  return anim_voxel_subtract (span.end, span.min);
}

static inline gboolean
anim_span_contains (AnimSpan span, AnimVoxel cell)
{
  return cell.x >= span.min.x && cell.x < span.end.x && cell.y >= span.min.y &&
         cell.y < span.end.y && cell.z >= span.min.z && cell.z < span.end.z;
}

/* Stops growing at G_MAXINT64. */
gint64 anim_span_count (AnimSpan span);

/* Cells are in order with y outermost, then z, then x. @index is below the count. */
AnimVoxel anim_span_get_cell (AnimSpan span, gint64 index);

AnimSpan anim_span_intersect (AnimSpan a, AnimSpan b);

/* The smallest span that holds @span and @cell. */
AnimSpan anim_span_include (AnimSpan span, AnimVoxel cell);

/* The cell of @span that is nearest to @cell; its first corner if it is empty. */
AnimVoxel anim_span_clamp (AnimSpan span, AnimVoxel cell);

/* @span, but from @min to @end on one axis. */
static inline AnimSpan
anim_span_with (AnimSpan span, int axis, int min, int end)
{
  return (AnimSpan){ anim_voxel_with (span.min, axis, min), anim_voxel_with (span.end, axis, end) };
}

static inline AnimSpan
anim_span_of_cell (AnimVoxel cell)
{
  return (AnimSpan){ cell, anim_voxel_add (cell, (AnimVoxel){ 1, 1, 1 }) };
}

typedef enum
{
  ANIM_VOXEL_FACING_DOWN,
  ANIM_VOXEL_FACING_EAST,
  ANIM_VOXEL_FACING_NORTH,
  ANIM_VOXEL_FACING_SOUTH,
  ANIM_VOXEL_FACING_UP,
  ANIM_VOXEL_FACING_WEST,
  ANIM_N_VOXEL_FACINGS,
} AnimVoxelFacing;

AnimVoxel anim_voxel_facing_get_offset (AnimVoxelFacing facing);

/* Translated. */
const char *anim_voxel_facing_get_label (AnimVoxelFacing facing);

typedef struct
{
  int count;
  AnimVoxel items[27];
} AnimOffsets;

/* The six facings, the horizontal four and the vertical two, each in the order of AnimVoxelFacing.
 */
AnimOffsets anim_offsets_faces (void);
AnimOffsets anim_offsets_horizontal (void);
AnimOffsets anim_offsets_vertical (void);

/* The 26 cells round the origin, @step apart, with x outermost and z fastest. */
AnimOffsets anim_offsets_surrounding (int step, gboolean with_origin);

/* Those nine of the surrounding cells that lie towards @facing. */
AnimOffsets anim_offsets_towards (AnimVoxelFacing facing);
