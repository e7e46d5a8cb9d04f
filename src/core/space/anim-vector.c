#include "core/space/anim-vector.h"

#include <math.h>

#include "core/anim-scalar.h"
#include "core/anim-text.h"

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
anim_vec2_dot (AnimVec2 a, AnimVec2 b)
{
  return a.x * b.x + a.y * b.y;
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
anim_vec2_normalize (AnimVec2 v)
{
  double length = anim_vec2_length (v);

  return anim_vec2_scale (v, length < ANIM_VECTOR_EPSILON ? 0 : 1 / length);
}

AnimVec2
anim_vec2_lerp (AnimVec2 from, AnimVec2 to, double t)
{
  return anim_vec2_add (anim_vec2_scale (from, 1 - t), anim_vec2_scale (to, t));
}

AnimVec2
anim_vec2_floor (AnimVec2 v)
{
  return (AnimVec2){ floor (v.x), floor (v.y) };
}

gboolean
anim_vec2_equal (AnimVec2 a, AnimVec2 b)
{
  return fabs (a.x - b.x) <= ANIM_VECTOR_EPSILON && fabs (a.y - b.y) <= ANIM_VECTOR_EPSILON;
}

AnimVec2
anim_vec2_clamp (AnimVec2 v, AnimVec2 a, AnimVec2 b)
{
  return (AnimVec2){ anim_clamp (v.x, a.x, b.x), anim_clamp (v.y, a.y, b.y) };
}

AnimVec2
anim_vec2_rotate (AnimVec2 v, double angle)
{
  double c = cos (angle), s = sin (angle);

  return (AnimVec2){ v.x * c - v.y * s, v.x * s + v.y * c };
}

gboolean
anim_vec2_parse (const char *text, AnimVec2 *v, GError **error)
{
  double n[2];

  if (!anim_parse_doubles (text, 2, n, error))
    return FALSE;

  *v = (AnimVec2){ n[0], n[1] };
  return TRUE;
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

double
anim_vec3_length (AnimVec3 v)
{
  return hypot (hypot (v.x, v.y), v.z);
}

double
anim_vec3_distance (AnimVec3 a, AnimVec3 b)
{
  return anim_vec3_length (anim_vec3_subtract (a, b));
}

AnimVec3
anim_vec3_normalize (AnimVec3 v)
{
  double length = anim_vec3_length (v);

  return anim_vec3_scale (v, length < ANIM_VECTOR_EPSILON ? 0 : 1 / length);
}

AnimVec3
anim_vec3_lerp (AnimVec3 from, AnimVec3 to, double t)
{
  return anim_vec3_add (anim_vec3_scale (from, 1 - t), anim_vec3_scale (to, t));
}

AnimVec3
anim_vec3_floor (AnimVec3 v)
{
  return (AnimVec3){ floor (v.x), floor (v.y), floor (v.z) };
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

AnimVec3
anim_vec3_rotate (AnimVec3 v, AnimVec3 axis, double angle)
{
  AnimVec3 unit = anim_vec3_normalize (axis);
  AnimVec3 along = anim_vec3_scale (unit, anim_vec3_dot (unit, v));
  AnimVec3 across = anim_vec3_scale (anim_vec3_subtract (v, along), cos (angle));
  AnimVec3 turned = anim_vec3_scale (anim_vec3_cross (unit, v), sin (angle));

  if (anim_vec3_length (unit) == 0)
    return v;
  return anim_vec3_add (along, anim_vec3_add (across, turned));
}

gboolean
anim_vec3_parse (const char *text, AnimVec3 *v, GError **error)
{
  double n[3];

  if (!anim_parse_doubles (text, 3, n, error))
    return FALSE;

  *v = (AnimVec3){ n[0], n[1], n[2] };
  return TRUE;
}
