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
                 "[Animation left]\nMirror=a\n",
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
  g_test_add_func ("/trace-events/only-when-asked", test_only_when_asked);
  return g_test_run ();
}
