/* Art that changes while its project is closed, through the real command line. */

#include "support/art-story.h"
#include "support/run-cli.h"

static void
replace_in_project (Scratch *scratch, const char *old, const char *replacement)
{
  g_autoptr (GString) text = g_string_new (scratch_read (scratch, "p.animproj"));

  g_assert_cmpuint (g_string_replace (text, old, replacement, 0), >, 0);
  scratch_write (scratch, "p.animproj", text->str, -1);
}

/* Opens and saves the project, and returns what was said. */
static const char *
resave (Scratch *scratch, const char *animation)
{
  g_autofree char *arguments = g_strdup_printf ("set p.animproj %s Snap=", animation);

  return run_cli (scratch, 0, arguments).err;
}

static Scratch *
start_sheet (const char *letters, const char *keys)
{
  Scratch *scratch = scratch_new ();
  g_autofree char *arguments = g_strconcat ("set p.animproj hero ", keys, NULL);

  art_story_write_sheet (scratch, letters);
  run_cli (scratch, 0, "import hero.png --grid 8x8 --output p.animproj");
  run_cli (scratch, 0, arguments);
  return scratch;
}

static void
test_box_follows_its_drawing (void)
{
  g_autoptr (Scratch) scratch =
      start_sheet ("abcdefg", "'Box hit=5:1,1,2x2;6:off;' 'Events=5:hit;' LoopStart=2 LoopEnd=6");
  const char *saved = scratch_read (scratch, "p.animproj");

  art_story_write_sheet (scratch, "aXYbcdefg");

  /* A command that only reads remaps in memory. */
  assert_said (run_cli (scratch, 0, "trace p.animproj hero --limit 9").out, "\thero\t7");
  g_assert_cmpstr (scratch_read (scratch, "p.animproj"), ==, saved);

  assert_said (resave (scratch, "hero"), "“hero” changed: 2 frames added");
  assert_animation (scratch, "hero",
                    "LoopStart=4 LoopEnd=8 Box hit=7:1,1,2x2;8:off; Events=7:hit;");
  g_assert_cmpstr (resave (scratch, "hero"), ==, "");
}

static void
test_wider_sheet (void)
{
  g_autoptr (Scratch) scratch = start_sheet ("abc/def", "'Frames=2;3;4;3;' 'Point hand=1:4,4;'");

  art_story_write_sheet (scratch, "abc../Def.X");
  assert_said (resave (scratch, "hero"),
               "Review “hero”: its boxes or points are on a repainted frame");
  assert_animation (scratch, "hero", "Frames=2;5;6;5; Point hand=1:4,4; Review=repainted;");
}

static void
test_removed_and_reordered (void)
{
  g_autoptr (Scratch) scratch =
      start_sheet ("abcde", "'Frames=0;1;2;3;4;9;' 'Durations=1t;2t;3t;4t;5t;6t;' "
                            "Direction=reverse LoopStart=2 LoopEnd=5");

  art_story_write_sheet (scratch, "eabd");
  assert_said (resave (scratch, "hero"), "1 cel is set aside");
  assert_animation (
      scratch, "hero",
      "Frames=1;2;3;0;9; Durations=1t;2t;4t;5t;6t; Direction=reverse LoopStart=2 LoopEnd=4");
}

static void
test_another_grid_moves_nothing (void)
{
  g_autoptr (Scratch) scratch = start_sheet ("a.b./c.d.", "'Frames=2;1;'");

  /* The wider cells have the very same fingerprints, under other numbers. */
  replace_in_project (scratch, "Grid=8x8", "Grid=16x8");
  g_assert_cmpstr (resave (scratch, "hero"), ==, "");
  assert_animation (scratch, "hero", "Frames=2;1;");
}

static void
test_art_away_for_a_while (void)
{
  g_autoptr (Scratch) scratch = start_sheet ("abc", "'Frames=1;2;'");

  scratch_write (scratch, "hero.png", "\x89PNG", -1);
  resave (scratch, "hero");
  art_story_write_sheet (scratch, "Xabc");
  resave (scratch, "hero");
  assert_animation (scratch, "hero", "Frames=2;3;");
}

static void
test_garbled_fingerprints (void)
{
  g_autoptr (Scratch) scratch = start_sheet ("abc", "'Frames=1;2;'");

  replace_in_project (scratch, "/3:", "/3:what;");
  art_story_write_sheet (scratch, "Xabc");
  resave (scratch, "hero");
  assert_animation (scratch, "hero", "Frames=2;3;");
}

static Scratch *
start_atlas (const char *letters, const char *tags)
{
  Scratch *scratch = scratch_new ();

  art_story_write_atlas (scratch, letters, tags);
  run_cli (scratch, 0, "import hero.json --output p.animproj");
  return scratch;
}

