/* Characters, facings and skins on the command line. */

#include <string.h>

#include "support/run-cli.h"

#define HEADER "# start\tduration\tanimation\tframe\tcel\tpass\tphase\tshadow"

static Scratch *
make_cast (void)
{
  static const char *const steps[] = {
    "import body.png --grid 8x8 -o p.animproj",
    "import orc.png --grid 8x8 -o p.animproj",
    "set p.animproj '[Character hero]'",
    "set p.animproj '[Character hero]' Mirrored=true",
    "set p.animproj '[Animation hero/idle]' Sprite=body Frames=4",
    "set p.animproj '[Animation hero/walk]' Sprite=body 'Frames=0;1' Facing=S Events=0:step",
    "set p.animproj '[Facing E hero/walk]' 'Frames=2;3'",
    "set p.animproj '[Skin hero/orc]' 'Sprite body=orc'",
    "set p.animproj hero/walk LoopCount=1 Next=idle",
    "set p.animproj 'hero/*' Fps=10",
  };
  Scratch *scratch = scratch_new ();

  scratch_write_sheet (scratch, "body.png", 6);
  scratch_write_sheet (scratch, "orc.png", 6);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    run_cli (scratch, 0, steps[i]);
  return scratch;
}

static void
assert_has (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("There is no\n%s\nin\n%s", part, text);
}

static void
test_trace (void)
{
  g_autoptr (Scratch) scratch = make_cast ();

  g_assert_cmpstr (
      run_cli (scratch, 0,
               "trace p.animproj hero/walk --events --limit 4 --input 200:take_off=orc "
               "--input 40:face=-1,0 --input 70:face=W --input 100:wear=orc")
          .out,
      ==,
      HEADER "\tfacing\tskins\n"
             "0\t40\thero/walk\t0\t0\t1\tonce\t\tS\t\n"
             "# event\t0\tstep\t\n"
             "40\t60\thero/walk\t2\t0\t1\tonce\t\tW\t\n"
             "100\t100\thero/walk\t3\t1\t1\tonce\t\tW\thero/orc\n"
             "200\t100\thero/idle\t4\t0\t1\tloop\t\t\t\n# continues\n");
  g_assert_cmpstr (
      run_cli (scratch, 0, "trace p.animproj hero/walk --at 0 --input 0:face=W --input 0:face=1,0")
          .out,
      ==, "0\t100\thero/walk\t2\t0\t1\tonce\t\tE\t\n");

  run_cli (scratch, 0, "set p.animproj body Mode=parameterized");
  g_assert_cmpstr (
      run_cli (scratch, 0, "trace p.animproj body --input 30:parameter=1 --input 50:release").out,
      ==, HEADER "\n0\t30\tbody\t0\t0\t1\tonce\n30\t20\tbody\t5\t5\t1\tonce\n# end\n");

  assert_has (run_cli (scratch, 1, "trace p.animproj body --input 0:wear=orc").err, "[Skin orc]");
  assert_has (run_cli (scratch, 2, "trace p.animproj body --input 0:jump").err, "face=X,Y");
  assert_has (run_cli (scratch, 2, "trace p.animproj body --input release").err, "MS:CALL");
}

static void
test_info (void)
{
  g_autoptr (Scratch) scratch = make_cast ();
  const char *text = run_cli (scratch, 0, "info p.animproj").out;

  assert_has (text, "Character\thero\n");
  assert_has (text, "Animation\thero/walk\t2 cels\tbody\tloop\thero/idle\n"
                    "Facing\tS hero/walk\tbody\nFacing\tE hero/walk\tbody\n"
                    "Facing\tW hero/walk\tbody\tflipped\n");
  assert_has (text, "Skin\thero/orc\tlayer 0\tbody=orc\n");
  assert_has (run_cli (scratch, 0, "info p.animproj --json").out, "\"body\" : \"orc\"");
}

static void
test_set (void)
{
  g_autoptr (Scratch) scratch = make_cast ();
  const char *before = scratch_read (scratch, "p.animproj");

  assert_has (run_cli (scratch, 1, "set p.animproj '[Facing N hero/walk]' Frames=1").err,
              "needs one for each of the 2 cels");
  assert_has (run_cli (scratch, 1, "set p.animproj 'elf/*' Fps=1").err, "Nothing matches");
  assert_has (run_cli (scratch, 1, "set p.animproj '[Facing N run]' Frames=1").err, "run");
  assert_has (run_cli (scratch, 1, "set p.animproj '[Skin hat]' 'Sprite body=hat'").err, "“hat”");
  assert_has (run_cli (scratch, 1, "set p.animproj '[Sprite body]' Grid=1x1").err, "header");
  g_assert_cmpstr (scratch_read (scratch, "p.animproj"), ==, before);

  run_cli (scratch, 0, "set p.animproj hero/walk 'Frames=1;0;1;2'");
  assert_has (scratch_read (scratch, "p.animproj"), "\nFrames=3;2;3;4;\n");
  run_cli (scratch, 0, "set p.animproj hero/walk Frames=0");
  assert_has (scratch_read (scratch, "p.animproj"), "\nFrames=2;\n");
  assert_has (run_cli (scratch, 0, "set p.animproj '[Character hreo]' Facing=S").err,
              "[Character hreo] is a new group");
  assert_has (run_cli (scratch, 1, "export p.animproj -f gif --skin orc -o out").err, "“hero/orc”");

  run_cli (scratch, 0, "set p.animproj '[Facing E hero/*]' Frames=");
  g_assert_null (strstr (scratch_read (scratch, "p.animproj"), "[Facing"));

  scratch_write (scratch, "q.animproj",
                 "[Project]\nVersion=2\n[Sprite s]\nFile=body.png\n"
                 "[Animation a*]\nSprite=s\n[Animation ab]\nSprite=s\n",
                 -1);
  run_cli (scratch, 0, "set q.animproj 'a*' Fps=5");
  assert_has (run_cli (scratch, 0, "trace q.animproj 'a*' --at 0").out, "0\t200\t");
  assert_has (run_cli (scratch, 0, "trace q.animproj ab --at 0").out, "0\t83.333\t");
}

