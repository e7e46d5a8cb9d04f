/* Art that is wrong and then right again, or that two people change, with a save at every step. */

#include "document/reload/anim-review.h"
#include "support/art-story.h"
#include "support/lettered.h"
#include "support/run-cli.h"
#include "support/sessions.h"

#define SLASH                                                                            \
  "[Animation idle]\nFrames=0;1;\n"                                                      \
  "[Animation slash]\nFrames=2;3;4;5;\nDurations=1t;2t;3t;4t;\nLoopStart=1\nLoopEnd=3\n" \
  "Box hit=2:1,1,2x2;3:off;\nPoint hand=0:1,1;1:2,2;2:3,3;3:4,4;\nEvents=2:hit;3:land=dust;\n"

#define SLASH_AFTER_FRAMES                                                 \
  "Durations=1t;2t;3t;4t; LoopStart=1 LoopEnd=3 Box hit=2:1,1,2x2;3:off; " \
  "Point hand=0:1,1;1:2,2;2:3,3;3:4,4; Events=2:hit;3:land=dust;"

static void
assert_clean (ArtStory *story)
{
  g_assert_cmpstr (run_cli (story->scratch, 0, "check p.animproj").err, ==, "");
}

static void
test_wrong_then_restored (ArtStory *story, gconstpointer data)
{
  static const char *const wrong[] = { "abc/df.", "abc/d.f", "abc", "def", "...", "x", "abcdf" };
  const char *saved;

  art_story_start_sheet (story, "abc/def", SLASH);
  saved = art_story_read (story);
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      art_story_change_sheet (story, wrong[i]);
      art_story_change_sheet (story, "abc/def");
      g_assert_cmpstr (art_story_read (story), ==, saved);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    art_story_change_sheet (story, wrong[i]);
  art_story_change_sheet (story, "abc/def");
  g_assert_cmpstr (art_story_read (story), ==, saved);
}

static void
test_missing_marks_stop_the_export (ArtStory *story, gconstpointer data)
{
  art_story_start_sheet (story, "abcdef", SLASH);
  art_story_change_sheet (story, "abcdf");
  assert_animation (story->scratch, "slash",
                    "Frames=2;3;4; Durations=1t;2t;4t; LoopStart=1 LoopEnd=2 Box hit=off "
                    "Point hand=0:1,1;1:2,2;2:4,4; Events=2:land=dust;");

  assert_said (run_cli (story->scratch, 1, "check p.animproj").err, "with box “hit”");
  run_cli (story->scratch, 1, "export p.animproj --format json --animation slash --output out");
  run_cli (story->scratch, 0, "export p.animproj --format json --animation idle --output out");

  art_story_set (story, "slash", "Missing", "");
  assert_clean (story);
  run_cli (story->scratch, 0, "export p.animproj --format json --output out");
}

static void
test_missing_cels (ArtStory *story, gconstpointer data)
{
  art_story_start_sheet (story, "abcd", "[Animation idle]\nFrames=0;1;2;\n");
  art_story_change_sheet (story, "acd");
  assert_animation (story->scratch, "idle", "Frames=0;1;");
  assert_said (run_cli (story->scratch, 0, "check p.animproj").err, "1 cel is set aside");

  art_story_change_sheet (story, "d");
  assert_said (run_cli (story->scratch, 1, "check p.animproj").err, "All its drawings are missing");
}

static void
test_edits_while_missing (ArtStory *story, gconstpointer data)
{
  art_story_start_sheet (story, "abcd", "[Animation run]\nFrames=0;1;2;3;\nEvents=1:step;\n");
  art_story_change_sheet (story, "acd");
  art_story_set (story, "run", "Events", "2:land");
  art_story_change_sheet (story, "Xabcd");
  assert_animation (story->scratch, "run", "Frames=1;2;3;4; Events=1:step;3:land;");
}

static void
test_project_before_its_art (ArtStory *story, gconstpointer data)
{
  const char *pulled;

  art_story_start_sheet (story, "abcdef", SLASH);
  pulled = art_story_read (story);
  art_story_write_sheet (story->scratch, "abd");
  art_story_check_out (story, pulled);
  art_story_change_sheet (story, "abcdef");
  g_assert_cmpstr (art_story_read (story), ==, pulled);
}

