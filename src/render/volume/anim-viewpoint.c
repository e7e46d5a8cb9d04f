#include "render/volume/anim-viewpoint.h"

#include <math.h>

/* So that a view along an axis is exactly that, and shows one face of each cell. */
static double
snap (double value)
{
  return fabs (value) < ANIM_VECTOR_EPSILON ? 0 : value;
}

AnimViewpointAxes
anim_viewpoint_get_axes (const AnimViewpoint *camera)
{
  AnimVec3 ahead = { snap (sin (camera->yaw)), 0, snap (cos (camera->yaw)) };
  double rise = snap (sin (camera->pitch)), run = snap (cos (camera->pitch));
  AnimVec3 right = { ahead.z, 0, -ahead.x }, forward = { ahead.x * run, -rise, ahead.z * run };

  return (AnimViewpointAxes){ right, anim_vec3_cross (forward, right), forward };
}

AnimVec2
anim_viewpoint_project (const AnimViewpoint *camera, AnimVec3 point)
{
  AnimViewpointAxes axes = anim_viewpoint_get_axes (camera);
  AnimVec3 offset = anim_vec3_scale (anim_vec3_subtract (point, camera->target), camera->scale);

  return (AnimVec2){ camera->width / 2.0 + anim_vec3_dot (offset, axes.right),
                     camera->height / 2.0 - anim_vec3_dot (offset, axes.up) };
}

AnimVec3
anim_viewpoint_unproject (const AnimViewpoint *camera, AnimVec2 place)
{
  AnimViewpointAxes axes = anim_viewpoint_get_axes (camera);
  AnimVec3 across = anim_vec3_scale (axes.right, (place.x - camera->width / 2.0) / camera->scale);
  AnimVec3 up = anim_vec3_scale (axes.up, (camera->height / 2.0 - place.y) / camera->scale);

  return anim_vec3_add (camera->target, anim_vec3_add (across, up));
}

static double
measure_along (AnimVoxel size, AnimVec3 axis)
{
  return size.x * fabs (axis.x) + size.y * fabs (axis.y) + size.z * fabs (axis.z);
}

AnimVec2
anim_viewpoint_measure (const AnimViewpoint *camera, AnimSpan span)
{
  AnimViewpointAxes axes = anim_viewpoint_get_axes (camera);
  AnimVoxel size = anim_span_get_size (span);

  return (AnimVec2){ measure_along (size, axes.right), measure_along (size, axes.up) };
}

void
anim_viewpoint_fit (AnimViewpoint *camera, AnimSpan span, double margin)
{
  AnimVec2 size = anim_viewpoint_measure (camera, span);

  camera->target = anim_aabb_get_center (anim_span_get_box (span));
  camera->scale = fmin (fmax (camera->width - 2 * margin, 1) / fmax (size.x, 1),
                        fmax (camera->height - 2 * margin, 1) / fmax (size.y, 1));
}

void
anim_viewpoint_pin (AnimViewpoint *camera, AnimVec3 point, AnimVec2 place)
{
  AnimVec3 is = anim_viewpoint_unproject (camera, anim_viewpoint_project (camera, point));

  camera->target = anim_vec3_add (
      camera->target, anim_vec3_subtract (is, anim_viewpoint_unproject (camera, place)));
}
