/* Holds, requests and random choices on the command line. A tick here is a millisecond. */

#include <string.h>

#include "support/run-cli.h"

#define MOVE(name, lines) "[Animation hero/" name "]\nSprite=s\nFps=200\n" lines "\n"
#define BLOW(name, lines) MOVE (name, "Mode=oneshot\n" lines)

#define assert_has(text, words) g_assert_cmpstr (strstr (text, words) ? (words) : (text), ==, words)

/* clang-format off */
static const char project[] =
    "[Project]\nVersion=2\nTickRate=1000\n[Sprite s]\nFile=s.png\nGrid=8x8\n[Character hero]\n"
    MOVE ("idle", "Frames=0;1\nEvents=1:breath")
    MOVE ("run", "Frames=2;3")
    MOVE ("nap", "Frames=0;1;2;3\nLoopStart=1\nLoopEnd=3")
    MOVE ("bored", "Frames=0\nLoopCount=1\nNextOneOf=1:hurt;3:bored")
    BLOW ("jab", "Frames=0;1;2;3\nNext=idle\nCancel jab=2-3:cross\nCancel run=3\nEvents=0:jab")
    BLOW ("cross", "Frames=4;5;6;7\nNext=idle")
    BLOW ("hurt", "Frames=4;5\nPriority=2")
    BLOW ("die", "Frames=6;7\nPriority=3");
/* clang-format on */

static Scratch *
make_hero (void)
{
  Scratch *scratch = scratch_new ();

  scratch_write_sheet (scratch, "s.png", 8);
  scratch_write (scratch, "p.animproj", project, -1);
  return scratch;
}

/* When each animation that is new on screen starts, and its name. */
static char *
list_starts (Scratch *scratch, const char *first, const char *calls)
{
  g_autoptr (GString) arguments = g_string_new (calls);
  g_auto (GStrv) lines = NULL;
  g_autofree char *shown = NULL;
  GString *starts = g_string_new (NULL);

  g_string_replace (arguments, ", ", " --input ", 0);
  g_string_prepend (g_string_prepend (arguments, " --limit 40 --input "), first);
  lines = g_strsplit (
      run_cli (scratch, 0, g_string_prepend (arguments, "trace p.animproj hero/")->str).out, "\n",
      -1);
  for (char **line = lines; **line != '\0'; line++)
    {
      g_auto (GStrv) columns = g_strsplit (*line, "\t", -1);

      if (**line == '#' || g_strcmp0 (columns[2], shown) == 0)
        continue;
      g_string_append_printf (starts, "%s%s %s", shown ? ", " : "", columns[0],
                              columns[2] + strlen ("hero/"));
      g_free (shown);
      shown = g_strdup (columns[2]);
    }
  return g_string_free (starts, FALSE);
}

static void
test_table (void)
{
  static const char *const cases[][2] = {
    { "0:hold=run, 7:hold=run, 10:request=cross", "0 run, 10 cross, 30 run" },
    { "0:request=jab, 6:request=jab", "0 jab, 10 cross, 30 idle" },
    { "0:request=jab, 3:request=jab", "0 jab, 20 idle" },
    { "0:request=jab, 2:hold=run", "0 jab, 15 run" },
    { "0:request=cross, 16:request=jab", "0 cross, 20 jab, 40 idle" },
    { "0:hold=run, 0:request=cross, 8:request=hurt", "0 cross, 8 hurt, 18 run" },
    { "0:hold=nap, 17:hold=run", "0 nap, 30 run" },
    { "0:hold=run, 4:request=die, 4:hold=die", "0 run, 4 die" },
    { "0:hold=run, 3:request=die, 6:play=hero/jab", "0 run, 3 die, 6 jab, 26 idle" },
  };
  g_autoptr (Scratch) scratch = make_hero ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *starts = list_starts (scratch, "idle", cases[i][0]);

      g_assert_cmpstr (starts, ==, cases[i][1]);
    }
  assert_has (run_cli (scratch, 1, "trace p.animproj hero/idle --input 0:hold=fly").err,
              "[Animation fly]");
}

static void
test_last_cel_and_events (void)
{
  g_autoptr (Scratch) scratch = make_hero ();

  assert_has (run_cli (scratch, 0, "trace p.animproj hero/die --input 50:request=hurt").out,
              "5\t45\thero/die\t7\t1\t1\tonce\n50\t5\thero/hurt\t4\t0\t1\tonce\n55\t5\thero/"
              "hurt\t5\t1\t1\tonce\n# end\n");

  /* The game reached the second cel before it made the call. The jab never met an advance. */
  assert_has (
      run_cli (scratch, 0,
               "trace p.animproj hero/idle --events --input 5:request=jab --input 5:request=die")
          .out,
      "loop\n# event\t5\tbreath\t\n5\t5\thero/die\t6\t0\t1\tonce\n10\t");
}

static void
test_seed (void)
{
  g_autoptr (Scratch) scratch = make_hero ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (int seed = 1; seed <= 6; seed++)
    {
      g_autofree char *option = g_strdup_printf ("trace p.animproj hero/bored --seed %d", seed);
      g_autofree char *call =
          g_strdup_printf ("trace p.animproj hero/bored --input 0:seed=%d", seed);
      const char *out = run_cli (scratch, 0, option).out;

      g_assert_cmpstr (run_cli (scratch, 0, call).out, ==, out);
      g_hash_table_add (seen, (gpointer) out);
    }
  g_assert_cmpuint (g_hash_table_size (seen), >, 1);
}

static void
test_take (void)
{
  g_autoptr (Scratch) scratch = make_hero ();

  run_cli (scratch, 0, "set p.animproj 'hero/*' Fps=10");
  run_cli (
      scratch, 0,
      "export p.animproj -f apng -o out --animation hero/idle --length 900ms --save-target take "
      "--input 130:request=jab --input 370:request=jab --input 400:hold=run");
  assert_has (scratch_read (scratch, "p.animproj"),
              "Input=130:request=jab;370:request=jab;400:hold=run;\nLength=900ms\n");
  run_cli (scratch, 0, "export p.animproj --check");

  /* Two cels of idle, three of the jab, the cross, and two of the run. */
  run_cli (scratch, 0, "import out/hero_idle.apng -o back.animproj");
  assert_has (scratch_read (scratch, "back.animproj"),
              "Durations=100ms;30ms;100ms;100ms;40ms;100ms;100ms;100ms;100ms;100ms;30ms;");

  assert_has (run_cli (scratch, 1, "export p.animproj -f gif -o out --input 0:hold=run").err,
              "to start from");
  assert_has (run_cli (scratch, 2, "export p.animproj -f gif -o out --input run").err, "MS:CALL");
}

static void
test_info_and_losses (void)
{
  g_autoptr (Scratch) scratch = make_hero ();
  const char *said = run_cli (scratch, 0, "export p.animproj -f css -o out").err;

  assert_has (run_cli (scratch, 0, "info p.animproj").out,
              "\nControl\thero/jab\tCancel jab=2-3:cross\tCancel run=3\n");
  assert_has (said, "Cancel windows are left out: “hero/jab”\n");
  assert_has (said, "Priorities and buffers are left out: “hero/hurt”, “hero/die”\n");
  assert_has (said, "stands in for Next: “hero/bored”\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/control/table", test_table);
  g_test_add_func ("/control/last-cel-and-events", test_last_cel_and_events);
  g_test_add_func ("/control/seed", test_seed);
  g_test_add_func ("/control/take", test_take);
  g_test_add_func ("/control/info-and-losses", test_info_and_losses);
  return g_test_run ();
}