static void
test_png_before_json (ArtStory *story, gconstpointer data)
{
  art_story_start_atlas (story, "abcde", "idle:0-1 slash:2-4");
  art_story_set (story, "slash", "Box hit", "2:1,1,2x2");
  art_story_set (story, "slash", "Events", "0:whoosh;2:hit");
  art_story_change_sheet (story, "axybcde");
  art_story_change_atlas (story, "axybcde", "idle:0-3 slash:4-6");
  assert_animation (story->scratch, "idle", "Frames=0;1;2;3; Fps=10");
  assert_animation (story->scratch, "slash",
                    "Frames=4;5;6; Fps=10 Box hit=2:1,1,2x2; Events=0:whoosh;2:hit;");
  assert_clean (story);
}

/* Each cell of 8×8 is put in the middle of one of 12×12. */
static void
write_grown_sheet (ArtStory *story, const char *letters)
{
  g_autoptr (AnimImage) small = lettered_sheet_new (letters);
  g_autoptr (AnimImage) large = anim_image_new (small->width * 3 / 2, small->height * 3 / 2, NULL);

  for (int y = 0; y < small->height; y++)
    for (int x = 0; x < small->width; x++)
      memcpy (anim_image_pixel (large, x / 8 * 12 + x % 8 + 2, y / 8 * 12 + y % 8 + 2),
              anim_image_pixel (small, x, y), 4);
  scratch_write_png (story->scratch, "hero.png", large);
}

static void
test_cells_grow (ArtStory *story, gconstpointer data)
{
  art_story_start_sheet (story, "abcd/efgh", SLASH);
  write_grown_sheet (story, "abcd/efgh");
  art_story_follow (story);
  art_story_set_grid (story, "12x12");
  assert_animation (story->scratch, "idle", "Frames=0;1;");
  assert_animation (story->scratch, "slash",
                    "Frames=2;3;4;5; " SLASH_AFTER_FRAMES " Review=repainted;");
}

/* Two of the drawings are the same. */
static void
test_grid_before_the_art (ArtStory *story, gconstpointer data)
{
  const char *saved;

  art_story_start_sheet (story, "abcd/cfgh", SLASH);
  saved = art_story_read (story);
  art_story_set_grid (story, "12x12");
  write_grown_sheet (story, "abcd/cfgh");
  art_story_follow (story);
  assert_animation (story->scratch, "slash",
                    "Frames=2;3;4;5; " SLASH_AFTER_FRAMES " Review=repainted;");

  art_story_change_sheet (story, "abcd/cfgh");
  art_story_set_grid (story, "8x8");
  g_assert_cmpstr (art_story_read (story), ==, saved);
}

static void
start_marked_atlas (ArtStory *story, const char *letters, const char *tags)
{
  art_story_start_atlas (story, letters, tags);
  art_story_set (story, "slash", "Events", "0:whoosh;2:hit");
}

static void
test_tag_copied (ArtStory *story, gconstpointer data)
{
  start_marked_atlas (story, "abcd", "idle:0-0 slash:1-3");
  art_story_change_atlas (story, "abcdbcd", "idle:0-0 stab:1-3 slash:4-6");
  assert_animation (story->scratch, "slash", "Frames=4;5;6; Fps=10 Events=0:whoosh;2:hit;");
  assert_animation (story->scratch, "stab", "Frames=1;2;3; Fps=10");
}

static void
test_tags_swap (ArtStory *story, gconstpointer data)
{
  start_marked_atlas (story, "abcade", "idle:0-2 slash:3-5");
  art_story_change_atlas (story, "adeabc", "slash:0-2 idle:3-5");
  assert_animation (story->scratch, "slash", "Frames=0;1;2; Fps=10 Events=0:whoosh;2:hit;");
  assert_animation (story->scratch, "idle", "Frames=3;4;5; Fps=10");
}

static void
test_tag_names_swap (ArtStory *story, gconstpointer data)
{
  start_marked_atlas (story, "abcdef", "idle:0-2 slash:3-5");
  art_story_change_atlas (story, "abcdef", "slash:0-2 idle:3-5");
  assert_said (art_story_get_keys (story->scratch, "slash"), "Review=guessed;");
  art_story_change_atlas (story, "abcdef", "idle:0-2 slash:3-5");
  assert_animation (story->scratch, "slash", "Frames=3;4;5; Fps=10 Events=0:whoosh;2:hit;");
}

