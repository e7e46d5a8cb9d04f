#include "support/project-text.h"
#include "support/run-cli.h"

static const char project[] = PROJECT_TEXT_START
    "[Sprite s]\nFile=s.png\nGrid=8x8\n"
    "[Animation roll]\nSprite=s\nFrames=4;5;6;7\nFps=10\nLoopStart=1\nLoopEnd=3\nNext=end\n"
    "[Animation end]\nSprite=s\nFrames=0;1\nMode=oneshot\nEvents=1:land=a%09b\n"
    "[Animation gauge]\nSprite=s\nMode=parameterized\nNext=end\n"
    "[Animation idle]\nSprite=s\nEnd=4\nFps=20\n"
    "[Animation a%09b]\nSprite=s\nShadow=yes\n"
    "[Animation leads to error]\nSprite=s\nNext=error\n"
    "[Animation error]\nSprite=s\nFps=0\n";

static Scratch *
make_project (void)
{
  Scratch *scratch = scratch_new ();

  scratch_write_sheet (scratch, "s.png", 8);
  scratch_write (scratch, "p.animproj", project, -1);
  return scratch;
}

/* Compares the first four columns, with spaces for tabs and bars for line ends. */
static void
assert_trace (const char *arguments, const char *expected)
{
  g_autoptr (Scratch) scratch = make_project ();
  g_autofree char *line = g_strconcat ("trace p.animproj ", arguments, NULL);
  CliOutput output = run_cli (scratch, 0, line);
  g_autoptr (GRegex) rest =
      g_regex_new ("^# start.*\n|^((?:[^\t\n]*\t){3}[^\t\n]*).*", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *shown = g_regex_replace (rest, output.out, -1, 0, "\\1", 0, NULL);

  g_assert_cmpstr (g_strdelimit (g_strdelimit (shown, "\t", ' '), "\n", '|'), ==, expected);
  g_assert_cmpstr (output.err, ==, "");
}

static void
test_limit (void)
{
  g_autoptr (Scratch) scratch = make_project ();

  assert_trace ("roll --limit 4",
                "0 100 roll 4|100 100 roll 5|200 100 roll 6|300 100 roll 5|# continues|");
  assert_trace ("end --limit 2", "0 83.333 end 0|83.333 83.333 end 1|# end|");
  assert_trace ("end --limit 1", "0 83.333 end 0|# continues|");
  g_assert_true (g_str_has_suffix (run_cli (scratch, 0, "trace p.animproj idle").out,
                                   "\n49950\t50\tidle\t3\t3\t250\tloop\n# continues\n"));
}

static void
test_release (void)
{
  assert_trace ("roll --release 300", "0 100 roll 4|100 100 roll 5|200 100 roll 6|300 100 roll 5|"
                                      "400 100 roll 6|500 100 roll 7|600 83.333 end 0|"
                                      "683.333 83.333 end 1|# end|");
  assert_trace ("roll --release 299.999 --at 300", "300 100 roll 7|");
  assert_trace ("gauge --release 40 --limit 2", "0 40 gauge 0|40 83.333 end 0|# continues|");
  assert_trace ("gauge --release 0 --limit 1", "0 83.333 end 0|# continues|");
}

static void
test_at (void)
{
  assert_trace ("idle --at 1075", "1050 50 idle 1|");
  assert_trace ("idle --at 50", "50 50 idle 1|");
  assert_trace ("idle --at -1", "-50 50 idle 3|");
  assert_trace ("idle --at 1e10", "10000000000 50 idle 0|");
  assert_trace ("end --at 9999", "83.333 83.333 end 1|");
  assert_trace ("'a\tb' --at 170", "166.667 83.333 a\\tb 2|");
}

static void
test_parameter (void)
{
  assert_trace ("gauge", "0 inf gauge 0|# continues|");
  assert_trace ("gauge --param 0.5", "0 inf gauge 4|# continues|");
  assert_trace ("gauge --param 7 --at 5", "0 inf gauge 7|");
  assert_trace ("gauge --param nan --at 5", "0 inf gauge 0|");
}

static void
test_extras (void)
{
  g_autoptr (Scratch) scratch = make_project ();

  assert_trace ("end --events",
                "0 83.333 end 0|83.333 83.333 end 1|# event 83.333 land a\\tb|# end|");
  g_assert_cmpstr (run_cli (scratch, 0, "trace p.animproj 'a\tb' --at 0").out, ==,
                   "0\t83.333\ta\\tb\t0\t0\t1\tloop\t4\n");
  g_assert_cmpstr (run_cli (scratch, 0, "trace s.png s --grid 8x8 --at 600").out, ==,
                   "583.333\t83.333\ts\t7\t7\t1\tloop\n");
}

static void
test_failures (void)
{
  g_autoptr (Scratch) scratch = make_project ();
  CliOutput output = run_cli (scratch, 1, "trace p.animproj 'leads to error'");

  g_assert_cmpstr (output.out, ==, "");
  g_assert_nonnull (strstr (output.err, "p.animproj:34: error: error: "));
  g_assert_cmpstr (run_cli (scratch, 1, "trace p.animproj walk").err, ==,
                   "p.animproj: error: There is no [Animation walk]\n");
  run_cli (scratch, 2, "trace p.animproj idle --at 1,5");
  run_cli (scratch, 2, "trace p.animproj idle --limit -1");
  run_cli (scratch, 2, "trace p.animproj idle --param half");
  run_cli (scratch, 2, "trace p.animproj idle --release soon");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/limit", test_limit);
  g_test_add_func ("/trace/release", test_release);
  g_test_add_func ("/trace/at", test_at);
  g_test_add_func ("/trace/parameter", test_parameter);
  g_test_add_func ("/trace/extras", test_extras);
  g_test_add_func ("/trace/failures", test_failures);
  return g_test_run ();
}
