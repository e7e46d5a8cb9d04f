/* Folders and numbered files that hold several animations, or several sheets. */

#include <string.h>

#include "formats/anim-open.h"
#include "formats/import/anim-runs.h"
#include "support/drawings.h"
#include "support/lettered.h"
#include "support/run-cli.h"
#include "support/still-writers.h"

/* Each of @names is a picture of one pixel, coloured by the letters of @colors in turn. */
static void
write_pictures (Scratch *scratch, const char *names, const char *colors)
{
  g_auto (GStrv) each = g_strsplit (names, " ", -1);

  for (int i = 0; each[i] != NULL; i++)
    {
      g_autoptr (AnimImage) image = drawing_to_image ((char[]){ colors[i], '\0' });

      scratch_write_png (scratch, each[i], image);
    }
}

static void
write_sheets (Scratch *scratch, const char *pattern, int count)
{
  g_autoptr (AnimImage) sheet = lettered_sheet_new ("abcd/efgh/ijkl");

  for (int i = 1; i <= count; i++)
    {
      g_autoptr (GString) name = g_string_new (pattern);
      g_autofree char *number = g_strdup_printf ("%d", i);

      g_string_replace (name, "#", number, 1);
      scratch_write_png (scratch, name->str, sheet);
    }
}

static void
assert_shows (Scratch *scratch, const char *file, const char *name, const char *colors)
{
  g_autoptr (AnimOpened) opened = anim_open (scratch_path (scratch, file), NULL, NULL, NULL, NULL);
  const AnimAnimation *animation =
      anim_snapshot_find (opened->snapshot, &anim_animation_kind, name);
  const AnimArt *art = anim_animation_get_sprite (animation, opened->snapshot)->art;
  const GArray *frames = animation->frames;

  g_assert_cmpint (frames != NULL ? (int) frames->len : anim_art_get_n_frames (art), ==,
                   strlen (colors));
  for (int i = 0; colors[i] != '\0'; i++)
    {
      const AnimFrame *frame =
          anim_art_get_frame (art, frames ? g_array_index (frames, int, i) : i);

      g_assert_cmpmem (frame->image->pixels, 4, drawing_get_color (colors[i]), 4);
    }
}

static void
test_runs (void)
{
  static const char *const cases[][2] = {
    { "idle_0.png idle_1.png run_0.png run_1.png", "idle:01 run:23" },
    { "Idle(1).png Idle(2).png Run(1).png", "Idle:01 Run(1):2" },
    { "attack1_0.png attack1_1.png attack2_0.png attack2_1.png", "attack1:01 attack2:23" },
    { "0_idle.png 0_run.png 1_idle.png 1_run.png", "idle:02 run:13" },
    { "a_0@2x.png a_1@2x.png b_0@2x.png b_1@2x.png", "a@2x:01 b@2x:23" },
    { "duck.png walk1.png walk2.png", "duck:0 walk:12" },
    { "walk_0.png walk_1.png run_2.png run_3.png", "walk:01 run:23" },
    { "jump.png jump2.png jump3.png", "jump:012" },
    { "a.png b.png c.png", "a:012" },
    { "f_0_delay-0.1s.png f_1_delay-0.1s.png f_2_delay-0.05s.png", "f_0_delay-0.1s:012" },
    { "idle/0.png idle/1.png run/frame0.png run/frame1.png", "idle:01 run:23" },
    { "PNG/idle/a.png PNG/walk/left/0.png PNG/walk/up/0.png", "idle:0 walk_left:1 walk_up:2" },
    { "cover.png cut/high0.png cut/high1.png cut/cut_low0.png cut/cut_low1.png",
      "cover:0 cut_high:12 cut_low:34" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) names = g_strsplit (cases[i][0], " ", -1);
      g_autoptr (GPtrArray) runs =
          anim_runs_find (&(GPtrArray){ (gpointer *) names, g_strv_length (names) });
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint j = 0; j < runs->len; j++)
        {
          const AnimPictureRun *run = runs->pdata[j];

          g_string_append_printf (text, "%s%s:", j > 0 ? " " : "", run->name);
          for (guint k = 0; k < run->frames->len; k++)
            g_string_append_printf (text, "%d", g_array_index (run->frames, int, k));
        }
      g_assert_cmpstr (text->str, ==, cases[i][1]);
    }
}

static void
test_several_animations (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  write_pictures (scratch, "hero/idle_0.png hero/idle_1.png hero/run_0.png hero/run_1.png", "rgbw");
  assert_shows (scratch, "hero", "idle", "rg");
  assert_shows (scratch, "hero", "run", "bw");

  write_pictures (scratch, "boss/idle/0.png boss/idle/1.png boss/run/0.png boss/run/1.png", "wbgr");
  run_cli (scratch, 0, "import boss --output p.animproj");
  g_assert_cmpstr (run_cli (scratch, 0, "info p.animproj").out, ==,
                   "Sprite\tboss\t4 frames of 1x1\nAnimation\tidle\t2 cels\tboss\tloop\n"
                   "Animation\trun\t2 cels\tboss\tloop\n");

  /* The artist adds a move that sorts first, and a frame to another. */
  write_pictures (scratch, "boss/die/0.png boss/idle/2.png", "kh");
  assert_shows (scratch, "p.animproj", "die", "k");
  assert_shows (scratch, "p.animproj", "idle", "wbh");
  assert_shows (scratch, "p.animproj", "run", "gr");
}

