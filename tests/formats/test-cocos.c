#include "support/described.h"

#define TEXT(key, value) "<key>" key "</key><string>" value "</string>"
#define INTEGER(key, value) "<key>" key "</key><integer>" #value "</integer>"
#define DICT(key, members) "<key>" key "</key>\n<dict>" members "</dict>"
#define PLIST(members)                                                                            \
  "<?xml version='1.0' encoding='UTF-8'?>\n<!DOCTYPE plist PUBLIC '-//Apple//DTD PLIST 1.0//EN' " \
  "'PropertyList-1.0.dtd'>\n<plist version='1.0'><dict>" members "</dict></plist>"
#define ATLAS(format, frames)    \
  PLIST (DICT ("frames", frames) \
             DICT ("metadata", INTEGER ("format", format) TEXT ("textureFileName", "a.png")))
#define PIXEL TEXT ("frame", "{{0,0},{1,1}}")

/* The page has the frame "rg/b./wk" upright, and then a quarter turn clockwise. It lies at the top
 * right of its canvas. */
static void
test_formats (void)
{
  static const char *const texts[] = {
    ATLAS (0, DICT ("f.png", INTEGER ("x", 0) INTEGER ("y", 0) INTEGER ("width", 2) INTEGER (
                                 "height", 3) "<key>offsetX</key><real>0.5</real><key>offsetY</"
                                              "key><real>0.5</real>" INTEGER ("originalWidth", -3)
                                                  INTEGER ("originalHeight", 4))),
    ATLAS (1, DICT ("f.png", TEXT ("frame", "{{0, 0}, {2, 3}}") TEXT ("offset", "{0.5, 0.5}")
                                 TEXT ("sourceSize", "{3, 4}"))),
    ATLAS (2, DICT ("f.png", TEXT ("frame", "{{2,0},{2,3}}")
                                 TEXT ("offset", "{0.5,0.5}") "<key>rotated</key><true/>" TEXT (
                                     "sourceSize", "{3,4}"))),
    ATLAS (3, DICT ("f.png", "<key>aliases</key><array/>" TEXT ("spriteOffset", "{0.5,0.5}")
                                 TEXT ("spriteSize", "{2,3}") TEXT ("spriteSourceSize", "{3,4}")
                                     TEXT ("textureRect",
                                           "{{2,0},{2,3}}") "<key>textureRotated</key><true/>")),
  };
  g_autoptr (MemoryFiles) files = described_files_new ("rgwbr/b.k.g/wk...");

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (AnimImport) import = described_import (files, "/art/b.plist", texts[i]);

      assert_frames (import, ".rg/.b./.wk/...");
      assert_animations (import, "f:0;");
      assert_notes (import, "");
    }
}

static void
test_aliases_and_anchor (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("rg");
  g_autoptr (AnimImport) import = described_import (
      files, "/art/a.plist",
      ATLAS (3,
             DICT ("run_1.png",
                   TEXT ("textureRect", "{{0,0},{1,1}}") TEXT (
                       "anchor",
                       "{0.5,0.25}") "<key>aliases</key><array><string>run_3.png</string></array>")
                 DICT ("run_2.png",
                       TEXT ("textureRect", "{{1,0},{1,1}}") TEXT ("anchor", "{0.5,0.25}"))));

  assert_frames (import, "r r g");
  assert_animations (import, "run:0;2;1;");
  assert_field (import, 0, "Pivot", "0.5,0.75");
}

static void
test_flaws (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("r");
  g_autoptr (AnimImport) import = described_import (
      files, "/art/a.plist",
      PLIST (DICT ("frames",
                   DICT ("a & b", PIXEL) DICT ("a & b", PIXEL TEXT ("sourceSize", "{2,1}")) DICT (
                       "c", TEXT ("frame", "{0}")) DICT ("d", PIXEL TEXT ("vertices", "0 0")))));

  assert_animations (import, "a & b:2;0; d:1;");
  assert_notes (
      import, "xml-mended image-guessed name-repeated frame-dropped atlas-meshes offsets-rounded");
}

static void
test_refused (void)
{
  static const char *const cases[][2] = {
    { "bplist00\xd1\x01\x02", "binary property list, and only XML ones are read. Export" },
    { PLIST (INTEGER ("maxParticles", 50)), "not a Cocos atlas" },
    { PLIST (TEXT ("frames", "all")), "“frames” must be an object" },
    { PLIST ("<true/>"), "line 3: A value in a “dict” has no “key”" },
    { "<plist><array/></plist>", "holds no “dict”" },
    { ATLAS (4, DICT ("f", PIXEL)), "has format 4" },
    { ATLAS (2, DICT ("f", TEXT ("frame", "{0,0}"))), "Frame “f”: “frame” must be 4 numbers" },
  };
  g_autoptr (MemoryFiles) files = described_files_new ("r");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    described_assert_refused (files, "/art/a.plist", cases[i][0], cases[i][1]);
  described_assert_refused_when_cut (files, "/art/a.plist", ATLAS (2, DICT ("f", PIXEL)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cocos/formats", test_formats);
  g_test_add_func ("/cocos/aliases-and-anchor", test_aliases_and_anchor);
  g_test_add_func ("/cocos/flaws", test_flaws);
  g_test_add_func ("/cocos/refused", test_refused);
  return g_test_run ();
}
