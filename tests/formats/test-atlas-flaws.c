/* Atlases as real tools and people leave them, which games load all the same. */

#include <string.h>

#include "support/described.h"

#define RED "rrrr/rrrr/rrrr/rrrr"
#define BLUE "bbbb/bbbb/bbbb/bbbb"
#define AT(x) "'frame': {'x': " #x ", 'y': 0, 'w': 1, 'h': 1}"
#define SUB(name, more) "<SubTexture name='" name "' x='0' y='0' width='1' height='1' " more "/>"
#define SPARROW(entries) "<TextureAtlas imagePath='a.png'>" entries "</TextureAtlas>"

/* A question mark is a pixel of another colour, such as yellow. */
static void
test_fixtures (void)
{
  static const struct
  {
    const char *name, *frames, *animations, *pivot, *notes;
  } cases[] = {
    { "inner-padding/a.json", "rg/b? ..../.rg./.b?./....", "a:", "", "padding-removed" },
    { "overhang/a.xml", "....../..rrrr/..rrrr/..rrrr/..rrrr", "a:0;", "2,4", "canvas-grown" },
    { "two-files/a.json", RED " " RED " " BLUE " " BLUE, "cat_run:0;1; bat_fly:2;3;", "",
      "tags-by-name" },
    { "ignore-empty/a.json", RED " " RED " " BLUE " " BLUE " ..../..../..../....",
      "blink:0;4;1; run:2;3;", "", "tags-by-name blanks-added" },
    { "one-tag/a.json", RED " " BLUE, "jump:0;1;", "", "tags-by-name tag-dropped" },
    { "digit-names/a.xml", RED " " RED " " BLUE " " BLUE, "hit 1:0;1; hit 2:2;3;", "",
      "names-guessed" },
    { "flipped/a.xml", "g/r gr", "a:0; b:1;", "", "" },
    { "pivot/pivot.xml", NULL, "a:0;1;", "1,0.5", "" },
    { "stale-picture/a.xml", RED " " RED, "a:0;1;", "", "image-guessed" },
    { "ampersand/a.xml", RED, "& bold:0;", "", "xml-mended" },
    { "bad-entry/a.xml", RED " " BLUE " bbb./bbb./bbb./bbb.", "a:0;1; b:2;", "", "frame-cropped" },
    { "duplicate-key/a.json", BLUE " " RED, "x:1;0;", "", "name-repeated" },
    { "bare-array/a.json", RED " " BLUE, "run:0;1;", "", "image-guessed" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimImport) import = anim_import_new (
          g_test_get_filename (G_TEST_DIST, "fixtures", "atlases", cases[i].name, NULL), NULL);
      g_autoptr (GError) error = NULL;

      anim_import_read (import, NULL, &error);
      g_assert_no_error (error);
      if (cases[i].frames != NULL)
        assert_frames (import, cases[i].frames);
      assert_animations (import, cases[i].animations);
      assert_field (import, 0, "Pivot", cases[i].pivot);
      assert_notes (import, cases[i].notes);
    }
}

/* The two animations share a frame, so all three frames grow. */
static void
test_marks_follow_the_canvas (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("rgb");
  g_autoptr (AnimImport) import = described_import (
      files, "/art/a.json",
      "{'frames': [{" AT (0) ", 'spriteSourceSize': {'x': -1, 'y': -1}, 'sourceSize': {'w': 1, "
                             "'h': 1}}, {" AT (1) "}, {" AT (
                                 2) "}], 'meta': {'frameTags': [{'name': 'a', 'from': 0, "
                                    "'to': 1}, {'name': 'b', 'from': 1, 'to': 2}], 'slices': "
                                    "[{'name': 'hit', 'keys': "
                                    "[{'bounds': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}]}]}}");

  assert_frames (import, "r./.. ../.g ../.b");
  assert_field (import, 1, "Box hit", "0:1,1,1x1;");
  assert_field (import, 1, "Pivot", "1.5,2");
}

static void
test_far_outside (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("r");
  g_autoptr (AnimImport) import = described_import (
      files, "/art/a.xml", SPARROW (SUB ("a", "frameX='99999' frameWidth='1' frameHeight='1'")));

  assert_frames (import, ".");
  assert_notes (import, "frame-cropped");
}