static void
test_exports_are_no_frames (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *before;

  write_pictures (scratch, "hero/idle/0.png hero/walk/up/0.png", "rg");
  before = run_cli (scratch, 0, "info hero").out;
  run_cli (scratch, 0, "export hero --format frames --output hero/out");
  g_assert_cmpstr (run_cli (scratch, 0, "info hero").out, ==, before);

  run_cli (scratch, 1, "export hero --format json --output hero/idle");
  run_cli (scratch, 1, "export hero --format json --output hero/walk");
  g_assert_cmpstr (scratch_list (scratch, "hero/walk"), ==, "up");
}

/* The release made one animation of a folder's own pictures, and passed over a JPEG. */
static void
test_released_project (gconstpointer saved_while_missing)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "fixtures", "version-1-folder.animproj", NULL), &text, NULL,
      NULL));
  scratch_write (scratch, "p.animproj", text, -1);
  if (GPOINTER_TO_INT (saved_while_missing))
    run_cli (scratch, 0, "set p.animproj hero Fps=30");
  write_pictures (scratch, "hero/idle_0.png hero/walk_0.png hero/walk_1.png", "rgb");
  write_pictures (scratch, "hero/cover.jpg hero/old/0.png", "kk");

  for (int saves = 0; saves < 2; saves++)
    {
      g_assert_cmpstr (run_cli (scratch, 0, "info p.animproj").out, ==,
                       "Sprite\thero\t3 frames of 1x1\nAnimation\thero\t3 cels\thero\tloop\n");
      assert_shows (scratch, "p.animproj", "hero", "rgb");
      run_cli (scratch, 0, "set p.animproj hero Fps=60");
    }
}

static void
test_numbered_sheets (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  CliOutput output;

  write_sheets (scratch, "cast/#.png", 5);
  output = run_cli (scratch, 0, "import cast/2.png cast/4.png --grid auto --output p.animproj");
  g_assert_nonnull (strstr (output.err, "each became a sprite"));
  g_assert_null (strstr (output.err, "--grid auto"));
  g_assert_nonnull (strstr (run_cli (scratch, 0, "import cast/2.png cast/4.png -o q.animproj").err,
                            "--grid auto"));
  g_assert_true (g_str_has_prefix (run_cli (scratch, 0, "info p.animproj").out,
                                   "Sprite\t2\t12 frames of 8x8\nSprite\t4\t12 frames of 8x8\nAn"));
  g_assert_nonnull (strstr (run_cli (scratch, 0, "info cast --grid 8x8").out,
                            "Sprite\t5\t12 frames of 8x8\nAnimation\t1\t"));
}

static void
test_numbered_frames (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimImage) pair = drawing_to_image ("rg");

  write_pictures (scratch, "1.png 2.png 3.png", "rgb");
  run_cli (scratch, 0, "import 1.png 3.png --output p.animproj");
  g_assert_nonnull (strstr (run_cli (scratch, 0, "info p.animproj").out, "\t2 frames of 1x1\n"));
  write_pictures (scratch, "4.png", "w");
  g_assert_nonnull (strstr (run_cli (scratch, 0, "info p.animproj").out, "\t3 frames of 1x1\n"));

  /* A grid that is given shows that they are sheets, where no guess could. */
  scratch_write_png (scratch, "a1.png", pair);
  scratch_write_png (scratch, "a2.png", pair);
  run_cli (scratch, 0, "import a1.png a2.png --grid 1x1 --output q.animproj");
  g_assert_nonnull (strstr (scratch_read (scratch, "q.animproj"), "File=a2.png\nGrid=1x1\n"));
}

static void
test_mixed (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *said;

  write_pictures (scratch, "hero/run_0.png hero/run_1.png hero/run_2.png", "rgb");
  write_sheets (scratch, "hero/all; #=.png", 1);
  write_sheets (scratch, "hero/skins/#.png", 2);
  scratch_write (scratch, "hero/thumb.jpg", "words", -1);
  said = run_cli (scratch, 0, "import hero --output p.animproj").err;
  g_assert_nonnull (strstr (said, "left out. hero/thumb.jpg"));
  g_assert_nonnull (strstr (said, "and 2 other pictures"));
  g_assert_true (
      g_str_has_prefix (run_cli (scratch, 0, "info p.animproj").out,
                        "Sprite\thero\t3 frames of 1x1\nSprite\tall; 1=\t1 frame of 32x24\n"
                        "Sprite\t1\t1 frame of 32x24\nSprite\t2\t1 frame of 32x24\nAn"));
  write_pictures (scratch, "hero/run_3.png", "w");
  assert_shows (scratch, "p.animproj", "hero", "rgbw");

  write_pictures (scratch, "poses/duck.png poses/jump.png", "rg");
  g_assert_nonnull (strstr (run_cli (scratch, 0, "info poses").err, "2 pictures whose names"));

  /* An animated file stands alone, even as one of a run. */
  run_cli (scratch, 0, "export poses --format gif --output gifs");
  write_pictures (scratch, "gifs/poses1.png gifs/poses2.png gifs/poses3.png", "rgb");
  g_assert_true (
      g_str_has_prefix (run_cli (scratch, 0, "info gifs").out,
                        "Sprite\tgifs\t3 frames of 1x1\nSprite\tposes\t2 frames of 1x1\n"));
}

