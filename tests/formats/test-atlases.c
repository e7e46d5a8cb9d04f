#include "support/described.h"

#define AT(x) "'frame': {'x': " #x ", 'y': 0, 'w': 1, 'h': 1}"
#define FOUR_FRAMES                                                               \
  "'frames': [{" AT (0) ", 'duration': 50}, {" AT (1) ", 'duration': 50}, {" AT ( \
      2) ", 'duration': 50}, {" AT (3) ", 'duration': 120}]"

/* The upright frame is "rg/b./wk". A quarter turn clockwise puts its left column on top. */
static void
test_trimmed_and_rotated (void)
{
  g_autoptr (MemoryFiles) files = described_files_new (".wbr/.k.g");
  g_autoptr (AnimImport) json =
      described_import (files, "/art/a.json",
                        "{'frames': {'f': {'frame': {'x': 1, 'y': 0, 'w': 2, 'h': 3}, 'rotated': "
                        "true, 'pivot': {'x': 0.5, 'y': 1},"
                        " 'spriteSourceSize': {'x': 1, 'y': 0, 'w': 2, 'h': 3}, 'sourceSize': "
                        "{'w': 3, 'h': 4}}}, 'meta': {'image': 'a.png'}}");
  g_autoptr (AnimImport) xml = described_import (
      files, "/art/a.xml",
      "<?xml version='1.0'?><!-- made by a tool --><TextureAtlas imagePath='a.png'><SubTexture "
      "name='f' x='1' y='0'"
      " width='3' height='2' rotated='true' frameX='-1' frameY='0' frameWidth='3' frameHeight='4'"
      " pivotX='1.5' pivotY='4'/></TextureAtlas>");

  assert_frames (json, ".rg/.b./.wk/...");
  assert_frames (xml, ".rg/.b./.wk/...");
  assert_field (json, 0, "Pivot", "1.5,4");
  assert_field (xml, 0, "Pivot", "1.5,4");
  assert_notes (json, "");
  assert_notes (xml, "");
}

static void
test_pixels_past_the_canvas (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("rgb");
  g_autoptr (AnimImport) import =
      described_import (files, "/art/a.xml",
                        "<TextureAtlas imagePath='a.png'><SubTexture name='a' x='0' y='0' "
                        "width='3' height='1' frameX='1' frameWidth='1' frameHeight='1'/>"
                        "<SubTexture name='b' x='0' y='0' width='0' height='0' frameWidth='2' "
                        "frameHeight='1'/></TextureAtlas>");

  assert_frames (import, "rgb ..");
}

static void
test_grouped_by_name (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("rgbwk");
  g_autoptr (AnimImport) import = described_import (
      files, "/art/a.json",
      "{'frames': {'run_10.png': {" AT (0) "}, 'idle': {" AT (1) "}, 'run_2.png': {" AT (
          2) "},"
             " 'hero/a \\'b\\' \\\\ \\n (1)': {" AT (3) "}, 'run_1.png': {" AT (4) "}}}");

  assert_frames (import, "r g b w k");
  assert_animation_names (import, "run;idle;hero/a \"b\" \\ \n;");
  assert_field (import, 0, "Frames", "4;2;0;");
}

static void
test_wrong_image (void)
{
  static const char *const metas[] = { "{'image': '/home/artist/out.png'}",
                                       "{'image': 'C:\\\\art\\\\out.png'}",
                                       "{'image': 'build/a.png'}",
                                       "{'image': 'other.png'}",
                                       "{}",
                                       "null" };
  g_autoptr (MemoryFiles) files = described_files_new ("r");

  described_add_picture (files, "/home/artist/out.png", "g");
  for (gsize i = 0; i < G_N_ELEMENTS (metas); i++)
    {
      g_autofree char *text = g_strdup_printf ("{'frames': [{" AT (0) "}], 'meta': %s}", metas[i]);
      g_autoptr (AnimImport) import = described_import (files, "/art/a.json", text);

      assert_frames (import, "r");
      assert_notes (import, "image-guessed");
    }
  described_assert_refused (files, "/art/b.json",
                            "{'frames': [{" AT (0) "}], 'meta': {'image': 'c.png'}}",
                            "“c.png” is missing");
}

