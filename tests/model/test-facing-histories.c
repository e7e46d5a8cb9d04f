/* Changed art is followed in facings and skins, with a save at every step. */

#include "formats/anim-open.h"
#include "formats/anim-save.h"
#include "support/art-story.h"
#include "support/lettered.h"
#include "support/run-cli.h"

#define START "[Project]\nVersion=2\n[Sprite hero]\nFile=hero.png\nGrid=8x8\n"
#define OTHER "[Sprite other]\nFile=other.png\nGrid=8x8\n"
#define WALK "[Animation walk]\nSprite=hero\nFacing=S\n"
#define NORTH "[Facing N walk]\n"
#define SKIN WALK "[Skin orc]\nSprite hero=other\n"

static void
write_other (ArtStory *story, const char *letters)
{
  g_autoptr (AnimImage) sheet = lettered_sheet_new (letters);

  scratch_write_png (story->scratch, "other.png", sheet);
}

/* The project is closed meanwhile. */
static void
change_other (ArtStory *story, const char *letters)
{
  write_other (story, letters);
  art_story_check_out (story, art_story_read (story));
}

static const char *
start (ArtStory *story, const char *hero, const char *other, const char *groups)
{
  g_autofree char *text = g_strconcat (START OTHER, groups, NULL);

  art_story_write_sheet (story->scratch, hero);
  write_other (story, other);
  art_story_check_out (story, text);
  return art_story_read (story);
}

/* @expected is NULL for no such key. */
static void
assert_north (ArtStory *story, const char *key, const char *expected)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *value = NULL;

  g_assert_true (g_key_file_load_from_data (file, art_story_read (story), -1, 0, NULL));
  value = g_key_file_get_value (file, "Facing N walk", key, NULL);
  g_assert_cmpstr (value, ==, expected);
}

static const char *
check (ArtStory *story, int status)
{
  return run_cli (story->scratch, status, "check p.animproj").err;
}

static void
test_one_sprite (ArtStory *story, gconstpointer data)
{
  const char *saved =
      start (story, "abc/def", "z",
             WALK "Frames=0;1;2;\n" NORTH "Frames=3;4;5;\nPivot=1,1\nBox hit=1:1,1,2x2;2:off;\n");

  art_story_change_sheet (story, "Xdef/abc.");
  assert_animation (story->scratch, "walk", "Frames=4;5;6; Facing=S");
  assert_north (story, "Frames", "1;2;3;");
  g_assert_cmpstr (check (story, 0), ==, "");

  art_story_change_sheet (story, "abcdf");
  assert_animation (story->scratch, "walk", "Frames=0;1;2; Facing=S");
  assert_north (story, "Frames", "3;3;4;");
  assert_north (story, "Box hit", "1:1,1,2x2;2:off;");
  assert_said (check (story, 0), "Facing N: the art has no drawing for 1 cel");

  art_story_change_sheet (story, "acdef");
  assert_north (story, "Frames", "2;4;");
  assert_said (check (story, 1), "with marks in facing N");

  art_story_change_sheet (story, "abc");
  assert_said (check (story, 1), "Facing N: all its drawings are missing");
  art_story_change_sheet (story, "abc/def");
  g_assert_cmpstr (art_story_read (story), ==, saved);

  art_story_change_sheet (story, "abc/dXf");
  assert_animation (story->scratch, "walk", "Frames=0;1;2; Facing=S Review=repainted;");
  art_story_set (story, "walk", "Review", "");
  art_story_change_sheet (story, "Yabc/dXf.");
  g_assert_cmpstr (check (story, 0), ==, "");
}

static void
test_other_sprite (ArtStory *story, gconstpointer data)
{
  const char *saved =
      start (story, "abc", "def", WALK "Frames=0;1;2;\n" NORTH "Sprite=other\nFrames=2;1;0;\n");

  art_story_change_sheet (story, "ac");
  change_other (story, "Xdef");
  assert_north (story, "Frames", "3;1;");
  art_story_change_sheet (story, "abc");
  assert_north (story, "Frames", "3;2;1;");
  change_other (story, "def");
  g_assert_cmpstr (art_story_read (story), ==, saved);
}

/* Each facing is a file, and neither lists its frames. */
static void
test_file_for_each (ArtStory *story, gconstpointer data)
{
  const char *saved = start (story, "abc", "def", WALK NORTH "Sprite=other\n");

  art_story_change_sheet (story, "aXbc");
  assert_north (story, "Frames", "0;0;1;2;");
  assert_said (check (story, 0), "Facing N: the art has no drawing for 1 cel");
  change_other (story, "dYef");
  assert_north (story, "Frames", NULL);
  g_assert_cmpstr (check (story, 0), ==, "");

  change_other (story, "dYefZ");
  art_story_change_sheet (story, "aXbcW");
  assert_north (story, "Frames", NULL);

  art_story_change_sheet (story, "abc");
  assert_north (story, "Frames", "0;2;3;");
  change_other (story, "def");
  g_assert_cmpstr (art_story_read (story), ==, saved);
}

static void
test_typed (ArtStory *story, gconstpointer data)
{
  start (story, "abcdef", "uvwxyz", WALK "Frames=0;1;2;\n" NORTH "Frames=3;4;5;\n");
  art_story_replace (story, "Frames=3;4;5;", "Frames=5;4;0;");
  art_story_change_sheet (story, "Xabcdef");
  assert_north (story, "Frames", "6;5;1;");
  art_story_replace (story, "Frames=6;5;1;", "Sprite=other\nFrames=5;4;1;");
  assert_north (story, "Frames", "5;4;1;");
  g_assert_cmpstr (check (story, 0), ==, "");
}