static void
test_tags_grow_and_appear (void)
{
  g_autoptr (Scratch) scratch = start_atlas ("abcde", "idle:0-1 run:2-4");

  run_cli (scratch, 0, "set p.animproj run LoopStart=1 Next=idle 'Box hit=2:1,1,2x2;'");
  art_story_write_atlas (scratch, "abcXdefg", "idle:0-1 run:2-5 jump:6-7");
  assert_said (resave (scratch, "run"), "3 frames added, 1 new tag, 1 tag changed");
  assert_animation (scratch, "idle", "Frames=0;1; Fps=10");
  assert_animation (
      scratch, "run",
      "Frames=2;3;4;5; Durations=100ms;83ms;100ms;100ms; LoopStart=2 Next=idle Box hit=3:1,1,2x2;");
  assert_animation (scratch, "jump", "Frames=6;7; Fps=10");
}

static void
test_edits_stay (void)
{
  g_autoptr (Scratch) scratch = start_atlas ("abcd", "idle:0-1 run:2-3");

  run_cli (scratch, 0, "set p.animproj idle Fps=30");
  run_cli (scratch, 0, "set p.animproj run 'Frames=3;2;3;'");
  art_story_write_atlas (scratch, "aXbcYd", "idle:0-2 run:3-5");
  assert_said (resave (scratch, "run"),
               "Review “run”: its tag changed, and your own cels were kept");
  assert_animation (scratch, "idle", "Frames=0;1;2; Fps=30");
  assert_animation (scratch, "run", "Frames=5;3;5; Fps=10 Review=in-between;tag-changed;");
}

static void
test_deleted_and_lost_tags (void)
{
  g_autoptr (Scratch) scratch = start_atlas ("abc", "idle:0-0 run:1-1 fall:2-2");
  g_autoptr (GRegex) idle = g_regex_new ("\\[Animation idle][^[]*", 0, 0, NULL);
  g_autofree char *text = NULL;

  text = g_regex_replace_literal (idle, scratch_read (scratch, "p.animproj"), -1, 0, "", 0, NULL);
  scratch_write (scratch, "p.animproj", text, -1);
  art_story_write_atlas (scratch, "xabc", "idle:0-1 run:2-2");
  assert_said (resave (scratch, "run"), "Review “fall”: its tag is gone");
  assert_animation (scratch, "idle", NULL);
  assert_animation (scratch, "fall", "Frames=3; Fps=10 Review=tag-gone;");
}

static void
test_typed_project_gains_nothing (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  art_story_write_atlas (scratch, "ab", "idle:0-1");
  scratch_write (
      scratch, "p.animproj",
      "[Project]\nVersion=1\n[Sprite hero]\nFile=hero.json\n[Animation mine]\nSprite=hero\n", -1);
  resave (scratch, "mine");
  art_story_write_atlas (scratch, "abc", "idle:0-1 run:2-2");
  resave (scratch, "mine");
  assert_animation (scratch, "idle", NULL);
  assert_animation (scratch, "run", "Frames=2; Fps=10");
}

static void
test_renamed_file (void)
{
  g_autoptr (Scratch) scratch = start_atlas ("ab", "");

  art_story_write_atlas (scratch, "aXb", "");
  scratch_write (scratch, "final.json", scratch_read (scratch, "hero.json"), -1);
  replace_in_project (scratch, "hero.json", "final.json");
  resave (scratch, "hero");
  assert_animation (scratch, "hero", "Durations=100ms;83ms;100ms;");
  assert_animation (scratch, "final", NULL);
}

static void
test_ticks (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  art_story_write_atlas (scratch, "Abcd", "mixed:0-1 even:2-3");
  assert_said (run_cli (scratch, 0, "import hero.json --output offered.animproj").err, "--ticks");
  assert_said (scratch_read (scratch, "offered.animproj"), "Durations=83ms;100ms;");

  run_cli (scratch, 0, "import hero.json --ticks --output p.animproj");
  assert_animation (scratch, "mixed", "Frames=0;1; Durations=5t;6t;");
  assert_animation (scratch, "even", "Frames=2;3; Fps=10");

  art_story_write_atlas (scratch, "AXbcd", "mixed:0-2 even:3-4");
  resave (scratch, "even");
  assert_animation (scratch, "mixed", "Frames=0;1;2; Durations=5t;83ms;6t;");
}

static void
test_islands_follow (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  art_story_write_sheet (scratch, "a..b/.c..");
  run_cli (scratch, 0, "import hero.png --grid islands --output p.animproj");
  assert_said (scratch_read (scratch, "p.animproj"), "Islands=true");
  assert_said (run_cli (scratch, 0, "info p.animproj").out, "3 frames of 6x6");

  run_cli (scratch, 0, "set p.animproj hero 'Frames=1;2;'");
  art_story_write_sheet (scratch, "aX.b/..Yc");
  resave (scratch, "hero");
  assert_animation (scratch, "hero", "Frames=2;4; Review=in-between;");
}