static void
test_recoloured_and_other_tag_grows (ArtStory *story, gconstpointer data)
{
  start_marked_atlas (story, "abcde", "idle:0-1 slash:2-4");
  art_story_change_atlas (story, "uvwxyz", "idle:0-2 slash:3-5");
  assert_animation (story->scratch, "slash", "Frames=3;4;5; Fps=10 Events=0:whoosh;2:hit;");
}

static void
test_tag_renamed_and_back (ArtStory *story, gconstpointer data)
{
  static const char *const wrong[] = { "idle:0-1 cut:2-4", "" };

  start_marked_atlas (story, "abcde", "idle:0-1 slash:2-4");
  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      const char *saved = art_story_read (story);

      art_story_change_atlas (story, "abcde", wrong[i]);
      assert_said (art_story_get_keys (story->scratch, "slash"), "Review=tag-gone;");
      art_story_change_atlas (story, "abcde", "idle:0-1 slash:2-4");
      g_assert_cmpstr (art_story_read (story), ==, saved);
    }

  art_story_change_atlas (story, "abcxde", "idle:0-1 slash:2-5");
  assert_animation (story->scratch, "slash", "Frames=2;3;4;5; Fps=10 Events=0:whoosh;3:hit;");
}

/* One branch has new art and followed it. The other has a new animation on the old art. */
static void
test_branches_merge (ArtStory *story, gconstpointer data)
{
  g_autofree char *first = NULL, *merged = NULL;
  const char *added;

  art_story_start_sheet (story, "abcdef", "[Animation idle]\nFrames=0;1;\n");
  first = g_strconcat (art_story_read (story),
                       "[Animation jump]\nSprite=hero\nFrames=3;4;\nEvents=1:land;\n", NULL);
  art_story_check_out (story, first);
  added = strstr (art_story_read (story), "[Animation jump]");

  art_story_start_sheet (story, "abcdef", "[Animation idle]\nFrames=0;1;\n");
  art_story_change_sheet (story, "abXcdef");
  merged = g_strconcat (art_story_read (story), added, NULL);
  art_story_check_out (story, merged);
  assert_animation (story->scratch, "jump", "Frames=4;5; Events=1:land;");
  assert_clean (story);
}

/* The other branch put its event on the second cel of three, and there are now four. */
static void
test_marks_merge_with_moved_cels (ArtStory *story, gconstpointer data)
{
  art_story_start_atlas (story, "kabc", "idle:0-0 slash:1-3");
  art_story_change_atlas (story, "kxabc", "idle:0-0 slash:1-4");
  art_story_replace (story, "Frames=1;2;3;4;\n", "Frames=1;2;3;4;\nEvents=1:hit;\n");
  assert_said (art_story_get_keys (story->scratch, "slash"), "Review=merged;");

  art_story_set (story, "slash", "Review", "");
  art_story_change_atlas (story, "kxyabc", "idle:0-0 slash:1-5");
  art_story_set (story, "slash", "Events", "3:hit");
  assert_clean (story);
}

static void
test_old_pose_is_kept (ArtStory *story, gconstpointer data)
{
  art_story_start_sheet (story, "abc.", "[Animation run]\nFrames=0;1;2;\nEvents=1:step;\n");
  art_story_change_sheet (story, "aXc.");
  art_story_change_sheet (story, "aXcb");
  assert_animation (story->scratch, "run", "Frames=0;1;2; Events=1:step;");
}

static void
test_typed_for_new_art (ArtStory *story, gconstpointer data)
{
  art_story_start_sheet (story, "abcd.", "[Animation run]\nFrames=0;1;\n");
  art_story_write_sheet (story->scratch, "Xabcd");
  art_story_replace (story, "Frames=0;1;", "Frames=1;2;");
  assert_said (art_story_get_keys (story->scratch, "run"), "Review=guessed;");
}

static void
test_typed_sprite (ArtStory *story, gconstpointer data)
{
  g_autoptr (AnimImage) other = lettered_sheet_new ("wxab");

  scratch_write_png (story->scratch, "other.png", other);
  art_story_start_sheet (story, "abcd", "[Animation run]\nFrames=0;1;\n");
  art_story_replace (story, "[Animation", "[Sprite other]\nFile=other.png\nGrid=8x8\n[Animation");
  art_story_replace (story, "Sprite=hero", "Sprite=other");
  assert_animation (story->scratch, "run", "Frames=0;1;");
}

