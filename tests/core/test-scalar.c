#include <math.h>

#include "core/anim-scalar.h"

static double
read_roll (gpointer roll)
{
  return *(double *) roll;
}

#define ROLL(value) ((AnimRandom){ read_roll, &(double){ value } })
#define ALMOST_ONE (1 - 0x1p-53)

static void
test_ranges (void)
{
  g_assert_cmpfloat (anim_clamp (5, 0, 3), ==, 3);
  g_assert_cmpfloat (anim_clamp (5, 3, 0), ==, 3);
  g_assert_cmpfloat (anim_clamp (-1, 3, 0), ==, 0);
  g_assert_cmpfloat (anim_clamp (2, 3, 0), ==, 2);
  g_assert_cmpfloat (anim_lerp (10, 20, 1.5), ==, 25);
  g_assert_cmpfloat (anim_lerp (0.7, 0.1, 1), ==, 0.1);
  g_assert_cmpfloat (anim_inverse_lerp (20, 10, 12.5), ==, 0.75);
  g_assert_cmpfloat (anim_inverse_lerp (4, 4, 9), ==, 0);
  g_assert_cmpfloat (anim_remap (15, 10, 20, 100, 0), ==, 50);
}

static void
test_quantize (void)
{
  g_assert_cmpfloat (anim_quantize (7.4, 5), ==, 5);
  g_assert_cmpfloat (anim_quantize (-7.5, 5), ==, -10);
  g_assert_cmpfloat (anim_quantize (0.31, 0.1), ==, 0.3);
  g_assert_cmpfloat (anim_quantize (1.4, 0.75), ==, 1.5);
  g_assert_cmpfloat (anim_quantize (1.4, 0), ==, 1.4);
  g_assert_cmpfloat (anim_quantize (1.4, NAN), ==, 1.4);
}

static void
test_random (void)
{
  g_assert_cmpfloat (anim_random_float (ROLL (0.25), 10, 2), ==, 4);
  g_assert_cmpfloat (anim_random_float (ROLL (0.25), 2, 10), ==, 4);
}

static void
test_weighted (void)
{
  const double weights[] = { 0, -5, NAN, INFINITY, 1, 3, 0 };
  const double huge[] = { G_MAXDOUBLE, G_MAXDOUBLE };

  g_assert_cmpint (anim_choose_weighted (ROLL (0), weights, 7), ==, 4);
  g_assert_cmpint (anim_choose_weighted (ROLL (0.24), weights, 7), ==, 4);
  g_assert_cmpint (anim_choose_weighted (ROLL (0.26), weights, 7), ==, 5);
  g_assert_cmpint (anim_choose_weighted (ROLL (ALMOST_ONE), weights, 7), ==, 5);
  g_assert_cmpint (anim_choose_weighted (ROLL (0.5), weights, 4), ==, -1);
  g_assert_cmpint (anim_choose_weighted (ROLL (0.5), NULL, 0), ==, -1);
  g_assert_cmpint (anim_choose_weighted (ROLL (0.4), huge, 2), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scalar/ranges", test_ranges);
  g_test_add_func ("/scalar/quantize", test_quantize);
  g_test_add_func ("/scalar/random", test_random);
  g_test_add_func ("/scalar/weighted", test_weighted);
  return g_test_run ();
}
