/* 2D and 3D vectors of doubles, passed and returned by value. */

#pragma once

#include <glib.h>

/* Components that differ by no more than this are equal. */
#define ANIM_VECTOR_EPSILON 1e-7

typedef struct
{
  double x, y;
} AnimVec2;

typedef struct
{
  double x, y, z;
} AnimVec3;

AnimVec2 anim_vec2_add (AnimVec2 a, AnimVec2 b);
AnimVec2 anim_vec2_subtract (AnimVec2 a, AnimVec2 b);
AnimVec2 anim_vec2_scale (AnimVec2 v, double factor);
double anim_vec2_cross (AnimVec2 a, AnimVec2 b);
double anim_vec2_length (AnimVec2 v);
double anim_vec2_distance (AnimVec2 a, AnimVec2 b);
AnimVec2 anim_vec2_floor (AnimVec2 v);

AnimVec3 anim_vec3_add (AnimVec3 a, AnimVec3 b);
AnimVec3 anim_vec3_subtract (AnimVec3 a, AnimVec3 b);
AnimVec3 anim_vec3_scale (AnimVec3 v, double factor);
double anim_vec3_dot (AnimVec3 a, AnimVec3 b);
AnimVec3 anim_vec3_cross (AnimVec3 a, AnimVec3 b);
AnimVec3 anim_vec3_lerp (AnimVec3 from, AnimVec3 to, double t);
gboolean anim_vec3_equal (AnimVec3 a, AnimVec3 b);

/* Holds each component between those of @a and @b, which may be in either order. */
AnimVec3 anim_vec3_clamp (AnimVec3 v, AnimVec3 a, AnimVec3 b);

/* The smaller, and the larger, of each pair of components. */
AnimVec3 anim_vec3_min (AnimVec3 a, AnimVec3 b);
AnimVec3 anim_vec3_max (AnimVec3 a, AnimVec3 b);