static void
test_own_frames_meet_the_tag (ArtStory *story, gconstpointer data)
{
  art_story_start_atlas (story, "kabc", "idle:0-0 slash:1-3");
  art_story_set (story, "slash", "Frames", "1;2");
  art_story_change_atlas (story, "kab", "idle:0-0 slash:1-2");
  art_story_change_atlas (story, "kabc", "idle:0-0 slash:1-3");
  assert_animation (story->scratch, "slash", "Frames=1;2; Fps=10");
}

static void
test_used_animation_outlasts_its_tag (ArtStory *story, gconstpointer data)
{
  art_story_start_atlas (story, "kabc", "a:0-0 b:1-3");
  art_story_change_atlas (story, "kabc", "c:0-0 d:1-3");
  art_story_set (story, "c", "Tweens", "y 0 to 8 over 6t");
  art_story_replace (story, "[Animation d]\n", "[Animation d]\nDamage=7\n");
  art_story_change_atlas (story, "kabc", "a:0-0 b:1-3");
  assert_said (art_story_read (story), "y 0 to 8 over 6t");
  assert_said (art_story_read (story), "Damage=7");
}

/* Undoing the step that followed the art, or being a mirror at the time, leaves the old numbers on
 * the new art. */
static void
test_following_undone (ArtStory *story, gconstpointer data)
{
  art_story_start_sheet (story, "abc", "[Animation run]\nFrames=0;1;\n[Animation all]\n");
  if (!story->in_window)
    art_story_set (story, "run", "Mirror", "all");
  art_story_write_sheet (story->scratch, "Xabc");
  art_story_check_out (story, art_story_read (story));
  if (story->in_window)
    anim_session_undo (story->session);
  art_story_set (story, "run", "Mirror", "");
  assert_animation (story->scratch, "run", "Frames=0;1; Review=guessed;");
}

static char *
dup_line (const char *text, const char *start)
{
  const char *line = strstr (text, start);

  return g_strndup (line, strcspn (line, "\n"));
}

/* Both branches repainted a frame, so a merge has two Hashes lines to choose from. */
static void
test_either_fingerprints (ArtStory *story, gconstpointer data)
{
  g_autofree char *theirs = NULL, *ours = NULL;
  g_autoptr (GString) text = NULL;

  art_story_start_sheet (story, "Yabcdef", "[Animation idle]\nFrames=1;2;\n");
  theirs = dup_line (art_story_read (story), "Hashes=");
  art_story_start_sheet (story, "abcdef", SLASH);
  ours = dup_line (art_story_read (story), "Hashes=");

  text = g_string_new (art_story_read (story));
  g_string_replace (text, ours, theirs, 1);
  art_story_check_out (story, text->str);
  assert_animation (story->scratch, "slash", "Frames=2;3;4;5; " SLASH_AFTER_FRAMES);
  assert_clean (story);
}

static void
test_recoloured_without_shapes (ArtStory *story, gconstpointer data)
{
  art_story_start_sheet (story, "abcd/ef..",
                         "[Animation a]\nFrames=0;1;\n[Animation b]\nFrames=2;3;\n"
                         "[Animation c]\nFrames=4;5;\n");
  art_story_change_sheet (story, "AXBC/DEF.");
  for (const char *name = "abc"; *name != '\0'; name++)
    assert_said (art_story_get_keys (story->scratch, (char[]){ *name, '\0' }), "Review=guessed;");
}

/* A digit is a bar of that many pixels, in the colour @red. */
static void
write_bars (ArtStory *story, const char *digits, guint8 red)
{
  g_autoptr (AnimImage) sheet = anim_image_new (8 * (int) strlen (digits), 8, NULL);

  for (int cell = 0; digits[cell] != '\0'; cell++)
    for (int y = 0; y < digits[cell] - '0'; y++)
      memcpy (anim_image_pixel (sheet, 8 * cell + 3, y), (guint8[]){ red, 0, 0, 255 }, 4);
  scratch_write_png (story->scratch, "hero.png", sheet);
}

static void
test_recoloured_with_shapes (ArtStory *story, gconstpointer data)
{
  write_bars (story, "12345600", 10);
  art_story_check_out (story, "[Project]\nVersion=2\n[Sprite hero]\nFile=hero.png\nGrid=8x8\n"
                              "[Animation run]\nSprite=hero\nFrames=2;3;4;\nEvents=1:step;\n");
  write_bars (story, "17234560", 200);
  art_story_follow (story);
  assert_animation (story->scratch, "run", "Frames=3;4;5; Events=1:step;");
}