static void
test_numbers_in_names (void)
{
  static const char *const cases[][2] = {
    { "hit0000|hit 10000|hit 10001|hit 120000", "hit:0; hit 1:1;2; hit 12:3;" },
    { "idle instance 10001|idle instance 10000", "idle instance 1:1;0;" },
    { "up0001 instance 1|up0000 instance 1|down0000 copy|down0001 copy",
      "up instance 1:1;0; down copy:2;3;" },
    { "walk_0001_left.png|walk_0002_left.png|walk_0001_right.png|walk_0002_right.png",
      "walk_left:0;1; walk_right:2;3;" },
    { "run_00000.png|run_00001.png|jump_000010", "run:0;1; jump:2;" },
    { "pet_0001_run_1|pet_0001_run_2|pet_0002_run_1|pet_0002_run_2",
      "pet_0001_run:0;1; pet_0002_run:2;3;" },
    { "shot12345|shot22346", "shot:0;1;" },
  };
  g_autoptr (MemoryFiles) files = described_files_new ("r");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) entries = g_string_new (cases[i][0]);
      g_autofree char *text = NULL;
      g_autoptr (AnimImport) import = NULL;

      g_string_replace (entries, "|", "' x='0' y='0' width='1' height='1'/><SubTexture name='", 0);
      text = g_strdup_printf (SPARROW (SUB ("%s", "")), entries->str);
      import = described_import (files, "/art/a.xml", text);
      assert_animations (import, cases[i][1]);
    }
}

/* The whole canvas flips, after the frame is turned upright. */
static void
test_flips (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("rg/bw");
  g_autoptr (AnimImport) import = described_import (
      files, "/art/a.xml",
      SPARROW ("<SubTexture name='a' x='0' y='0' width='2' height='2' frameWidth='3' "
               "frameHeight='3' flipY='true'/>"
               "<SubTexture name='b' x='0' y='0' width='2' height='2' frameWidth='3' "
               "frameHeight='2' flipX='true' rotated='true'/>"));

  assert_frames (import, ".../bw./rg. .wg/.br");
}

static void
test_pivots_hold (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("r");
  g_autoptr (AnimImport) import =
      described_import (files, "/art/a.xml",
                        SPARROW (SUB ("a0", "") SUB ("a1", "pivotX='1' pivotY='2'")
                                     SUB ("a2", "pivotX='3'") SUB ("a3", "") SUB ("b0", "")));

  assert_field (import, 0, "Pivot", "0:1,2;2:3,0;");
  assert_field (import, 1, "Pivot", "");
}

static void
test_declared_size (void)
{
  const char *text =
      "{'frames': [{" AT (0) "}], 'meta': {'image': 'old.png', 'size': {'w': %d, 'h': 1}}}";
  static const char *const expected[][2] = { { "r", "image-guessed" },
                                             { "b", "" },
                                             { "b", "image-size" } };
  g_autoptr (MemoryFiles) files = described_files_new ("r");

  described_add_picture (files, "/art/old.png", "bb");
  for (int i = 0; i < 3; i++)
    {
      g_autoptr (GString) sized = g_string_new (text);
      g_autoptr (AnimImport) import = NULL;

      g_string_replace (sized, "%d", (char[]){ '1' + i, '\0' }, 1);
      import = described_import (files, "/art/a.json", sized->str);
      assert_frames (import, expected[i][0]);
      assert_notes (import, expected[i][1]);
    }
}

static void
test_picture_too_small (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("r");
  g_autoptr (AnimImport) import = NULL;

  described_add_picture (files, "/art/b.png", "gb");
  import = described_import (
      files, "/art/b.xml",
      SPARROW (SUB ("f0", "") "<SubTexture name='f1' x='1' y='0' width='1' height='1'/>"));
  assert_frames (import, "g b");
  assert_notes (import, "image-guessed");
}

