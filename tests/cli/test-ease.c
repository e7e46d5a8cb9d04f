#include <string.h>

#include "support/run-cli.h"

static void
test_samples (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  g_assert_cmpstr (run_cli (scratch, 0, "ease inQuad --samples 5").out, ==,
                   "0\t0\n0.25\t0.0625\n0.5\t0.25\n0.75\t0.5625\n1\t1\n");
  g_assert_cmpstr (run_cli (scratch, 0, "ease 'steps(2, start)' --css").out, ==,
                   "steps(2,jump-start)\n");
  g_assert_nonnull (strstr (run_cli (scratch, 0, "ease linear").out, "\n0.05\t0.05\n"));
}

static void
test_refusals (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  g_assert_nonnull (strstr (run_cli (scratch, 1, "ease 'cubic-bezier(2,0,0,1)'").err, "0 and 1"));
  g_assert_nonnull (strstr (run_cli (scratch, 1, "ease wobble").err, "is not an easing"));
  g_assert_nonnull (strstr (run_cli (scratch, 1, "ease 'curve(hop)'").err, "no curve called"));
  g_assert_cmpstr (run_cli (scratch, 2, "ease linear --samples 1").out, ==, "");
}

/* (t/12)² passes ½ at 8.5 ticks, so the second cel comes up at tick 9. */
static void
test_project (void)
{
  static const char project[] = "[Project]\nVersion=1\n\n[Sprite s]\nFile=s.png\nGrid=8x8\n\n"
                                "[Animation a]\nSprite=s\nMode=parameterized\n"
                                "Tweens=parameter 0 to 1 over 12t curve(slow)\n\n"
                                "[Curve slow]\nEasing=inQuad\n";
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write_sheet (scratch, "s.png", 2);
  scratch_write (scratch, "p.animproj", project, -1);
  g_assert_cmpstr (run_cli (scratch, 0, "ease 'curve(slow)' --project p.animproj --samples 3").out,
                   ==, "0\t0\n0.5\t0.25\n1\t1\n");
  g_assert_nonnull (strstr (run_cli (scratch, 0, "trace p.animproj a").out, "\n150\tinf\ta\t1"));

  run_cli (scratch, 1, "set p.animproj a 'Tweens=x 0 to 1 over 2t steps(0)'");
  run_cli (scratch, 1, "set p.animproj a 'Tweens=x 0 to 1 over 2t curve(gone)'");
  g_assert_cmpstr (scratch_read (scratch, "p.animproj"), ==, project);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ease/samples", test_samples);
  g_test_add_func ("/ease/refusals", test_refusals);
  g_test_add_func ("/ease/project", test_project);
  return g_test_run ();
}
