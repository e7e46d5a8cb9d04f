/* 2D and 3D vectors of doubles, passed and returned by value. Angles are in radians. */

#pragma once

#include <glib.h>

/* Components that differ by no more than this are equal; a shorter vector normalises to zero. */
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
double anim_vec2_dot (AnimVec2 a, AnimVec2 b);
double anim_vec2_cross (AnimVec2 a, AnimVec2 b);
double anim_vec2_length (AnimVec2 v);
double anim_vec2_distance (AnimVec2 a, AnimVec2 b);
AnimVec2 anim_vec2_normalize (AnimVec2 v);
AnimVec2 anim_vec2_lerp (AnimVec2 from, AnimVec2 to, double t);
AnimVec2 anim_vec2_floor (AnimVec2 v);
gboolean anim_vec2_equal (AnimVec2 a, AnimVec2 b);

/* Holds each component between those of @a and @b, which may be in either order. */
AnimVec2 anim_vec2_clamp (AnimVec2 v, AnimVec2 a, AnimVec2 b);

/* A positive angle turns x towards y. */
AnimVec2 anim_vec2_rotate (AnimVec2 v, double angle);

/* Exactly two finite numbers between commas. */
gboolean anim_vec2_parse (const char *text, AnimVec2 *v, GError **error);

AnimVec3 anim_vec3_add (AnimVec3 a, AnimVec3 b);
AnimVec3 anim_vec3_subtract (AnimVec3 a, AnimVec3 b);
AnimVec3 anim_vec3_scale (AnimVec3 v, double factor);
double anim_vec3_dot (AnimVec3 a, AnimVec3 b);
AnimVec3 anim_vec3_cross (AnimVec3 a, AnimVec3 b);
double anim_vec3_length (AnimVec3 v);
double anim_vec3_distance (AnimVec3 a, AnimVec3 b);
AnimVec3 anim_vec3_normalize (AnimVec3 v);
AnimVec3 anim_vec3_lerp (AnimVec3 from, AnimVec3 to, double t);
AnimVec3 anim_vec3_floor (AnimVec3 v);
gboolean anim_vec3_equal (AnimVec3 a, AnimVec3 b);
AnimVec3 anim_vec3_clamp (AnimVec3 v, AnimVec3 a, AnimVec3 b);

/* The smaller, and the larger, of each pair of components. */
AnimVec3 anim_vec3_min (AnimVec3 a, AnimVec3 b);
AnimVec3 anim_vec3_max (AnimVec3 a, AnimVec3 b);

/* Turns about @axis, of any length: about z, a positive angle turns x towards y. */
AnimVec3 anim_vec3_rotate (AnimVec3 v, AnimVec3 axis, double angle);

/* Exactly three finite numbers between commas. */
gboolean anim_vec3_parse (const char *text, AnimVec3 *v, GError **error);
