#include <json-glib/json-glib.h>

#include "support/project-text.h"
#include "support/run-cli.h"

#define SPRITE PROJECT_TEXT_START "\n[Sprite s]\nFile=s.png\nGrid=8x8\n"

static Scratch *
make_project (const char *text)
{
  Scratch *scratch = scratch_new ();

  scratch_write_sheet (scratch, "s.png", 4);
  scratch_write (scratch, "p.animproj", text, -1);
  return scratch;
}

#define assert_matches(text, pattern)              \
  G_STMT_START                                     \
  {                                                \
    const char *actual = (text);                   \
                                                   \
    if (!g_pattern_match_simple (pattern, actual)) \
      g_assert_cmpstr (actual, ==, pattern);       \
  }                                                \
  G_STMT_END

/* Compares what a JSONPath finds in @text, as a compact list. */
static void
assert_json (const char *text, const char *path, const char *expected)
{
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  g_autoptr (JsonNode) found = json_path_query (path, root, NULL);
  g_autofree char *compact = json_to_string (found, FALSE);

  g_assert_cmpstr (g_strdelimit (compact, "\"", '\''), ==, expected);
}

static void
test_usage (void)
{
  static const char *const wrong[] = {
    "",
    "paint",
    "info",
    "info s.png s.png",
    "info s.png --fast",
    "info s.png --grid 8",
    "info s.png --margin -1",
    "info s.png --rules chess",
    "import s.png",
    "set p.animproj a",
    "set p.animproj a Fps",
    "export s.png --format json",
    "export s.png --output out",
    "export s.png --format bmp --output out",
    "export s.png --format aseprite --output out",
  };
  g_autoptr (Scratch) scratch = make_project (SPRITE);

  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      CliOutput output = run_cli (scratch, 2, wrong[i]);

      g_assert_cmpstr (output.out, ==, "");
      assert_matches (output.err, "animeditor-cli: error: *--help*");
    }
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "p.animproj s.png");

  assert_matches (run_cli (scratch, 0, "--help").out, "*check*export*import*info*set*trace*");
  assert_matches (run_cli (scratch, 0, "trace --help").out, "*FILE ANIMATION*--grid*--release*");
  assert_matches (run_cli (scratch, 0, "--version").out, "animeditor-cli ?.*");
  assert_matches (run_cli (scratch, 0, "formats").out, "*json\twrite\t*png\tread\t*");
}

static void
test_import (void)
{
  g_autoptr (Scratch) scratch = make_project (SPRITE);
  const char *before, *info;

  scratch_write_sheet (scratch, "走る é/hero.png", 6);
  run_cli (scratch, 0, "import '走る é/hero.png' --grid 8x8 --output new/n.animproj");
  assert_matches (scratch_read (scratch, "new/n.animproj"), PROJECT_TEXT_START
                  "\n[Sprite hero]\nFile=../走る é/hero.png\nGrid=8x8\nHashes=*\n"
                  "\n[Animation hero]\nDrawings=*\nSprite=hero\n");

  run_cli (scratch, 0, "import s.png s.png --grid 6x6 --margin 1 --spacing 2 -o new/n.animproj");
  info = run_cli (scratch, 0, "info new/n.animproj --json").out;
  assert_json (info, "$.sprites[*].name", "['hero','s','s 2']");
  assert_json (info, "$.sprites[*].frames", "[6,4,4]");
  assert_json (info, "$.sprites[*].width", "[8,6,6]");
  assert_json (info, "$.animations[*].sprite", "['hero','s','s 2']");

  before = scratch_read (scratch, "new/n.animproj");
  assert_matches (run_cli (scratch, 1, "import s.png absent.png -o new/n.animproj").err,
                  "absent.png: error: There is no such file*");
  assert_matches (run_cli (scratch, 1, "import s.png --grid 99x99 -o new/n.animproj").err,
                  "s.png: error: *No 99×99 cell fits*");
  g_assert_cmpstr (scratch_read (scratch, "new/n.animproj"), ==, before);
  assert_matches (run_cli (scratch, 1, "import s.png -o s.png").err,
                  "s.png: error: *never written*");
}

