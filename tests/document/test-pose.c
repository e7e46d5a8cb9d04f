#include "document/compile/anim-playthrough.h"
#include "support/marked.h"

#define TICK (ANIM_SECOND / 60)

static double
x_at (const AnimPlaythrough *playthrough, double ticks)
{
  return marked_get_pose (playthrough, (AnimTime) (ticks * (double) ANIM_SECOND / 60), 0).x;
}

/* Each pass takes ten ticks. */
static void
test_loops_release_and_next (void)
{
  g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (
      "[a]\nFrames=0;1\nNext=b\nTweens=x 0 to 64 over 64t\n"
      "[b]\nFrames=0;1\nMode=oneshot\nTweens=x 100 to 132 over 32t delay 2t");

  g_assert_cmpfloat (x_at (playthrough, 25.5), ==, 25.5);
  g_assert_cmpfloat (x_at (playthrough, 500), ==, 64);

  anim_playthrough_release (playthrough, 22 * TICK);
  g_assert_cmpfloat (x_at (playthrough, 29), ==, 29);
  g_assert_cmpfloat (x_at (playthrough, 30), ==, 0);
  g_assert_cmpfloat (x_at (playthrough, 33), ==, 101);
  g_assert_cmpfloat (x_at (playthrough, 500), ==, 108);
  g_assert_cmpfloat (x_at (playthrough, 3), ==, 3);
}

static void
test_mirror_and_snap (void)
{
  g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (
      "[left]\nMirror=a\n[a]\nSnap=yes\nTweens=position 0,0 to 5,-5 over 2t; scale 1 to 2,3 over "
      "2t; rotation 0 to 45 over 2t; opacity 1 to -3 over 2t");
  AnimPlayerPose pose = marked_get_pose (playthrough, TICK, 0.25);

  g_assert_cmpfloat (pose.x, ==, -3);
  g_assert_cmpfloat (pose.y, ==, -3);
  g_assert_cmpfloat (pose.scale_x, ==, 1.5);
  g_assert_cmpfloat (pose.scale_y, ==, 2);
  g_assert_cmpfloat (pose.rotation, ==, -22.5);
  g_assert_cmpfloat (pose.opacity, ==, 0);
  g_assert_cmpfloat (pose.parameter, ==, 0.25);
}

/* The colour is that of the tween that has the amount, which is held to 0..1. */
static void
test_tint (void)
{
  static const double expected[][4] = {
    { 0, 1, 1, 1 }, { 2, 1, 0.2, 0 }, { 4, 1, 0.2, 0 }, { 6, 1, 0.6, 0.5 },
    { 7, 0, 0, 1 }, { 8, 1, 1, 1 },   { 99, 1, 1, 1 },
  };
  g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (
      "[a]\nTweens=tint #f30 1.5 to -0.5 over 8t delay 2t; tint #00f 1 to 1 over 1t delay 7t");

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      AnimPlayerPose pose = marked_get_pose (playthrough, (AnimTime) expected[i][0] * TICK, 0);

      g_assert_cmpfloat_with_epsilon (pose.red, expected[i][1], 1e-12);
      g_assert_cmpfloat_with_epsilon (pose.green, expected[i][2], 1e-12);
      g_assert_cmpfloat_with_epsilon (pose.blue, expected[i][3], 1e-12);
    }
}

/* Lists showings as "frame:ticks", and checks each tick of each against the pose. */
static void
assert_showings (const AnimPlaythrough *playthrough, int count, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);
  AnimTime time = 0;

  for (int i = 0; i < count; i++)
    {
      AnimSample showing = anim_playthrough_find_cel (playthrough, time, 1);

      for (AnimTime t = time; t < time + MIN (showing.duration, 99 * TICK); t += TICK / 2)
        {
          double parameter = marked_get_pose (playthrough, t, 1).parameter;
          AnimSample again = anim_playthrough_find_cel (playthrough, t, 1);

          g_assert_cmpint (anim_playthrough_seek (playthrough, t, parameter).sample.frame, ==,
                           showing.frame);
          g_assert_cmpint (again.start, ==, time);
          g_assert_cmpint (again.duration, ==, showing.duration);
        }
      g_string_append_printf (found, "%d:%d ", showing.frame,
                              showing.duration < ANIM_FOREVER ? (int) (showing.duration / TICK)
                                                              : -1);
      time += showing.duration;
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_retimed (void)
{
  /* (t/20)² passes ¼, ½ and ¾ at 10, 14.1 and 17.3 ticks. */
  g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (
      "[a]\nFrames=0;1;2;3\nMode=parameterized\nNext=b\nTweens=parameter 0 to 1 over 20t inQuad "
      "delay 2t; x 0 to 1 over 1t repeat forever\n[b]\nFrames=7");
  g_autoptr (AnimPlaythrough) looping = marked_playthrough_new (
      "[a]\nFrames=0;1\nMode=parameterized\nTweens=parallel(parameter 0 to 1 over 4t) repeat 1");

  assert_showings (playthrough, 5, "3:2 0:10 1:5 2:3 3:-1 ");
  anim_playthrough_release (playthrough, 14 * TICK);
  assert_showings (playthrough, 4, "3:2 0:10 1:2 7:5 ");
  assert_showings (looping, 4, "0:2 1:2 0:2 1:-1 ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pose/loops-release-and-next", test_loops_release_and_next);
  g_test_add_func ("/pose/mirror-and-snap", test_mirror_and_snap);
  g_test_add_func ("/pose/tint", test_tint);
  g_test_add_func ("/pose/retimed", test_retimed);
  return g_test_run ();
}
