/* Joining animations such as walk_down and walk_up into facings. */

#include <string.h>

#include "document/characters/anim-direction-names.h"
#include "document/characters/anim-join.h"
#include "support/project-text.h"

#define START                                                             \
  "[Project]\nVersion=2\n\n[Sprite s]\nFile=s.png\nHashes=0;0;0;0;0;0;\n" \
  "\n[Sprite t]\nFile=t.png\nHashes=0;0;\n"
#define A(name, lines) "\n[Animation " name "]\nSprite=s\n" lines

static void
test_names (void)
{
  static const char *const cases[][3] = {
    { "walk_down", "walk", "S" },
    { "walk left", "walk", "W" },
    { "run_NE", "run", "NE" },
    { "WalkDown", "Walk", "S" },
    { "down_walk", "walk", "S" },
    { "walk-front", "walk", "S" },
    { "walk_side", "walk", "E" },
    { "RunUpLeft", "Run", "NW" },
    { "run/south-east", "run", "SE" },
    { "cut_left_2", "cut_2", "W" },
    { "NWRun", "Run", "NW" },
    { "jump_up_left2", "jump2", "NW" },
    { "laufé_n", "laufé", "N" },
    { "Up", "", "N" },
    { "sit_down_up", "sit_down", "N" },
    { "setup" },
    { "we_win" },
    { "downed" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      AnimNamedDirection direction = { 0 };
      g_autofree char *rest = anim_name_take_direction (cases[i][0], &direction);
      g_autofree char *bearing = rest != NULL ? anim_bearing_format (direction.bearing) : NULL;

      g_assert_cmpstr (rest, ==, cases[i][1]);
      g_assert_cmpstr (bearing, ==, cases[i][2]);
    }
}

/* @expected is NULL if nothing is to change. */
static void
assert_joins (const char *lines, const char *expected, const char *told)
{
  g_autofree char *text = g_strconcat (START, lines, NULL);
  g_autoptr (AnimSnapshot) before = project_text_parse (text);
  g_autoptr (AnimDraft) draft = anim_draft_new (before);
  g_autoptr (GPtrArray) notes = anim_diagnostics_new ();
  guint count = anim_join_facings (draft, before, 0, notes);
  g_autoptr (AnimSnapshot) after = anim_draft_finish (draft);
  g_autofree char *saved = project_text_format (after);

  g_assert_cmpuint (count, ==, anim_join_count (before, 0));
  if (expected != NULL)
    g_assert_cmpstr (strstr (saved, "\n[Animation"), ==, expected);
  else
    g_assert_true (count == 0 && anim_snapshot_equal (before, after));
  g_assert_cmpstr (notes->len > 0 ? ((AnimDiagnostic *) notes->pdata[0])->message : NULL, ==, told);
}

/* clang-format off */
static void
test_joins (void)
{
  assert_joins (A ("w_up", "Frames=2;3\nPoint p=1:1,1\nBox same=0:0,0,1x1\n")
                A ("w_down", "Frames=0;1\nPivot=1,2\nBox hit=0:1,1,2x2\nBox same=0:0,0,1x1\n")
                "[Animation w_right]\nSprite=t\nPivot=1,2\nBox hit=1:3,3,2x2\nBox same=0:0,0,1x1\n"
                "[Animation w_left]\nMirror=w_right\n"
                A ("x", "Next=w_up\n") "[Target t]\nFormat=gif\nOutput=o\nAnimation=w_left\n",
                A ("w", "Frames=0;1;\nFacing=S\nPivot=1,2\nBox hit=0:1,1,2x2;\nBox same=0:0,0,1x1;\n")
                "\n[Facing N w]\nFrames=2;3;\nPivot=bottom\nBox hit=off\nPoint p=1:1,1;\n"
                "\n[Facing E w]\nSprite=t\nFrames=0;1;\nBox hit=1:3,3,2x2;\n"
                "\n[Facing W w]\nMirror=E\n"
                A ("x", "Next=w\n") "\n[Target t]\nFormat=gif\nOutput=o\nAnimation=w\n",
                NULL);
  assert_joins (A ("a_n", "Frames=0\nNext=b_n\n") A ("a_s", "Frames=1\nNext=b_s\n")
                A ("b_n", "Frames=2\n") A ("b_s", "Frames=3\n"),
                A ("a", "Frames=1;\nFacing=S\nNext=b\n") "\n[Facing N a]\nFrames=0;\n"
                A ("b", "Frames=3;\nFacing=S\n") "\n[Facing N b]\nFrames=2;\n",
                NULL);
  assert_joins (A ("a_down", "Frames=0\nFps=5\n") A ("a_side", "Frames=1\n") A ("a_up", "Frames=2\n"),
                A ("a_down", "Frames=0;\nFps=5\n") A ("a", "Frames=1;\nFacing=E\nMirrored=true\n")
                "\n[Facing N a]\nFrames=2;\n",
                "“a_down” stays a separate animation: it differs from “a_side” in Fps");
}

#define STAYS "“a_n” stays a separate animation: "

static void
test_stays_separate (void)
{
  static const char *const cases[][2] = {
    { A ("a_n", "Frames=0\n"), STAYS "it has 1 cel, and “a_s” has 6" },
    { A ("a_n", "Events=0:step\n"), STAYS "it differs from “a_s” in Events" },
    { A ("a_n", "LoopCount=2\n"), STAYS "it differs from “a_s” in LoopCount" },
    { A ("a_n", "Next=a_s\n"), STAYS "it differs from “a_s” in Next" },
    { A ("a_n", "X-Speed=2\n"), STAYS "its comments or the game’s own keys would be lost" },
    { A ("a_n", "") A ("a", ""), STAYS "the name “a” is already in use" },
    { A ("a_n", "") "[Animation m]\nMirror=a_n\n", STAYS "“m” mirrors it" },
    { "[Animation a_n]\nMirror=a_s\nFlip=vertical\n",
      STAYS "it is not a left-to-right mirror of one of the facings" },
    { A ("a_down", "") A ("b_n", ""),
      "“a_s” stays a separate animation: “a_down” faces the same way" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *lines = g_strconcat (cases[i][0], A ("a_s", ""), NULL);

      assert_joins (lines, NULL, cases[i][1]);
    }

  /* What they lead to stays separate, and so must they. */
  assert_joins (A ("a_n", "Next=b_n\n") A ("a_s", "Next=b_s\n") A ("b_n", "Next=a_s\n") A ("b_s", ""),
                NULL, STAYS "it differs from “a_s” in Next");
}

static void
test_control (void)
{
  assert_joins (A ("a_n", "Frames=0\nNextOneOf=2:a_n;1:b_n\nCancel a_n=0:b_n\n")
                A ("a_s", "Frames=1\nNextOneOf=2:a_s;1:b_s\nCancel a_s=0:b_s\n")
                A ("b_n", "Frames=2\n") A ("b_s", "Frames=3\n"),
                A ("a", "Frames=1;\nFacing=S\nNextOneOf=2:a;1:b;\nCancel a=0:b\n")
                "\n[Facing N a]\nFrames=0;\n"
                A ("b", "Frames=3;\nFacing=S\n") "\n[Facing N b]\nFrames=2;\n", NULL);
  assert_joins (A ("a_n", "Cancel a_n=1\n") A ("a_s", "Cancel a_s=0\n"),
                NULL, STAYS "it differs from “a_s” in Cancel");
  assert_joins ("[Animation a_n]\nMirror=a_s\nPriority=2\n" A ("a_s", ""),
                NULL, STAYS "it differs from “a_s” in Priority");
}
/* clang-format on */

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/join/names", test_names);
  g_test_add_func ("/join/joins", test_joins);
  g_test_add_func ("/join/stays-separate", test_stays_separate);
  g_test_add_func ("/join/control", test_control);
  return g_test_run ();
}
