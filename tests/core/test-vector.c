#include "core/anim-error.h"
#include "core/space/anim-vector.h"

#define assert_vec2(v, ...) g_assert_true (anim_vec2_equal (v, (AnimVec2){ __VA_ARGS__ }))
#define assert_vec3(v, ...) g_assert_true (anim_vec3_equal (v, (AnimVec3){ __VA_ARGS__ }))

static void
test_2d (void)
{
  AnimVec2 a = { 3, 4 }, b = { -1.5, 2 };

  assert_vec2 (anim_vec2_add (a, b), 1.5, 6);
  assert_vec2 (anim_vec2_subtract (a, b), 4.5, 2);
  assert_vec2 (anim_vec2_scale (a, -2), -6, -8);
  assert_vec2 (anim_vec2_normalize (a), 0.6, 0.8);
  assert_vec2 (anim_vec2_lerp (a, b, 0.25), 1.875, 3.5);
  assert_vec2 (anim_vec2_floor (b), -2, 2);
  assert_vec2 (anim_vec2_clamp ((AnimVec2){ 9, 0 }, a, b), 3, 2);
  assert_vec2 (anim_vec2_rotate (a, G_PI_2), -4, 3);
  g_assert_cmpfloat (anim_vec2_dot (a, b), ==, 3.5);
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
  assert_vec3 (anim_vec3_normalize (a), 2.0 / 7, 3.0 / 7, 6.0 / 7);
  assert_vec3 (anim_vec3_lerp (a, b, 0.5), 0.75, 3.5, 3.5);
  assert_vec3 (anim_vec3_floor (b), -1, 4, 1);
  assert_vec3 (anim_vec3_clamp ((AnimVec3){ 9, 0, 2 }, a, b), 2, 3, 2);
  assert_vec3 (anim_vec3_rotate (a, (AnimVec3){ 0, 0, 5 }, G_PI_2), -3, 2, 6);
  assert_vec3 (anim_vec3_rotate (a, (AnimVec3){ 1, 1, 1 }, 2 * G_PI / 3), 6, 2, 3);
  assert_vec3 (anim_vec3_rotate (a, (AnimVec3){ 0 }, 1), 2, 3, 6);
  g_assert_cmpfloat (anim_vec3_dot (a, b), ==, 17);
  g_assert_cmpfloat_with_epsilon (anim_vec3_distance (a, (AnimVec3){ 0 }), 7, 1e-12);
}

static void
test_epsilon (void)
{
  g_assert_true (anim_vec2_equal ((AnimVec2){ 1, 1 }, (AnimVec2){ 1, 1 + 9e-8 }));
  g_assert_false (anim_vec2_equal ((AnimVec2){ 1, 1 }, (AnimVec2){ 1, 1 + 2e-7 }));
  g_assert_false (anim_vec3_equal ((AnimVec3){ 0 }, (AnimVec3){ 0, 0, 2e-7 }));
  g_assert_cmpfloat (anim_vec2_normalize ((AnimVec2){ 9e-8, 0 }).x, ==, 0);
  g_assert_cmpfloat (anim_vec3_normalize ((AnimVec3){ 0, 0, 9e-8 }).z, ==, 0);
  assert_vec3 (anim_vec3_normalize ((AnimVec3){ 0, 0, 2e-7 }), 0, 0, 1);
}

static void
test_parse (void)
{
  const char *const bad[] = { "", "1,2", "1,2,3,4", "1px,2px,3px", "1,,3", "1,nan,3", "1,2,1e999" };
  AnimVec2 flat;
  AnimVec3 v;

  g_assert_true (anim_vec2_parse ("1.5, -2", &flat, NULL));
  assert_vec2 (flat, 1.5, -2);
  g_assert_false (anim_vec2_parse ("1,2,3", &flat, NULL));
  g_assert_true (anim_vec3_parse (" 1 , 2.5,-3e1 ", &v, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (anim_vec3_parse (bad[i], &v, &error));
      g_assert_error (error, ANIM_ERROR, ANIM_ERROR_INVALID);
    }
  assert_vec3 (v, 1, 2.5, -30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/vector/2d", test_2d);
  g_test_add_func ("/vector/3d", test_3d);
  g_test_add_func ("/vector/epsilon", test_epsilon);
  g_test_add_func ("/vector/parse", test_parse);
  return g_test_run ();
}