static void
test_info (void)
{
  g_autoptr (Scratch) scratch = make_project (SPRITE "[Animation a]\nSprite=s\nNext=a\n");

  g_assert_cmpstr (run_cli (scratch, 0, "info p.animproj").out, ==,
                   "Sprite\ts\t4 frames of 8x8\nAnimation\ta\t4 cels\ts\tloop\ta\n");
  assert_json (run_cli (scratch, 0, "info s.png --json").out, "$.sprites[*].width", "[32]");
  assert_json (run_cli (scratch, 0, "info s.png --json --grid islands").out, "$.sprites[*].frames",
               "[4]");
  assert_matches (run_cli (scratch, 0, "info p.animproj --grid 4x4").err,
                  "p.animproj: warning: *keep their own slicing*");
}

static void
test_check (void)
{
  g_autoptr (Scratch) scratch = make_project (SPRITE "[Animation a]\nSprite=s\n");
  const char *report;

  g_assert_cmpstr (run_cli (scratch, 0, "check p.animproj").err, ==, "");

  scratch_write (scratch, "p.animproj",
                 SPRITE "[Sprite t]\nFile=t.png\n[Animation a]\nSprite=s\nNext=b\nLoopStrat=1\n",
                 -1);
  assert_matches (run_cli (scratch, 0, "check p.animproj").err,
                  "p.animproj:8: warning: t: *t.png*\np.animproj:11: warning: a: *\n"
                  "p.animproj:12: note: “LoopStrat” is not a key*\n");

  scratch_write (scratch, "p.animproj", SPRITE "[Animation a]\nSprite=t\nFps=0\nLoopCount=-2\n",
                 -1);
  report = run_cli (scratch, 1, "check p.animproj --json").out;
  assert_json (report, "$.problems[:3].line", "[8,9,10]");
  assert_json (report, "$.problems[:3].key", "['Sprite','Fps','LoopCount']");
  assert_json (report, "$.problems[:3].severity", "['error','error','error']");

  scratch_write (scratch, "p.animproj", SPRITE "[Animation a]\nFps=12,5\nStart=5 6\n", -1);
  assert_matches (run_cli (scratch, 1, "check p.animproj").err,
                  "p.animproj:8: error: Fps: *\np.animproj:9: error: Start: *\n");
  assert_json (run_cli (scratch, 1, "check p.animproj --json").out, "$.problems[*].line", "[8,9]");
  assert_json (run_cli (scratch, 1, "check absent --json").out, "$.problems[*].code",
               "['unreadable']");
}

static void
test_set (void)
{
  static const char *const refused[] = { "a Fps=0", "a Fps=12,5", "a Start=1 Speed=2",
                                         "a Sprite=", "b Fps=1" };
  g_autoptr (Scratch) scratch = make_project (SPRITE "; mine\n[Animation a]\nSprite=s\nFps=5\n");
  const char *before;

  run_cli (scratch, 0, "set p.animproj a loopcount=3 Fps= 'Box hit=0:1,2,3x4' Next=a");
  before = scratch_read (scratch, "p.animproj");
  assert_matches (
      before,
      "*\n# mine\n[Animation a]\nDrawings=*\nSprite=s\nLoopCount=3\nNext=a\nBox hit=0:1,2,3x4*");

  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autofree char *line = g_strconcat ("set p.animproj ", refused[i], NULL);

      assert_matches (run_cli (scratch, 1, line).err, "p.animproj*: error: *");
      g_assert_cmpstr (scratch_read (scratch, "p.animproj"), ==, before);
    }
  run_cli (scratch, 1, "set s.png s Fps=1");
  assert_matches (run_cli (scratch, 0, "set p.animproj a End=9").err,
                  "p.animproj:13: warning: a: *");
}

