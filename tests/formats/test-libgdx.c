#include <string.h>

#include "support/described.h"

/* The upright frame is "rg/b./wk". A quarter turn anticlockwise puts its top row on the left. */
static void
test_both_syntaxes (void)
{
  static const char *const texts[] = {
    "\na.png\nsize: 4,2\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\nf\n  rotate: "
    "true\n"
    "  xy: 1, 0\n  size: 2, 3\n  orig: 3, 4\n  offset: 1, 1\n  index: -1\n",
    "a.png\r\n\tsize: 4, 2\r\nf\r\n\tbounds: 1, 0, 2, 3\r\n\toffsets: 1, 1, 3, 4\r\n\trotate: 90",
    "\xef\xbb\xbfmaker:me\n\na.png\nsize:4,2\n\nf\nbounds:1,0,2,3\noffsets:1,1,3,4\nrotate:"
    "true\n\n\n",
  };
  g_autoptr (MemoryFiles) files = described_files_new (".g.k/.rbw");

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (AnimImport) import = described_import (files, "/art/a.atlas", texts[i]);

      assert_frames (import, ".rg/.b./.wk/...");
      assert_animations (import, "f:0;");
      assert_notes (import, "");
    }
}

/* With an index, a number at the end of the name is a part of the name. */
static void
test_pages_and_indices (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("rg");
  g_autoptr (AnimImport) import = NULL;

  described_add_picture (files, "/art/a2.png", "b");
  import =
      described_import (files, "/art/a.atlas",
                        "a.png\nhit1\nbounds:0,0,1,1\nindex:10\nhit2\nbounds:1,0,1,1\nindex:0\n"
                        "run2\nbounds:0,0,1,1\n\n"
                        "a2.png\nhit1\nbounds:0,0,1,1\nindex:9\nrun1\nbounds:0,0,1,1\n");
  assert_frames (import, "r g r b b");
  assert_animations (import, "hit1:3;0; hit2:1; run:4;2;");
  described_assert_refused (files, "/art/a.atlas",
                            "a.png\nf\nbounds:0,0,1,1\n\na3.png\ng\nbounds:0,0,1,1\n",
                            "“a3.png” is missing");
}

static void
test_colons_in_names (void)
{
  g_autoptr (MemoryFiles) files = described_files_new ("rgbw");
  g_autoptr (AnimImport) import = described_import (
      files, "/art/a.atlas",
      "a.png\nsize:4,1\nui:ok\nbounds:0,0,1,1\nrun\nspeed:2\nbounds:1,0,1,1\ndamage:1,2\n"
      "fx:hit\r\n  rotate: false\r\n  xy: 2, 0\r\n  size: 1, "
      "1\r\nlevel:1:door\nbounds:3,0,1,1\nown:3\n");

  assert_frames (import, "r g b w");
  assert_animations (import, "ui:ok:0; run:1; fx:hit:2; level:1:door:3;");
}

static void
test_spine (void)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autoptr (AnimImage) page = anim_image_new (1, 1, NULL);
  g_autoptr (AnimImport) import = NULL;

  memcpy (page->pixels, (guint8[]){ 51, 0, 17, 51 }, 4);
  memory_files_add_png (files, "/art/a.png", page);
  import = described_import (
      files, "/art/a.atlas",
      "a.png\npma:true\nscale:0.5\nf\nbounds:0,0,1,1\noffsets:0,3,2,4\norigin:1,1\n");
  assert_pixel (import, 0, 0, 0, 0xff005533);
  assert_field (import, 0, "Pivot", "1,3");
  assert_notes (import, "atlas-scale");
}

static void
test_flaws (void)
{
  static const char *const cases[][2] = {
    { "a.png\nf\nxy: 0, 0\n", "line 2: Frame “f”: It needs “bounds”" },
    { "a.png\n\nf\nbounds: 0, 0, 1\n", "line 3: Frame “f”: “bounds” must be 4 numbers" },
    { "a.png\nf\nbounds: 0, 0, 1, 1\nrotate: 45\n", "rotated by 45 degrees" },
    { "a.png\nsize: big\nf\nbounds: 0, 0, 1, 1\n", "line 1: “size” must be 2 numbers" },
  };
  g_autoptr (MemoryFiles) files = described_files_new ("r");
  g_autoptr (AnimImport) import = described_import (
      files, "/art/a.atlas", "a.png\nbutton\nbounds:0,0,1,1\nsplit:0,0,0,0\ncut\nrotate:false\n");

  assert_animations (import, "button:0;");
  assert_notes (import, "frame-dropped splits-dropped");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    described_assert_refused (files, "/art/a.atlas", cases[i][0], cases[i][1]);
}

static AnimImport *
open_art (const char *corpus, const char *name)
{
  g_autofree char *path = g_build_filename (corpus, "atlas", "libgdx", name, NULL);
  AnimImport *import = anim_import_new (path, NULL);

  g_assert_true (anim_import_read (import, NULL, NULL));
  return import;
}

/* The corpus has the pictures that were packed, too. */
static void
test_corpus (void)
{
  const char *corpus = g_getenv ("ANIMEDITOR_CORPUS");
  g_autoptr (AnimImport) atlas = corpus != NULL ? open_art (corpus, "gameObjects.atlas") : NULL;
  int count = 0;

  if (atlas == NULL)
    {
      g_test_skip ("ANIMEDITOR_CORPUS is not set");
      return;
    }

  for (guint i = 0; i < atlas->animations->len; i++)
    {
      const AnimAnimation *animation = atlas->animations->pdata[i];

      for (guint cel = 0;
           g_str_has_prefix (animation->record.name, "BLUE_SLIME/") && cel < animation->frames->len;
           cel++, count++)
        {
          g_autofree char *name = g_strdup_printf ("%s_%u.png", animation->record.name, cel);
          g_autoptr (AnimImport) source = open_art (corpus, name);
          const AnimImage *drawn = anim_art_get_frame (source->art, 0)->image;
          g_autoptr (AnimImage) seen = anim_frame_flatten (
              anim_art_get_frame (atlas->art, g_array_index (animation->frames, int, cel)), NULL);

          g_assert_true (seen->width == drawn->width && seen->height == drawn->height);
          for (int at = 0; at < seen->width * seen->height * 4; at += 4)
            if (seen->pixels[at + 3] > 0 || drawn->pixels[at + 3] > 0)
              g_assert_cmpmem (seen->pixels + at, 4, drawn->pixels + at, 4);
        }
    }
  g_assert_cmpint (count, ==, 17);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/libgdx/both-syntaxes", test_both_syntaxes);
  g_test_add_func ("/libgdx/pages-and-indices", test_pages_and_indices);
  g_test_add_func ("/libgdx/colons-in-names", test_colons_in_names);
  g_test_add_func ("/libgdx/spine", test_spine);
  g_test_add_func ("/libgdx/flaws", test_flaws);
  g_test_add_func ("/libgdx/corpus", test_corpus);
  return g_test_run ();
}
