#include <string.h>

#include "support/run-cli.h"

static Scratch *
make_project (void)
{
  Scratch *scratch = scratch_new ();

  scratch_write_sheet (scratch, "s.png", 4);
  scratch_write (scratch, "p.animproj",
                 "[Project]\nVersion=1\n[Sprite s]\nFile=s.png\nGrid=8x8\n"
                 "[Animation a]\nSprite=s\nFps=20\nDirection=pingpong\n"
                 "Events=1:step=left;3:b;3:a=x%09y%0A\n"
                 "[Animation left]\nMirror=a\n"
                 "[Animation draw]\nSprite=s\nFps=20\nMode=oneshot\nNext=aim\n"
                 "[Animation aim]\nSprite=s\nMode=parameterized\nNext=hold\nEvents=0:low;2:high\n"
                 "[Animation hold]\nSprite=s\nMode=parameterized\nEvents=0:held\n"
                 "[Animation again]\nSprite=s\nMode=parameterized\nNext=again\nEvents=0:on\n"
                 "[Animation sweep]\nSprite=s\nMode=parameterized\nEvents=0:low;1:high\n"
                 "Tweens=parameter 0 to 1 over 12t\n"
                 "[Animation slow]\nSprite=s\nMode=parameterized\nEvents=0:low\n"
                 "Tweens=parameter 0 to 0.1 over 70000t\n",
                 -1);
  return scratch;
}

static void
assert_events (const char *arguments, const char *expected)
{
  g_autoptr (Scratch) scratch = make_project ();
  g_auto (GStrv) lines = g_strsplit (run_cli (scratch, 0, arguments).out, "\n", -1);
  g_autoptr (GString) events = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "# event\t"))
      g_string_append_printf (events, "%s|", *line + strlen ("# event\t"));
  g_assert_cmpstr (events->str, ==, expected);
}

static void
test_each_showing (void)
{
  assert_events ("trace p.animproj left --events --limit 8",
                 "50\tstep\tleft|150\tb\t|150\ta\tx\\ty\\n|250\tstep\tleft|350\tstep\tleft|");
}

/* A game reaches the moment first, which fires the cel's events, and only then releases. */
static void
test_released_as_it_starts (void)
{
  assert_events ("trace p.animproj aim --events --release 0", "0\tlow\t|0\theld\t|");
  assert_events ("trace p.animproj aim --events --release 0 --release 0", "0\tlow\t|0\theld\t|");
  assert_events ("trace p.animproj aim --events --release 0 --param 0.5", "0\thigh\t|");
  assert_events ("trace p.animproj hold --events --release 0 --release 0", "0\theld\t|");
  assert_events ("trace p.animproj draw --events --release 200", "200\tlow\t|200\theld\t|");
  assert_events ("trace p.animproj draw --events --release 201", "200\tlow\t|201\theld\t|");
  assert_events ("trace p.animproj draw --events --release 200 --limit 4", "");
  assert_events ("trace p.animproj sweep --events --release 50", "0\tlow\t|50\thigh\t|");
  assert_events ("trace p.animproj aim --release 0", "");
}

static void
test_once_a_showing (void)
{
  assert_events ("trace p.animproj again --events --release 0", "0\ton\t|");
  assert_events ("trace p.animproj again --events --release 5", "0\ton\t|5\ton\t|");
  assert_events ("trace p.animproj slow --events", "0\tlow\t|");
}

static void
test_only_when_asked (void)
{
  assert_events ("trace p.animproj a --limit 8", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace-events/each-showing", test_each_showing);
  g_test_add_func ("/trace-events/released-as-it-starts", test_released_as_it_starts);
  g_test_add_func ("/trace-events/once-a-showing", test_once_a_showing);
  g_test_add_func ("/trace-events/only-when-asked", test_only_when_asked);
  return g_test_run ();
}