static const char *
copy_fixture (Scratch *scratch, const char *name)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL),
                                      &text, NULL, NULL));
  scratch_write (scratch, "p.animproj", text, -1);
  return scratch_read (scratch, "p.animproj");
}

/* The art changes before the project is first opened as Version 2. */
static void
test_version_1 (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  copy_fixture (scratch, "version-1-art.animproj");
  art_story_write_atlas (scratch, "axbcde", "idle:0-2 slash:3-5");
  assert_said (resave (scratch, "own"),
               "“Priority” has a meaning from Version 2 on, so it is saved as “X-Priority”");
  assert_animation (scratch, "idle", "Frames=0;1;2; Fps=10");
  assert_animation (scratch, "slash", "Frames=3;4;5; Fps=10 Box hit=2:1,1,2x2; Events=1:hit;");
  assert_animation (scratch, "own", "Frames=5;3; Events=1:turn; X-Priority=high X-Review=Tuesday");
  assert_said (scratch_read (scratch, "p.animproj"), "[X-Skin gold]\nPrice=100\n");
  assert_said (scratch_read (scratch, "p.animproj"), "Version=2\n");
}

static void
test_version_2 (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *fixture = copy_fixture (scratch, "version-2.animproj");

  art_story_write_atlas (scratch, "azbxe", "idle:0-2 slash:3-4");
  resave (scratch, "own");
  g_assert_cmpstr (scratch_read (scratch, "p.animproj"), ==, fixture);

  art_story_write_atlas (scratch, "abcde", "idle:0-1 slash:2-4");
  resave (scratch, "own");
  assert_animation (scratch, "slash", "Frames=2;3;4; Fps=10 Box hit=2:1,1,2x2; Events=1:hit;");

  /* Its north facing was on "x", which may be "c" repainted. */
  assert_animation (scratch, "knight/walk", "Frames=0;3;4; Next=walk Review=guessed;");
  assert_said (scratch_read (scratch, "p.animproj"), "Pivot=3,8\nPoint hand=0:1,1;1:2,2;2:3,3;\n");
  assert_said (scratch_read (scratch, "p.animproj"),
               "Cancel jab=1:walk\nCancel walk=0;2\nPoint hand=0:1,1@-30;1:2,2@45;2:1,1@-30;\n");
}

static void
test_windows_and_angles_return (void)
{
  g_autoptr (Scratch) scratch = start_sheet ("abcde", "Mode=oneshot");
  const char *saved;

  run_cli (scratch, 0, "set p.animproj '[Animation kick]' Sprite=hero Frames=0");
  run_cli (scratch, 0,
           "set p.animproj hero 'Frames=0;1;2;3;4' 'Cancel hero=2:kick' 'Cancel kick=1;3-4' 'Point "
           "p=2:1,1@30;3:1,1' 'Attach p=kick'");
  saved = scratch_read (scratch, "p.animproj");

  art_story_write_sheet (scratch, "abde");
  assert_said (resave (scratch, "hero"), "a window for “hero”");
  assert_said (art_story_get_keys (scratch, "hero"), "Cancel hero=off Cancel kick=1-3 ");
  art_story_write_sheet (scratch, "abcde");
  resave (scratch, "hero");
  g_assert_cmpstr (scratch_read (scratch, "p.animproj"), ==, saved);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/changed-art/box-follows-its-drawing", test_box_follows_its_drawing);
  g_test_add_func ("/changed-art/wider-sheet", test_wider_sheet);
  g_test_add_func ("/changed-art/removed-and-reordered", test_removed_and_reordered);
  g_test_add_func ("/changed-art/another-grid", test_another_grid_moves_nothing);
  g_test_add_func ("/changed-art/away-for-a-while", test_art_away_for_a_while);
  g_test_add_func ("/changed-art/garbled-fingerprints", test_garbled_fingerprints);
  g_test_add_func ("/changed-art/islands", test_islands_follow);
  g_test_add_func ("/changed-art/tags/grow-and-appear", test_tags_grow_and_appear);
  g_test_add_func ("/changed-art/tags/edits-stay", test_edits_stay);
  g_test_add_func ("/changed-art/tags/deleted-and-lost", test_deleted_and_lost_tags);
  g_test_add_func ("/changed-art/tags/typed-project", test_typed_project_gains_nothing);
  g_test_add_func ("/changed-art/renamed-file", test_renamed_file);
  g_test_add_func ("/changed-art/ticks", test_ticks);
  g_test_add_func ("/changed-art/version-1", test_version_1);
  g_test_add_func ("/changed-art/version-2", test_version_2);
  g_test_add_func ("/changed-art/windows-and-angles-return", test_windows_and_angles_return);
  return g_test_run ();
}
