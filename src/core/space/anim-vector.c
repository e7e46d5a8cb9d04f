#include "core/space/anim-vector.h"

#include <math.h>

#include "core/anim-scalar.h"

AnimVec2
anim_vec2_add (AnimVec2 a, AnimVec2 b)
{
  return (AnimVec2){ a.x + b.x, a.y + b.y };
}

AnimVec2
anim_vec2_subtract (AnimVec2 a, AnimVec2 b)
{
  return (AnimVec2){ a.x - b.x, a.y - b.y };
}

AnimVec2
anim_vec2_scale (AnimVec2 v, double factor)
{
  return (AnimVec2){ v.x * factor, v.y * factor };
}

double
anim_vec2_cross (AnimVec2 a, AnimVec2 b)
{
  return a.x * b.y - a.y * b.x;
}

double
anim_vec2_length (AnimVec2 v)
{
  return hypot (v.x, v.y);
}

double
anim_vec2_distance (AnimVec2 a, AnimVec2 b)
{
  return anim_vec2_length (anim_vec2_subtract (a, b));
}

AnimVec2
anim_vec2_floor (AnimVec2 v)
{
  return (AnimVec2){ floor (v.x), floor (v.y) };
}

AnimVec3
anim_vec3_add (AnimVec3 a, AnimVec3 b)
{
  return (AnimVec3){ a.x + b.x, a.y + b.y, a.z + b.z };
}

AnimVec3
anim_vec3_subtract (AnimVec3 a, AnimVec3 b)
{
  return (AnimVec3){ a.x - b.x, a.y - b.y, a.z - b.z };
}

AnimVec3
anim_vec3_scale (AnimVec3 v, double factor)
{
  return (AnimVec3){ v.x * factor, v.y * factor, v.z * factor };
}

double
anim_vec3_dot (AnimVec3 a, AnimVec3 b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

AnimVec3
anim_vec3_cross (AnimVec3 a, AnimVec3 b)
{
  return (AnimVec3){ a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x };
}

AnimVec3
anim_vec3_lerp (AnimVec3 from, AnimVec3 to, double t)
{
  return anim_vec3_add (anim_vec3_scale (from, 1 - t), anim_vec3_scale (to, t));
}

gboolean
anim_vec3_equal (AnimVec3 a, AnimVec3 b)
{
  return fabs (a.x - b.x) <= ANIM_VECTOR_EPSILON && fabs (a.y - b.y) <= ANIM_VECTOR_EPSILON &&
         fabs (a.z - b.z) <= ANIM_VECTOR_EPSILON;
}

AnimVec3
anim_vec3_clamp (AnimVec3 v, AnimVec3 a, AnimVec3 b)
{
  return (AnimVec3){ anim_clamp (v.x, a.x, b.x), anim_clamp (v.y, a.y, b.y),
                     anim_clamp (v.z, a.z, b.z) };
}

AnimVec3
anim_vec3_min (AnimVec3 a, AnimVec3 b)
{
  return (AnimVec3){ fmin (a.x, b.x), fmin (a.y, b.y), fmin (a.z, b.z) };
}

AnimVec3
anim_vec3_max (AnimVec3 a, AnimVec3 b)
{
  return (AnimVec3){ fmax (a.x, b.x), fmax (a.y, b.y), fmax (a.z, b.z) };
}
