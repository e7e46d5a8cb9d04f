#include "core/space/anim-aabb.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-error.h"
#include "core/anim-text.h"

AnimAabb
anim_aabb_from_corners (AnimVec3 a, AnimVec3 b)
{
  return (AnimAabb){ anim_vec3_min (a, b), anim_vec3_max (a, b) };
}

AnimAabb
anim_aabb_from_center (AnimVec3 center, AnimVec3 extent)
{
  return anim_aabb_from_corners (anim_vec3_subtract (center, extent),
                                 anim_vec3_add (center, extent));
}

gboolean
anim_aabb_parse (const char *text, AnimAabb *box, GError **error)
{
  double n[6];

  if (!anim_parse_doubles (text, 6, n, error))
    return FALSE;
  for (int i = 0; i < 6; i++)
    if (fabs (n[i]) > ANIM_MAX_COORDINATE)
      return anim_fail (error, ANIM_ERROR_LIMIT, _ ("“%s” has a coordinate further than %d from 0"),
                        text, ANIM_MAX_COORDINATE);

  *box = anim_aabb_from_corners ((AnimVec3){ n[0], n[1], n[2] }, (AnimVec3){ n[3], n[4], n[5] });
  return TRUE;
}

void
anim_aabb_append (GString *out, AnimAabb box)
{
  const double n[] = { box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z };

  anim_append_doubles (out, 6, n);
}

AnimVec3
anim_aabb_get_center (AnimAabb box)
{
  return anim_vec3_lerp (box.min, box.max, 0.5);
}

AnimVec3
anim_aabb_get_extent (AnimAabb box)
{
  return anim_vec3_scale (anim_vec3_subtract (box.max, box.min), 0.5);
}

AnimAabb
anim_aabb_translate (AnimAabb box, AnimVec3 offset)
{
  return (AnimAabb){ anim_vec3_add (box.min, offset), anim_vec3_add (box.max, offset) };
}

AnimAabb
anim_aabb_expand (AnimAabb box, AnimVec3 amount)
{
  AnimVec3 center = anim_aabb_get_center (box);

  return (AnimAabb){ anim_vec3_min (anim_vec3_subtract (box.min, amount), center),
                     anim_vec3_max (anim_vec3_add (box.max, amount), center) };
}

AnimAabb
anim_aabb_union (AnimAabb a, AnimAabb b)
{
  return (AnimAabb){ anim_vec3_min (a.min, b.min), anim_vec3_max (a.max, b.max) };
}

static gboolean
is_below (AnimVec3 a, AnimVec3 b, gboolean strict)
{
  if (strict)
    return a.x < b.x && a.y < b.y && a.z < b.z;
  return a.x <= b.x && a.y <= b.y && a.z <= b.z;
}

gboolean
anim_aabb_intersects (AnimAabb a, AnimAabb b, gboolean strict)
{
  return is_below (a.min, b.max, strict) && is_below (b.min, a.max, strict);
}

gboolean
anim_aabb_intersection (AnimAabb a, AnimAabb b, AnimAabb *shared)
{
  if (!anim_aabb_intersects (a, b, FALSE))
    return FALSE;

  *shared = (AnimAabb){ anim_vec3_max (a.min, b.min), anim_vec3_min (a.max, b.max) };
  return TRUE;
}

gboolean
anim_aabb_contains (AnimAabb outer, AnimAabb inner, gboolean strict)
{
  return is_below (outer.min, inner.min, strict) && is_below (inner.max, outer.max, strict);
}

gboolean
anim_aabb_contains_point (AnimAabb box, AnimVec3 point, gboolean strict)
{
  return anim_aabb_contains (box, (AnimAabb){ point, point }, strict);
}

AnimVec3
anim_aabb_nearest_point (AnimAabb box, AnimVec3 point)
{
  return anim_vec3_clamp (point, box.min, box.max);
}

static AnimVoxel
round_corner (AnimVec3 corner, double (*to_whole) (double))
{
  const double most = ANIM_MAX_COORDINATE;
  AnimVec3 held =
      anim_vec3_clamp (corner, (AnimVec3){ -most, -most, -most }, (AnimVec3){ most, most, most });

  return (AnimVoxel){ (int) to_whole (held.x), (int) to_whole (held.y), (int) to_whole (held.z) };
}

AnimSpan
anim_aabb_get_span (AnimAabb box, AnimEdges edges)
{
  AnimVoxel min = round_corner (box.min, floor);

  if (edges == ANIM_EDGES_HALF_OPEN)
    return (AnimSpan){ min, round_corner (box.max, ceil) };
  return (AnimSpan){ min, anim_voxel_add (round_corner (box.max, floor), (AnimVoxel){ 1, 1, 1 }) };
}

AnimAabb
anim_aabb_from_span (AnimSpan span, AnimEdges edges)
{
  int back = edges == ANIM_EDGES_INCLUSIVE ? 1 : 0;

  return (AnimAabb){ { span.min.x, span.min.y, span.min.z },
                     { span.end.x - back, span.end.y - back, span.end.z - back } };
}