static void
test_resliced (ArtStory *story, gconstpointer data)
{
  const char *saved = start (story, "abcd/efgh", "z", WALK "Frames=0;1;\n" NORTH "Frames=6;7;\n");

  art_story_set_grid (story, "4x4");
  assert_north (story, "Frames", "6;7;");
  art_story_set_grid (story, "8x8");
  g_assert_cmpstr (art_story_read (story), ==, saved);
}

static void
test_skin (ArtStory *story, gconstpointer data)
{
  const char *saved = start (story, "abcd", "w.yz", SKIN);

  art_story_change_sheet (story, "bcda");
  assert_said (check (story, 0), "Frame 0 of “hero” has moved to 3, and that of “other” has not");
  change_other (story, ".yzw");
  g_assert_cmpstr (check (story, 0), ==, "");

  change_other (story, "w.yz");
  assert_said (check (story, 0), "of “other” has moved to");
  art_story_change_sheet (story, "abcd");
  g_assert_cmpstr (art_story_read (story), ==, saved);

  change_other (story, "WX.z");
  art_story_change_sheet (story, "aBcd");
  g_assert_cmpstr (check (story, 0), ==, "");
}

static void
dismiss_and_save (ArtStory *story)
{
  const char *path = scratch_path (story->scratch, "p.animproj");
  g_autoptr (AnimOpened) opened = anim_open (path, NULL, NULL, NULL, NULL);
  g_autoptr (GPtrArray) problems = anim_check_snapshot (opened->snapshot);
  g_autoptr (AnimDraft) draft = anim_draft_new (opened->snapshot);
  g_autoptr (AnimSnapshot) dismissed = NULL;
  const AnimDiagnostic *problem;

  g_assert_cmpuint (problems->len, ==, 1);
  problem = problems->pdata[0];
  problem->fix.apply (draft, problem->record, problem->fix.argument);
  dismissed = anim_draft_finish (draft);
  g_assert_true (anim_save (dismissed, path, NULL, NULL));
  art_story_check_out (story, art_story_read (story));
}

static void
test_skin_dismissed (ArtStory *story, gconstpointer data)
{
  start (story, "abc", "xyz", SKIN);
  art_story_change_sheet (story, "Xabc");
  dismiss_and_save (story);
  g_assert_cmpstr (check (story, 0), ==, "");
  art_story_change_sheet (story, "XabcY");
  assert_said (check (story, 0), "“other” has 3 frames and “hero” has 5");
}

static void
test_keys_out_of_range (ArtStory *story, gconstpointer data)
{
  start (story, "abc", "z",
         "[Character c]\nBox hurt=2:0,0,1x1;3:1,1,1x1;\n[Animation c/a]\nSprite=hero\nFacing=S\n"
         "[Facing N c/a]\nPoint hand=4:1,1;\n");
  assert_said (check (story, 0), "There is no cel 3, so the key that “hurt” has");
  assert_said (check (story, 0), "Facing N: there is no cel 4, so the key that “hand” has");
}

static void
test_tags_of_a_skin (ArtStory *story, gconstpointer data)
{
  art_story_start_atlas (story, "ab", "idle:0-1");
  art_story_replace (story, "[Animation",
                     "[Sprite red]\nFile=hero.json\n[Skin red]\nSprite hero=red\n[Animation");
  art_story_write_atlas (story->scratch, "abcd", "idle:0-1 run:2-3");
  art_story_check_out (story, art_story_read (story));
  assert_animation (story->scratch, "run", "Frames=2;3; Fps=10");
  assert_animation (story->scratch, "run 2", NULL);
}

/* The colours are swapped in the same pull that moves the frames. */
static void
test_recolor (ArtStory *story, gconstpointer data)
{
  g_autoptr (AnimImage) sheet = lettered_sheet_new ("b");
  const guint8 *pixel = anim_image_pixel (sheet, 0, 0);
  g_autofree char *lines = NULL;

  while (pixel[3] == 0)
    pixel += 4;
  lines = g_strdup_printf ("File=hero.png\nRecolour=#%02x%02x%02x:#010203;", pixel[0], pixel[1],
                           pixel[2]);
  start (story, "abc", "z", WALK "Frames=0;1;\nBox hit=0:1,1,2x2;\n" NORTH "Frames=1;2;\n");
  art_story_write_sheet (story->scratch, "cab");
  art_story_replace (story, "File=hero.png", lines);
  assert_animation (story->scratch, "walk", "Frames=1;2; Facing=S Box hit=0:1,1,2x2;");
  assert_north (story, "Frames", "2;0;");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  art_story_add_test ("/facing-histories/one-sprite", test_one_sprite);
  art_story_add_test ("/facing-histories/other-sprite", test_other_sprite);
  art_story_add_test ("/facing-histories/file-for-each", test_file_for_each);
  art_story_add_test ("/facing-histories/typed", test_typed);
  art_story_add_test ("/facing-histories/resliced", test_resliced);
  art_story_add_test ("/facing-histories/skin", test_skin);
  art_story_add_test ("/facing-histories/skin-dismissed", test_skin_dismissed);
  art_story_add_test ("/facing-histories/recolor", test_recolor);
  art_story_add_test ("/facing-histories/keys-out-of-range", test_keys_out_of_range);
  art_story_add_test ("/facing-histories/tags-of-a-skin", test_tags_of_a_skin);
  return g_test_run ();
}