static void
press_fix (ArtStory *story, const char *animation)
{
  AnimProject *project = anim_session_get_project (story->session);
  const AnimSnapshot *snapshot = anim_project_get_snapshot (project);
  g_autoptr (GPtrArray) problems = anim_diagnostics_new ();
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  const AnimRecord *record = anim_snapshot_find (snapshot, &anim_animation_kind, animation);
  const AnimFix *fix;

  anim_check_record (snapshot, record, 0, problems);
  g_assert_cmpuint (problems->len, ==, 1);
  fix = &((const AnimDiagnostic *) problems->pdata[0])->fix;
  fix->apply (draft, record->id, fix->argument);
  anim_project_commit (project, draft, fix->label, NULL);
  art_story_follow (story);
}

static void
test_in_between (ArtStory *story, gconstpointer data)
{
  art_story_start_sheet (story, "abcde",
                         "[Animation idle]\nFrames=0;1;\n"
                         "[Animation run]\nFrames=2;3;4;\nEvents=1:step;\n");
  art_story_change_sheet (story, "abcXde");
  assert_animation (story->scratch, "idle", "Frames=0;1;");
  assert_animation (story->scratch, "run", "Frames=2;4;5; Events=1:step; Review=in-between;");

  /* The request outlasts other changes to the art. */
  art_story_change_sheet (story, "YabcXde");
  assert_said (run_cli (story->scratch, 0, "check p.animproj").err,
               "frame 4 is new between two of its cels");

  if (story->in_window)
    press_fix (story, "run");
  else
    art_story_set (story, "run", "Review", "");
  art_story_change_sheet (story, "abcXde");
  assert_animation (story->scratch, "run",
                    story->in_window ? "Frames=2;3;4;5; Events=2:step;"
                                     : "Frames=2;4;5; Events=1:step;");
  assert_clean (story);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  art_story_add_test ("/art-histories/wrong-then-restored", test_wrong_then_restored);
  art_story_add_test ("/art-histories/missing/marks", test_missing_marks_stop_the_export);
  art_story_add_test ("/art-histories/missing/cels", test_missing_cels);
  art_story_add_test ("/art-histories/missing/edits", test_edits_while_missing);
  art_story_add_test ("/art-histories/project-before-its-art", test_project_before_its_art);
  art_story_add_test ("/art-histories/png-before-json", test_png_before_json);
  art_story_add_test ("/art-histories/cells-grow", test_cells_grow);
  art_story_add_test ("/art-histories/tags/copied", test_tag_copied);
  art_story_add_test ("/art-histories/tags/swap", test_tags_swap);
  art_story_add_test ("/art-histories/tags/recoloured", test_recoloured_and_other_tag_grows);
  art_story_add_test ("/art-histories/tags/renamed-and-back", test_tag_renamed_and_back);
  art_story_add_test ("/art-histories/branches/merge", test_branches_merge);
  art_story_add_test ("/art-histories/branches/either-fingerprints", test_either_fingerprints);
  art_story_add_test ("/art-histories/recoloured/without-shapes", test_recoloured_without_shapes);
  art_story_add_test ("/art-histories/recoloured/with-shapes", test_recoloured_with_shapes);
  art_story_add_test ("/art-histories/in-between", test_in_between);
  art_story_add_test ("/art-histories/marks-merge-with-moved-cels",
                      test_marks_merge_with_moved_cels);
  art_story_add_test ("/art-histories/old-pose-is-kept", test_old_pose_is_kept);
  art_story_add_test ("/art-histories/typed-for-new-art", test_typed_for_new_art);
  art_story_add_test ("/art-histories/typed-sprite", test_typed_sprite);
  art_story_add_test ("/art-histories/own-frames-meet-the-tag", test_own_frames_meet_the_tag);
  art_story_add_test ("/art-histories/used-animation-outlasts-its-tag",
                      test_used_animation_outlasts_its_tag);
  art_story_add_test ("/art-histories/following-undone", test_following_undone);
  art_story_add_test ("/art-histories/grid-before-the-art", test_grid_before_the_art);
  art_story_add_test ("/art-histories/tag-names-swap", test_tag_names_swap);
  return g_test_run ();
}
