/* A unit's sequence on the command line. */

#include "support/mods.h"
#include "support/run-cli.h"

#define ART                                                                               \
  "[DOG]\nSequence=DogSequence\n[DogSequence]\nReady=0,3,1\nWalk=8,2,2\nIdle1=24,3,0,S\n" \
  "Die1=0,0,0\nStruggle=0,2,0\nCrawl=14,2,2\n"

/* It has 28 frames and their shadows. */
static Scratch *
make_mod (void)
{
  Scratch *scratch = scratch_new ();

  scratch_write (scratch, "mod/artmd.ini", ART, -1);
  mod_write (scratch, "mod/dog.shp", shp_new_plain (56, "gg/gg"));
  mod_write (scratch, "mod/unittem.pal", pal_new_jasc ());
  return scratch;
}

/* Each line of a trace as "DURATION:FRAME". */
static void
assert_trace (Scratch *scratch, const char *arguments, const char *expected)
{
  g_autofree char *command = g_strconcat ("trace --limit 3 ", arguments, NULL);
  g_auto (GStrv) lines = g_strsplit (run_cli (scratch, 0, command).out, "\n", -1);
  g_autoptr (GString) shown = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++)
    if (g_ascii_isdigit (**line))
      {
        g_auto (GStrv) columns = g_strsplit (*line, "\t", -1);

        g_string_append_printf (shown, "%s%s:%s", shown->len > 0 ? " " : "", columns[1],
                                columns[3]);
      }
  g_assert_cmpstr (shown->str, ==, expected);
}

static void
test_trace (void)
{
  g_autoptr (Scratch) scratch = make_mod ();

  assert_trace (scratch, "mod DOG/Walk", "200:8 200:9 200:8");
  assert_trace (scratch, "mod DOG/Walk --input 0:face=-1,0", "200:12 200:13 200:12");
  assert_trace (scratch, "mod DOG/Walk --input 200:face=1,-1", "200:8 200:23 200:22");
  assert_trace (scratch, "mod DOG/Idle1 --input 0:face=1,0 --game-speed 0",
                "333.333:24 333.333:25 333.333:26");
  assert_trace (scratch, "mod DOG/Idle1 --rules tiberian-sun", "66.667:24 66.667:25 66.667:26");
  assert_trace (scratch, "mod DOG/Struggle --rules tiberian-sun", "200:0 200:1 200:0");
  assert_trace (scratch, "mod DOG/Struggle", "");
  assert_trace (scratch, "mod DOG/Die1", "");
  g_assert_nonnull (
      strstr (run_cli (scratch, 0, "trace mod DOG/Ready --at 9000 --input 0:face=0,1").out,
              "DOG/Ready\t4\t"));

  run_cli (scratch, 0, "import mod --output p.animproj");
  assert_trace (scratch, "p.animproj DOG/Walk --input 0:face=0,1", "200:16 200:17 200:16");
}

static void
test_set_and_check (void)
{
  g_autoptr (Scratch) scratch = make_mod ();

  g_assert_nonnull (
      strstr (run_cli (scratch, 0, "check mod").err,
              "artmd.ini:9: warning: DOG/Crawl: It reaches frame 29, but the image’s last is 27"));
  run_cli (scratch, 1, "set mod DOG/Crawl Rate=300");
  run_cli (scratch, 1, "set mod DOG/Crawl Image=CAT");
  run_cli (scratch, 1, "set mod DOG Count=3");
  run_cli (scratch, 1, "set mod 'D*' Start=3");
  g_assert_cmpstr (scratch_read (scratch, "mod/artmd.ini"), ==, ART);

  run_cli (scratch, 0, "set mod 'DOG/Cr*' Start=12");
  g_assert_true (g_str_has_suffix (scratch_read (scratch, "mod/artmd.ini"), "\nCrawl=12,2,2\n"));
  g_assert_null (strstr (run_cli (scratch, 0, "check mod").err, "warning"));
}

static void
test_export (void)
{
  g_autoptr (Scratch) scratch = make_mod ();

  run_cli (scratch, 0, "export mod --animation DOG/Walk --format gif --output gif");
  g_assert_cmpstr (scratch_list (scratch, "gif"), ==,
                   RECORD " DOG_Walk_e.gif DOG_Walk_n.gif DOG_Walk_ne.gif DOG_Walk_nw.gif "
                          "DOG_Walk_s.gif DOG_Walk_se.gif DOG_Walk_sw.gif DOG_Walk_w.gif");
  run_cli (scratch, 1, "export mod --animation DOG/Die1 --format gif --output gif");
  run_cli (scratch, 0, "export mod --format json --output json");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/infantry/trace", test_trace);
  g_test_add_func ("/infantry/set-and-check", test_set_and_check);
  g_test_add_func ("/infantry/export", test_export);
  return g_test_run ();
}
