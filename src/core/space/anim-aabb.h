/* Axis-aligned boxes, by value. A 2D box is one with z from 0 to 1, so that strict tests and both
 * edge conventions work on it (inclusive edges give it two layers of cells: read only x and y).
 *
 * The corners are what is stored: rebuilt from a centre, they could round into the wrong cell. */

#pragma once

#include "core/space/anim-vector.h"
#include "core/space/anim-voxel.h"

typedef struct
{
  AnimVec3 min, max;
} AnimAabb;

typedef enum
{
  ANIM_EDGES_INCLUSIVE, /* the last cell is floor (max) */
  ANIM_EDGES_HALF_OPEN, /* the cells stop before ceil (max) */
} AnimEdges;

/* The corners may be in any order. */
AnimAabb anim_aabb_from_corners (AnimVec3 a, AnimVec3 b);

/* The extent is half the size, and is made positive. */
AnimAabb anim_aabb_from_center (AnimVec3 center, AnimVec3 extent);

/* Two corners as six numbers between commas, none past ANIM_MAX_COORDINATE. */
gboolean anim_aabb_parse (const char *text, AnimAabb *box, GError **error);
void anim_aabb_append (GString *out, AnimAabb box);

AnimVec3 anim_aabb_get_center (AnimAabb box);
AnimVec3 anim_aabb_get_extent (AnimAabb box);

AnimAabb anim_aabb_translate (AnimAabb box, AnimVec3 offset);

/* Moves each face outwards. A negative amount shrinks the box, no further than its centre. */
AnimAabb anim_aabb_expand (AnimAabb box, AnimVec3 amount);

AnimAabb anim_aabb_union (AnimAabb a, AnimAabb b);

/* FALSE if they are apart. Boxes that only touch share a flat box. */
gboolean anim_aabb_intersection (AnimAabb a, AnimAabb b, AnimAabb *shared);

/* Touching counts, unless @strict. */
gboolean anim_aabb_intersects (AnimAabb a, AnimAabb b, gboolean strict);
gboolean anim_aabb_contains (AnimAabb outer, AnimAabb inner, gboolean strict);
gboolean anim_aabb_contains_point (AnimAabb box, AnimVec3 point, gboolean strict);

AnimVec3 anim_aabb_nearest_point (AnimAabb box, AnimVec3 point);

/* The unit cells that the box covers. The first is floor (min). */
AnimSpan anim_aabb_get_span (AnimAabb box, AnimEdges edges);

/* The box with whole corners that covers exactly @span, which is not empty. */
AnimAabb anim_aabb_from_span (AnimSpan span, AnimEdges edges);