static void
test_export_frames (void)
{
  g_autoptr (Scratch) scratch = make_project (SPRITE "[Sprite ../CON]\nFile=s.png\n"
                                                     "[Sprite con]\nFile=s.png\n"
                                                     "[Sprite S]\nFile=s.png\n");
  g_autoptr (AnimImage) sheet = scratch_read_png (scratch, "s.png");
  g_autoptr (AnimImage) frame = NULL;

  run_cli (scratch, 0, "export p.animproj --format frames --output out");
  g_assert_cmpstr (scratch_list (scratch, "out"), ==, RECORD " S-2 _._CON _con s");
  g_assert_cmpstr (scratch_list (scratch, "out/s"), ==, "0000.png 0001.png 0002.png 0003.png");

  frame = scratch_read_png (scratch, "out/s/0002.png");
  g_assert_cmpint (frame->height, ==, 8);
  for (int y = 0; y < 8; y++)
    g_assert_cmpmem (anim_image_pixel (frame, 0, y), frame->width * 4,
                     anim_image_pixel (sheet, 16, y), 8 * 4);
}

static void
test_export_choice (void)
{
  g_autoptr (Scratch) scratch = make_project (SPRITE "[Sprite lost]\nFile=lost.png\n"
                                                     "[Animation a]\nSprite=s\n"
                                                     "[Animation b]\nMirror=a\nNext=c\n"
                                                     "[Animation c]\nSprite=s\n"
                                                     "[Animation d]\nSprite=lost\n");

  assert_matches (run_cli (scratch, 1, "export p.animproj -f json -o out").err,
                  "p.animproj:8: error: “lost” can’t be exported: *lost.png*");
  assert_matches (run_cli (scratch, 1, "export p.animproj").err, "*no saved targets*");
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "p.animproj s.png");

  run_cli (scratch, 0, "export p.animproj -f json -o out --animation b");
  assert_json (scratch_read (scratch, "out/p.json"), "$.animations[*].name", "['a','b','c']");
  assert_json (scratch_read (scratch, "out/p.json"), "$.sprites[*].name", "['s']");
}

static void
test_export_keeps_art (void)
{
  g_autoptr (Scratch) scratch = make_project (SPRITE "[Sprite t]\nFile=p-atlas.png\n");

  scratch_write_sheet (scratch, "p-atlas.png", 1);
  assert_matches (run_cli (scratch, 1, "export p.animproj -f json -o .").err,
                  "p.animproj: error: ./p-atlas.png: *never written over\n");
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "p-atlas.png p.animproj s.png");

  /* Here the art is a folder, whose pictures the project does not name. */
  scratch_write_sheet (scratch, "run/0000.png", 1);
  scratch_write_sheet (scratch, "run/0001.png", 2);
  assert_matches (run_cli (scratch, 1, "export run -f frames -o .").err,
                  "run: error: ./run/0000.png: *never written over\n");
}

static void
test_locales (void)
{
  static const char *const locales[] = { "C", "C.UTF-8", "de_DE.UTF-8" };
  g_autoptr (Scratch) scratch = make_project (SPRITE "[Animation 走る]\nSprite=s\nFps=7.5\n");

  for (gsize i = 0; i < G_N_ELEMENTS (locales); i++)
    {
      g_setenv ("LC_ALL", locales[i], TRUE);
      assert_matches (run_cli (scratch, 0, "trace p.animproj 走る --at 133.5").out,
                      "133.333\t133.333\t走る\t1\t*");
    }
  g_setenv ("LC_ALL", "C", TRUE);
}

int
main (int argc, char **argv)
{
  g_setenv ("LC_ALL", "C", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/usage", test_usage);
  g_test_add_func ("/cli/import", test_import);
  g_test_add_func ("/cli/info", test_info);
  g_test_add_func ("/cli/check", test_check);
  g_test_add_func ("/cli/set", test_set);
  g_test_add_func ("/cli/export/frames", test_export_frames);
  g_test_add_func ("/cli/export/choice", test_export_choice);
  g_test_add_func ("/cli/export/keeps-art", test_export_keeps_art);
  g_test_add_func ("/cli/locales", test_locales);
  return g_test_run ();
}
