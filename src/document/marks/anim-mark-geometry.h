/* Marks as AABBs, and what a game's grid makes of them. */

#pragma once

#include "core/space/anim-aabb.h"
#include "document/marks/anim-track.h"

AnimAabb anim_mark_to_aabb (AnimMark mark);

/* The box with whole corners that is nearest to @box. */
AnimMark anim_mark_from_aabb (AnimAabb box);

/* The cells that @box covers, in x and y, on a grid of @size pixels from the canvas's top left. */
AnimSpan anim_mark_get_cells (AnimMark box, int size, AnimEdges edges);

/* Whether two boxes are on and overlap, and where. With inclusive edges, touching counts. */
gboolean anim_mark_overlap (AnimMark a, AnimMark b, AnimEdges edges, AnimMark *shared);