/* The other project has no character, and its "hero/run" must not join this one's. */
static void
test_import_project (void)
{
  g_autoptr (Scratch) scratch = make_cast ();
  const char *notes;

  scratch_write (scratch, "q.animproj",
                 "[Project]\nVersion=2\n[Sprite s]\nFile=body.png\nGrid=8x8\n"
                 "[Animation hero/run]\nSprite=s\nFrames=0\nFps=10\nMode=oneshot\nNext=idle\n"
                 "[Animation idle]\nSprite=s\nFrames=5\n[Facing W hero/rnu]\n[X-Game]\nLives=3\n",
                 -1);
  assert_has (run_cli (scratch, 1, "check q.animproj").err, "[Facing W hero/rnu]: ");
  notes = run_cli (scratch, 0, "import q.animproj -o p.animproj").err;
  assert_has (notes, "[Facing W hero/rnu] is left behind");
  assert_has (notes, "[X-Game] is left behind");
  g_assert_null (strstr (notes, "Lives"));
  assert_has (run_cli (scratch, 0, "trace p.animproj hero_run --at 100").out, "\tidle\t5\t");

  /* Nor may a character that comes take in what was there. */
  run_cli (scratch, 0, "import p.animproj -o q.animproj");
  assert_has (scratch_read (scratch, "q.animproj"), "[Character hero 2]");
}

static void
write_tagged (Scratch *scratch, const char *name, int first)
{
  g_autoptr (GString) text = g_string_new ("{\"frames\":[");

  for (int i = 0; i < 6; i++)
    g_string_append_printf (
        text,
        "%s{\"filename\":\"f%d\",\"frame\":{\"x\":%d,\"y\":0,\"w\":8,\"h\":8},\"duration\":100}",
        i > 0 ? "," : "", i, (i + 6 - first) % 6 * 8);
  g_string_append_printf (text,
                          "],\"meta\":{\"image\":\"body.png\",\"frameTags\":["
                          "{\"name\":\"walk_up\",\"from\":%d,\"to\":%d},"
                          "{\"name\":\"walk_down\",\"from\":%d,\"to\":%d}%s]}}",
                          first, first + 1, first + 2, first + 3,
                          first == 2 ? ",{\"name\":\"nod\",\"from\":0,\"to\":1}" : "");
  scratch_write (scratch, name, text->str, -1);
}

static void
test_import (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write_sheet (scratch, "body.png", 6);
  write_tagged (scratch, "elf.json", 0);
  write_tagged (scratch, "orc.json", 0);
  run_cli (scratch, 0, "import elf.json orc.json --characters -o p.animproj");

  /* The artist moves every drawing along, and the project is read and saved again each time. */
  for (int first = 0; first <= 2; first++)
    {
      g_autofree char *north = g_strdup_printf ("0\t100\telf/walk\t%d\t", first);

      write_tagged (scratch, "elf.json", first);
      run_cli (scratch, 0, "set p.animproj orc/walk Events=0:step");
      assert_has (run_cli (scratch, 0, "info p.animproj").out,
                  "Character\telf\nCharacter\torc\n"
                  "Animation\telf/walk\t2 cels\telf\tloop\n"
                  "Facing\tS elf/walk\telf\nFacing\tN elf/walk\telf\nAnimation\torc/walk\t");
      g_assert_null (strstr (run_cli (scratch, 0, "info p.animproj").out, "walk_"));
      assert_has (run_cli (scratch, 0, "trace p.animproj elf/walk --input 0:face=N --at 0").out,
                  north);
    }
  run_cli (scratch, 0, "trace p.animproj elf/nod --at 0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cast/trace", test_trace);
  g_test_add_func ("/cast/info", test_info);
  g_test_add_func ("/cast/set", test_set);
  g_test_add_func ("/cast/import", test_import);
  g_test_add_func ("/cast/import-project", test_import_project);
  return g_test_run ();
}
