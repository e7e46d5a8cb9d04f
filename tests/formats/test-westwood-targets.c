/* The files of the c, love and godot4 targets. tests/players and tests/engines play them. */

#include <locale.h>
#include <string.h>

#include "document/compile/anim-playthrough.h"
#include "formats/anim-export.h"
#include "formats/anim-open.h"
#include "support/exports.h"
#include "support/project-text.h"
#include "support/scratch.h"

/* Frame n is a 4×4 block at (2, 9) whose red is n, except that 4 is the same as 0, and 5 is clear.
 */
#define N_FRAMES 6
#define START \
  PROJECT_TEXT_START "[Sprite s]\nFile=走る é/a.png\nGrid=16x16\n[Animation a]\nSprite=s\n"

/* For each format, the file with its data, and the text of a box at 10,9 and of a frame at 1,1. */
static const struct
{
  const char *id, *file, *box, *frame;
} targets[] = {
  { "c", "out/p-data.h", "true,10,9,4,4", "{0,1,1,4,4,2,9,16,16}" },
  { "love", "out/p-data.lua", "x=10,y=9,width=4,height=4", "x=1,y=1,width=4,height=4,offsetX=2" },
  { "godot4", "out/p-data.json", "\"x\":10,\"y\":9,\"width\":4", "\"x\":1,\"y\":1,\"width\":4" },
};

static Scratch *
make_scratch (int n_frames)
{
  Scratch *scratch = scratch_new ();
  g_autoptr (AnimImage) sheet = anim_image_new (16L * n_frames, 16, NULL);

  for (int n = 0; n < MIN (n_frames, 5); n++)
    for (int i = 0; i < 16; i++)
      memcpy (anim_image_pixel (sheet, 16 * n + 2 + i % 4, 9 + i / 4),
              (guint8[]){ n % 4, 9, 9, 255 }, 4);
  scratch_write_png (scratch, "走る é/a.png", sheet);
  return scratch;
}

/* Takes @target, and returns the codes of what is lost. */
static char *
export_target (Scratch *scratch, AnimTarget *target, const char *project)
{
  const char *path = scratch_write (scratch, "p.animproj", project, -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimOpened) opened = anim_open (path, NULL, NULL, NULL, &error);
  g_autoptr (AnimExport) export = NULL;
  GString *codes = g_string_new (NULL);

  g_assert_no_error (error);
  export = anim_export_new (target, opened->snapshot, path, NULL, &error);
  g_assert_no_error (error);
  export_write (export, scratch_path (scratch, "out"), NULL, &error);
  g_assert_no_error (error);

  for (guint i = 0; i < export->losses->len; i++)
    g_string_append_printf (codes, i > 0 ? " %s" : "%s",
                            ((const AnimLoss *) export->losses->pdata[i])->code);
  anim_record_unref (&target->record);
  return g_string_free (codes, FALSE);
}

static void
export_as (Scratch *scratch, const char *id, const char *project, const char *losses)
{
  g_autofree char *codes = export_target (scratch, anim_target_new (id), project);

  g_assert_cmpstr (codes, ==, losses);
}

static void
assert_has (Scratch *scratch, const char *file, const char *squeezed)
{
  g_auto (GStrv) words = g_strsplit_set (scratch_read (scratch, file), " \n", -1);
  g_autofree char *text = g_strjoinv ("", words);

  if (strstr (text, squeezed) == NULL)
    g_error ("%s is not in %s", squeezed, text);
}

/* Appends the block's red and its left edge, or a dash for a clear frame. */
static void
describe_frame (GString *out, const AnimFrame *frame)
{
  g_autoptr (AnimImage) image = anim_frame_flatten (frame, NULL);
  AnimRect block = anim_frame_find_content (frame);

  g_assert_cmpint (image->width, ==, 16);
  g_assert_cmpint (image->height, ==, 16);
  if (block.width == 0)
    g_string_append_c (out, '-');
  else
    g_string_append_printf (out, "%d", *anim_image_pixel (image, block.x, 9));
  if (block.width > 0 && block.x != 2)
    g_string_append_printf (out, "@%d", block.x);
}

/* What the SpriteFrames play when they are read back: up to eight frames, with any length in ms
 * that isn't 100. */
static void
assert_reads_back (Scratch *scratch, const char *name, const char *expected)
{
  g_autoptr (AnimOpened) opened =
      anim_open (scratch_path (scratch, "out/p-frames.tres"), NULL, NULL, NULL, NULL);
  g_autoptr (AnimPlaythrough) playthrough = anim_playthrough_new (
      opened->snapshot, anim_snapshot_find (opened->snapshot, &anim_animation_kind, name));
  g_autoptr (GString) played = g_string_new (NULL);
  AnimTime time = 0;

  for (int i = 0; i < 8 && time < playthrough->end; i++)
    {
      AnimSample sample = anim_playthrough_seek (playthrough, time, 0).sample;

      describe_frame (played,
                      anim_art_get_frame (anim_compiled_of (sample.definition)->art, sample.frame));
      if (sample.duration != 100 * ANIM_MILLISECOND)
        g_string_append_printf (played, ":%.10g", (double) sample.duration / ANIM_MILLISECOND);
      g_string_append_c (played, ' ');
      time += sample.duration;
    }
  g_string_append (played, time < playthrough->end ? "on" : "end");
  g_assert_cmpstr (played->str, ==, expected);
}

