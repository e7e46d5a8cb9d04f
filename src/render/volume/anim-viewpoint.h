/* An orthographic view of a volume. Cell x,y,z fills space from there to x+1,y+1,z+1. */

#pragma once

#include "core/space/anim-aabb.h"

typedef struct
{
  AnimVec3 target;   /* what is at the middle of the view */
  double yaw;        /* radians: 0 looks North, and a quarter turn looks East */
  double pitch;      /* radians: 0 is level, and a quarter turn looks Down */
  double scale;      /* pixels a cell */
  int width, height; /* of the view, in pixels */
} AnimViewpoint;

/* Unit vectors. */
typedef struct
{
  AnimVec3 right, up, forward;
} AnimViewpointAxes;

AnimViewpointAxes anim_viewpoint_get_axes (const AnimViewpoint *camera);

/* Where @point is in the view, in pixels from its top left corner. */
AnimVec2 anim_viewpoint_project (const AnimViewpoint *camera, AnimVec3 point);

/* What is at that place in the view, as far away as the target. */
AnimVec3 anim_viewpoint_unproject (const AnimViewpoint *camera, AnimVec2 place);

/* The width and the height, in cells, that @span takes in the view. */
AnimVec2 anim_viewpoint_measure (const AnimViewpoint *camera, AnimSpan span);

/* Aims at @span, and scales it to fill the view but for @margin pixels on each side. */
void anim_viewpoint_fit (AnimViewpoint *camera, AnimSpan span, double margin);

/* Moves the target so that @point is at @place in the view. */
void anim_viewpoint_pin (AnimViewpoint *camera, AnimVec3 point, AnimVec2 place);

static inline AnimAabb
anim_span_get_box (AnimSpan span)
{
  return anim_aabb_from_span (span, ANIM_EDGES_HALF_OPEN);
}