static void
test_aseprite_timeline (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("rgbw");
  g_autoptr (AnimImport) import = described_import (
      files, "/art/a.json",
      "{" FOUR_FRAMES ", 'meta': {'image': 'a.png', 'scale': '1', 'frameTags': ["
      "{'name': 'fall', 'from': 0, 'to': 1, 'direction': 'forward', 'repeat': '2'},"
      "{'name': 'fall', 'from': 2, 'to': 3, 'direction': 'pingpong_reverse'}],"
      "'layers': [{'name': 'fx', 'cels': [{'frame': 1, 'data': 'step'}]}],"
      "'slices': [{'name': 'hit', 'keys': [{'frame': 1, 'bounds': {'x': 0, 'y': 0, 'w': 1, 'h': "
      "1}}]}]}}");

  assert_animation_names (import, "fall;fall 2;");
  assert_plays (import, 0, "0 1 0 1 end");
  assert_plays (import, 1, "3 2 3 2 3");
  assert_field (import, 0, "Fps", "20");
  assert_field (import, 0, "Events", "1:step;");
  assert_field (import, 0, "Box hit", "1:0,0,1x1;");
  assert_field (import, 1, "Durations", "50ms;120ms;");
  assert_notes (import, "");
}

static void
test_keys_sorted_as_text (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("rgb");
  g_autoptr (AnimImport) import =
      described_import (files, "/art/a.json",
                        "// tidied\n{'frames': {'a 1.ase': {" AT (0) "}, 'a 10.ase': {" AT (
                            2) "}, 'a 2.ase': {" AT (1) "}}, 'meta': {'frameTags': []}}");

  assert_frames (import, "r g b");
}

static void
test_pages (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("r");
  g_autoptr (AnimImport) phaser = NULL;
  g_autoptr (AnimImport) pixi = NULL;

  described_add_picture (files, "/art/b.png", "g");
  phaser =
      described_import (files, "/art/all.json",
                        "{'textures': [{'image': 'a.png', 'frames': [{'filename': 'x2', " AT (
                            0) "}]},"
                               " {'image': 'b.png', 'frames': [{'filename': 'x1', " AT (0) "}]}]}");
  assert_frames (phaser, "r g");
  assert_field (phaser, 0, "Frames", "1;0;");

  described_add_text (files, "/art/b.json",
                      "{'frames': {'two': {" AT (
                          0) "}}, 'meta': {'image': 'b.png', 'related_multi_packs': ['a.json']}}");
  pixi = described_import (
      files, "/art/a.json",
      "{'frames': {'one': {" AT (
          0) "}}, 'animations': {'both': ['two', 'one', 'three']},"
             " 'meta': {'image': 'a.png', 'related_multi_packs': ['b.json', 'c.json']}}");
  assert_frames (pixi, "r g");
  assert_animation_names (pixi, "both;");
  assert_field (pixi, 0, "Frames", "1;0;");
  assert_notes (pixi, "page-missing frame-missing");
}

static void
test_as_editors_save_it (void)
{
  const char *text =
      "\xef\xbb\xbf\r\n{ // a comment's end\r\n\"frames\": /* [ */ {\"\xc3\xa9\\ud83d\\ude00\": "
      "{\"frame\": {\"x\": 0.0, \"y\": 0, \"w\": \"1\", \"h\": 1}}}}\r\n";
  g_autoptr (MemoryFiles) files = described_files_new ("r");
  gsize size;
  g_autofree char *wide = g_convert (text, -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (AnimImport) import = NULL;

      memory_files_add (files, "/art/a.json", i == 0 ? text : wide, i == 0 ? -1 : (gssize) size);
      import = memory_files_import (files, "/art/a.json", NULL);
      assert_animation_names (import, "é😀;");
    }
}