static void
test_frames_like_sheets (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (AnimImage) pair = lettered_sheet_new ("aa"), block = anim_image_new (64, 64, NULL);

  for (int y = 10; y < 54; y++)
    memset (anim_image_pixel (block, 10, y), 255, 44 * 4);
  scratch_write_png (scratch, "pairs/0.png", pair);
  scratch_write_png (scratch, "pairs/1.png", pair);
  scratch_write_png (scratch, "sized/run_0_32x32.png", block);
  scratch_write_png (scratch, "sized/run_1_32x32.png", block);
  g_assert_nonnull (strstr (run_cli (scratch, 0, "info pairs").out, "pairs\t2 frames of 16x8"));
  g_assert_nonnull (strstr (run_cli (scratch, 0, "info sized").out, "sized\t2 frames of 64x64"));
}

static void
write_file (Scratch *scratch, const char *name, GByteArray *file)
{
  scratch_write (scratch, name, file->data, file->len);
  g_byte_array_unref (file);
}

static void
test_other_formats (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  write_file (scratch, "run_1.jpg", jpeg_new (3));
  write_file (scratch, "run_2.jpg", jpeg_new (3));
  write_file (scratch, "tiffs/1.tif", tiff_new_drawn (3, 0));
  write_file (scratch, "tiffs/2.tif", tiff_new_drawn (3, 32));
  g_assert_nonnull (
      strstr (run_cli (scratch, 0, "info tiffs").err, "2.tif: Only the TIFF’s first"));

  /* These atlases name pictures that aren't there, so each has the one with its stem. */
  write_pictures (scratch, "a1.png a2.png a3.png", "rgb");
  scratch_write (scratch, "a1.atlas", "x.png\nf\nbounds:0,0,1,1\n", -1);
  scratch_write (scratch, "a2.atlas.txt", "x.png\ng\nbounds:0,0,1,1\n", -1);
  scratch_write (scratch, "a3.plist",
                 "<plist><dict><key>frames</key><dict><key>h</key><dict><key>frame</key>"
                 "<string>{{0,0},{1,1}}</string></dict></dict></dict></plist>",
                 -1);
  run_cli (scratch, 0,
           "import run_1.jpg run_2.jpg a1.png a2.png a3.png a1.atlas a2.atlas.txt a3.plist -o "
           "p.animproj");
  g_assert_true (g_str_has_prefix (
      run_cli (scratch, 0, "info p.animproj").out,
      "Sprite\trun\t2 frames of 3x2\nSprite\ta1\t1 frame of 1x1\nSprite\ta2.atlas\t1 frame of 1x1\n"
      "Sprite\ta3\t1 frame of 1x1\nAn"));
}

static void
test_corpus (void)
{
  const char *corpus = g_getenv ("ANIMEDITOR_CORPUS");
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GString) command = g_string_new ("import --grid auto --output p.animproj");
  g_autoptr (GString) sprites = g_string_new (NULL);

  if (corpus == NULL)
    {
      g_test_skip ("ANIMEDITOR_CORPUS is not set");
      return;
    }

  for (int i = 1; i <= 10; i++)
    {
      g_string_append_printf (command, " '%s/cast/ninja/monsters/%d.png'", corpus, i);
      g_string_append_printf (sprites, "Sprite\t%d\t16 frames of 16x16\n", i);
    }
  g_string_append (sprites, "Animation");
  run_cli (scratch, 0, command->str);
  g_assert_true (g_str_has_prefix (run_cli (scratch, 0, "info p.animproj").out, sprites->str));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/folders/runs", test_runs);
  g_test_add_func ("/folders/several-animations", test_several_animations);
  g_test_add_func ("/folders/exports-are-no-frames", test_exports_are_no_frames);
  g_test_add_data_func ("/folders/released-project", NULL, test_released_project);
  g_test_add_data_func ("/folders/released-project-away", GINT_TO_POINTER (TRUE),
                        test_released_project);
  g_test_add_func ("/folders/mixed", test_mixed);
  g_test_add_func ("/folders/frames-like-sheets", test_frames_like_sheets);
  g_test_add_func ("/folders/other-formats", test_other_formats);
  g_test_add_func ("/folders/numbered-sheets", test_numbered_sheets);
  g_test_add_func ("/folders/numbered-frames", test_numbered_frames);
  g_test_add_func ("/folders/corpus", test_corpus);
  return g_test_run ();
}
