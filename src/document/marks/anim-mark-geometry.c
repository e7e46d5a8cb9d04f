#include "document/marks/anim-mark-geometry.h"

AnimAabb
anim_mark_to_aabb (AnimMark mark)
{
  return anim_aabb_from_corners ((AnimVec3){ mark.x, mark.y, 0 },
                                 (AnimVec3){ mark.x + mark.width, mark.y + mark.height, 1 });
}

static AnimMark
measure (AnimAabb box)
{
  return (AnimMark){ TRUE, box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y };
}

AnimMark
anim_mark_from_aabb (AnimAabb box)
{
  return anim_mark_constrain (measure (box), ANIM_MARK_BOX);
}

AnimSpan
anim_mark_get_cells (AnimMark box, int size, AnimEdges edges)
{
  AnimAabb pixels = anim_mark_to_aabb (box);

  /* Dividing keeps an edge that is on a grid line exact, where scaling by 1 / size would not. */
  return anim_aabb_get_span ((AnimAabb){ { pixels.min.x / size, pixels.min.y / size, 0 },
                                         { pixels.max.x / size, pixels.max.y / size, 0.5 } },
                             edges);
}

gboolean
anim_mark_overlap (AnimMark a, AnimMark b, AnimEdges edges, AnimMark *shared)
{
  AnimAabb first = anim_mark_to_aabb (a), second = anim_mark_to_aabb (b), both;

  if (!a.on || !b.on || !anim_aabb_intersects (first, second, edges == ANIM_EDGES_HALF_OPEN))
    return FALSE;

  anim_aabb_intersection (first, second, &both);
  *shared = measure (both);
  return TRUE;
}