static void
test_refused (void)
{
  static const char *const cases[][2] = {
    { "{'name': 'a package'}", "not an atlas" },
    { "{'frames': []}", "no frames" },
    { "{'frames': 3}", "“frames” must be a list" },
    { "{'frames': {'f': {'frame': {'x': 0, 'y': 0, 'w': 1}}}}", "Frame “f”: “h” is missing" },
    { "{'frames': {'f': {'frame': {'x': 'left', 'y': 0, 'w': 1, 'h': 1}}}}",
      "“x” must be a number" },
    { "{'frames': {'f': {" AT (4) "}}}", "not inside the 4×1 picture" },
    { "{'frames': {'f': {" AT (0) ", 'sourceSize': {'w': 20000, 'h': 1}}}}", "limit of 16384" },
    { "{" FOUR_FRAMES ", 'meta': {'frameTags': [{'from': 0, 'to': 1, 'direction': 'up'}]}}",
      "Entry 1 of “frameTags”" },
    { "{'frames':\n[1 2}}", "line 2" },
    { "{'frames':\n'\\ud83d'}", "line 2: A string" },
    { "{'frames':\n\n'\xe9'}", "line 3: The text is not UTF-8" },
    { "{'frames': []} {}", "more text after the end" },
    { "<TextureAtlas>\n<SubTexture name='f' x='0' y='0' width='1,5' height='1'/></TextureAtlas>",
      "line 2: Frame “f”: “width” must be a number" },
    { "<TextureAtlas><sprite n='f'/></TextureAtlas>", "not “sprite”" },
  };
  g_autoptr (MemoryFiles) files = described_files_new ("rgbw");
  g_autofree char *brackets = g_strnfill (100000, '[');
  g_autofree char *deep = g_strconcat ("{'frames': ", brackets, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    described_assert_refused (files, "/art/a.json", cases[i][0], cases[i][1]);
  described_assert_refused (files, "/art/a.json", deep, "limit of 64");
  described_assert_refused_when_cut (files, "/art/a.json", "{" FOUR_FRAMES "}");
  described_assert_refused_when_cut (
      files, "/art/a.xml",
      "<TextureAtlas><SubTexture name='f' x='0' y='0' width='1' height='1'/></TextureAtlas>");
}

static void
test_mcmeta (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("rr/rr/gg/gg/bb/bb");
  g_autoptr (AnimImport) plain = described_import (files, "/art/a.png.mcmeta", "{'animation': {}}");
  g_autoptr (AnimImport) timed =
      described_import (files, "/art/a.png.mcmeta",
                        "{'animation': {'frametime': 3, 'interpolate': true, 'frames': [2, "
                        "{'index': 0, 'time': 5}, 7, {'index': 1}]}}");
  g_autoptr (AnimImport) sized =
      described_import (files, "/art/a.png.mcmeta", "{'animation': {'height': 3}}");

  assert_frames (plain, "rr/rr gg/gg bb/bb");
  assert_animation_names (plain, "a;");
  assert_field (plain, 0, "Fps", "20");

  assert_field (timed, 0, "Frames", "2;0;1;");
  assert_field (timed, 0, "Fps", "20/3");
  assert_field (timed, 0, "Durations", ";250ms;;");
  assert_notes (timed, "interpolate frame-missing");

  assert_frames (sized, "rr/rr/gg gg/bb/bb");

  described_assert_refused (files, "/art/a.png.mcmeta", "{'animation': {'height': 4}}",
                            "doesn’t divide");
  described_assert_refused (files, "/art/a.png.mcmeta", "{'animation': {'frametime': 0}}",
                            "1 or more");
  described_assert_refused (files, "/art/pack.mcmeta", "{'pack': {}}", "no “animation”");
  described_assert_refused (files, "/art/b.png.mcmeta", "{'animation': {}}", "b.png: ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/atlases/trimmed-and-rotated", test_trimmed_and_rotated);
  g_test_add_func ("/atlases/pixels-past-the-canvas", test_pixels_past_the_canvas);
  g_test_add_func ("/atlases/grouped-by-name", test_grouped_by_name);
  g_test_add_func ("/atlases/wrong-image", test_wrong_image);
  g_test_add_func ("/atlases/aseprite-timeline", test_aseprite_timeline);
  g_test_add_func ("/atlases/keys-sorted-as-text", test_keys_sorted_as_text);
  g_test_add_func ("/atlases/pages", test_pages);
  g_test_add_func ("/atlases/as-editors-save-it", test_as_editors_save_it);
  g_test_add_func ("/atlases/refused", test_refused);
  g_test_add_func ("/atlases/mcmeta", test_mcmeta);
  return g_test_run ();
}