static void
test_other_picture (void)
{
  const char *text = "{'frames': [{" AT (0) "}], 'meta': {'image': 'b.pvr'}}";
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autoptr (AnimImport) import = NULL;

  described_add_text (files, "/art/b.pvr", "PVR\3 and a texture");
  described_assert_refused (files, "/art/b.json", text, "b.pvr: ");
  described_add_picture (files, "/art/b.webp", "g");
  import = described_import (files, "/art/b.json", text);
  assert_frames (import, "g");
  assert_notes (import, "image-guessed");
}

static void
test_loose_xml (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("r");
  g_autoptr (AnimImport) sound = described_import (
      files, "/art/a.xml", SPARROW (SUB ("&lt;&#65;&amp;", "frameX=''")) "<!-- <b>R&D</b> -->");
  g_autoptr (AnimImport) loose = described_import (
      files, "/art/a.xml", SPARROW (SUB ("R&D;", "") SUB ("&amp;&", "") SUB ("<", "")) "\nx\x1a");

  assert_animations (sound, "<A&:0;");
  assert_notes (sound, "");
  assert_animations (loose, "R&D;:0; &&:1; <:2;");
  assert_notes (loose, "xml-mended xml-mended");
}

/* Tags count the frame that is left out, so a blank takes its place. */
static void
test_bad_entries (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("rg");
  g_autoptr (AnimImport) named =
      described_import (files, "/art/a.json",
                        "{'frames': {'a0': {" AT (9) "}, 'a1': {" AT (0) "}, 'b': 3, 'a2': {" AT (
                            1) "}}, 'meta': {'image': 'a.png'}}");
  g_autoptr (AnimImport) tagged =
      described_import (files, "/art/a.json",
                        "{'frames': [{" AT (0) "}, {}, {" AT (
                            1) "}], 'meta': {'image': 'a.png', 'frameTags': [{'name': "
                               "'x', 'from': 1, 'to': 2}]}}");

  assert_frames (named, "r g");
  assert_animations (named, "a:0;1;");
  assert_notes (named, "frame-dropped frame-dropped");
  assert_frames (tagged, "r g .");
  assert_animations (tagged, "x:2;1;");
  assert_notes (tagged, "frame-dropped");
  described_assert_refused (files, "/art/a.json", "[{" AT (0) "}, {" AT (2) "}, {" AT (3) "}]",
                            "Frame 1: It is 1×1 at 2, 0, which is not inside");
}

/* Some versions of Aseprite give all the frames of a tag one name. */
static void
test_repeated_keys (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("rgbw");
  g_autoptr (AnimImport) import = described_import (
      files, "/art/a.json",
      "{'frames': {'x_.ase': {" AT (0) "}, 'x_.ase': {" AT (1) "}, 'x_.ase': {" AT (
          2) "}, 'y_.ase': {" AT (3) "}},"
                                     " 'meta': {'image': 'a.png', 'frameTags': [{'name': 'x', "
                                     "'from': 0, 'to': 2}, {'name': 'y', "
                                     "'from': 3, 'to': 3}]}}");

  assert_frames (import, "b w r g");
  assert_animations (import, "x:2;3;0; y:1;");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/atlas-flaws/fixtures", test_fixtures);
  g_test_add_func ("/atlas-flaws/marks-follow-the-canvas", test_marks_follow_the_canvas);
  g_test_add_func ("/atlas-flaws/far-outside", test_far_outside);
  g_test_add_func ("/atlas-flaws/numbers-in-names", test_numbers_in_names);
  g_test_add_func ("/atlas-flaws/flips", test_flips);
  g_test_add_func ("/atlas-flaws/pivots-hold", test_pivots_hold);
  g_test_add_func ("/atlas-flaws/declared-size", test_declared_size);
  g_test_add_func ("/atlas-flaws/picture-too-small", test_picture_too_small);
  g_test_add_func ("/atlas-flaws/other-picture", test_other_picture);
  g_test_add_func ("/atlas-flaws/loose-xml", test_loose_xml);
  g_test_add_func ("/atlas-flaws/bad-entries", test_bad_entries);
  g_test_add_func ("/atlas-flaws/repeated-keys", test_repeated_keys);
  return g_test_run ();
}