static void
test_round_trip (void)
{
  static const char *const rows[][2] = {
    { "Frames=0;1;2;3;\nDirection=pingpong", "0 1 2 3 2 1 0 1 on" },
    { "Frames=3;\nDirection=pingpong", "3 3 3 3 3 3 3 3 on" },
    { "Frames=0;1;2;\nLoopStart=1\nLoopCount=3", "0 1 2 1 2 1 2 end" },
    { "Frames=0;1;2;\nMode=oneshot\nDirection=reverse", "2 1 0 end" },
    { "Frames=0;4;5;1;\nDurations=;70ms;;1ms;\nMode=oneshot", "0 0:70 - 1:1 end" },
    { "Frames=1;2;\nMode=parameterized", "1 2 end" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (Scratch) scratch = make_scratch (N_FRAMES);
      g_autofree char *project = g_strconcat (START "Fps=10\n", rows[i][0], NULL);

      export_as (scratch, "godot4", project, "");
      assert_reads_back (scratch, "a", rows[i][1]);
    }
}

static void
test_intro_and_outro (void)
{
  g_autoptr (Scratch) scratch = make_scratch (N_FRAMES);

  export_as (scratch, "godot4",
             START
             "Fps=10\nFrames=0;1;2;3;\nLoopStart=1\nLoopEnd=3\n"
             "[Animation a_intro]\nSprite=s\nFps=10\nFrames=5;\nMode=oneshot\n"
             "[Animation b]\nSprite=s\nFps=10\nFrames=0;1;2;3;\nLoopEnd=3\nDirection=pingpong\n",
             "frames-split frames-renamed");
  assert_reads_back (scratch, "a", "1 2 1 2 1 2 1 2 on");
  assert_reads_back (scratch, "a_intro", "- end");
  assert_reads_back (scratch, "a_intro2", "0 end");
  assert_reads_back (scratch, "a_outro", "3 end");
  assert_reads_back (scratch, "b", "0 1 2 1 0 1 2 1 on");
  assert_reads_back (scratch, "b_outro", "0 1 2 3 end");
}

static void
test_too_long (void)
{
  g_autoptr (Scratch) scratch = make_scratch (N_FRAMES);

  export_as (scratch, "godot4", START "Fps=10\nFrames=0;1;\nLoopCount=1000000\n", "frames-endless");
  assert_reads_back (scratch, "a", "0 1 0 1 0 1 0 1 on");
}

static void
test_mirror_and_name (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      g_autoptr (Scratch) scratch = make_scratch (N_FRAMES);

      export_as (scratch, targets[i].id,
                 START "Fps=10\nFrames=1;\nMode=oneshot\nBox hit=2,9,4x4\n"
                       "[Animation l%0A\"e%5Cft]\nMirror=a\n",
                 "");
      assert_has (scratch, targets[i].file, targets[i].box);
      if (g_str_equal (targets[i].id, "godot4"))
        assert_reads_back (scratch, "l\n\"e\\ft", "1@10 end");
    }
}

/* With no padding, one extruded pixel all round makes the page 6×6, and all of it the block's. */
static void
test_extrusion (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      g_autoptr (Scratch) scratch = make_scratch (1);
      g_autoptr (AnimImage) page = NULL;
      AnimTarget *target = anim_target_new (targets[i].id);

      g_assert_true (anim_record_set (&target->record, "Padding", "0", NULL));
      g_assert_true (anim_record_set (&target->record, "Extrude", "1", NULL));
      g_free (export_target (scratch, target, START));

      page = scratch_read_png (scratch, "out/p-atlas.png");
      g_assert_cmpint (page->width * page->height, ==, 36);
      g_assert_cmpint (anim_image_pixel (page, 0, 0)[3], ==, 255);
      assert_has (scratch, targets[i].file, targets[i].frame);
    }
}

static void
test_padding (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      g_autoptr (Scratch) scratch = make_scratch (1);
      g_autoptr (AnimImage) page = NULL;

      export_as (scratch, targets[i].id, START, "");
      page = scratch_read_png (scratch, "out/p-atlas.png");
      g_assert_cmpint (page->width * page->height, ==, 36);
      g_assert_cmpint (anim_image_find_content (page, (AnimRect){ 0, 0, 6, 6 }).width, ==, 4);
      assert_has (scratch, targets[i].file, targets[i].frame);
    }
}

static void
test_decimal_comma (void)
{
  static const char project[] = START "Fps=12.5\nPivot=0.5,0.5\nTweens=x 0 to 0.5 over 3t ease\n";
  static const char *const files[] = { "out/p-data.h", "out/p-data.lua", "out/p-data.json",
                                       "out/p-frames.tres", "out/p-sprite.tscn" };
  g_autoptr (Scratch) plain = make_scratch (N_FRAMES);
  g_autoptr (Scratch) german = make_scratch (N_FRAMES);

  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    export_as (plain, targets[i].id, project, "");
  if (setlocale (LC_ALL, "de_DE.UTF-8") == NULL)
    {
      g_test_skip ("The de_DE.UTF-8 locale is not installed");
      return;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    export_as (german, targets[i].id, project, "");
  setlocale (LC_ALL, "C");

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      assert_has (german, files[i], ".5");
      g_assert_cmpstr (scratch_read (german, files[i]), ==, scratch_read (plain, files[i]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/westwood-targets/round-trip", test_round_trip);
  g_test_add_func ("/westwood-targets/intro-and-outro", test_intro_and_outro);
  g_test_add_func ("/westwood-targets/too-long", test_too_long);
  g_test_add_func ("/westwood-targets/mirror-and-name", test_mirror_and_name);
  g_test_add_func ("/westwood-targets/extrusion", test_extrusion);
  g_test_add_func ("/westwood-targets/padding", test_padding);
  g_test_add_func ("/westwood-targets/decimal-comma", test_decimal_comma);
  return g_test_run ();
}
