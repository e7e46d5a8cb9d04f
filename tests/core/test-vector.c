#include "core/space/anim-vector.h"

#define assert_vec2(v, ...) \
  g_assert_cmpfloat (anim_vec2_distance (v, (AnimVec2){ __VA_ARGS__ }), <, 1e-12)
#define assert_vec3(v, ...) g_assert_true (anim_vec3_equal (v, (AnimVec3){ __VA_ARGS__ }))

static void
test_2d (void)
{
  AnimVec2 a = { 3, 4 }, b = { -1.5, 2 };

  assert_vec2 (anim_vec2_add (a, b), 1.5, 6);
  assert_vec2 (anim_vec2_subtract (a, b), 4.5, 2);
  assert_vec2 (anim_vec2_scale (a, -2), -6, -8);
  assert_vec2 (anim_vec2_floor (b), -2, 2);
  g_assert_cmpfloat (anim_vec2_cross (a, b), ==, 12);
  g_assert_cmpfloat (anim_vec2_distance (a, (AnimVec2){ 6, 8 }), ==, 5);
}

static void
test_3d (void)
{
  AnimVec3 a = { 2, 3, 6 }, b = { -0.5, 4, 1 };

  assert_vec3 (anim_vec3_add (a, b), 1.5, 7, 7);
  assert_vec3 (anim_vec3_subtract (a, b), 2.5, -1, 5);
  assert_vec3 (anim_vec3_cross (a, b), -21, -5, 9.5);
  assert_vec3 (anim_vec3_lerp (a, b, 0.5), 0.75, 3.5, 3.5);
  assert_vec3 (anim_vec3_clamp ((AnimVec3){ 9, 0, 2 }, a, b), 2, 3, 2);
  g_assert_cmpfloat (anim_vec3_dot (a, b), ==, 17);
}

static void
test_epsilon (void)
{
  g_assert_true (anim_vec3_equal ((AnimVec3){ 0 }, (AnimVec3){ 0, 0, 9e-8 }));
  g_assert_false (anim_vec3_equal ((AnimVec3){ 0 }, (AnimVec3){ 0, 0, 2e-7 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/vector/2d", test_2d);
  g_test_add_func ("/vector/3d", test_3d);
  g_test_add_func ("/vector/epsilon", test_epsilon);
  return g_test_run ();
}
