/* What only a GIF has to give up: time finer than 10 ms, many colours, and soft edges. */

#include "support/pictured.h"

static void
test_thirty_a_second (void)
{
  g_autoptr (AnimArt) art =
      pictured_art_new ("r g b r g b r g b r g b r g b r g b r g b r g b r g b r g b");
  g_autoptr (AnimExport) export = pictured_export ("gif", art, "[a]\nFps=30", 1, NULL);
  g_autoptr (AnimImport) import = pictured_read (export);
  double total = 0;

  pictured_assert_art (import, art);
  for (int i = 0; i < 30; i++)
    {
      double delay = pictured_get_delay (import, i);

      g_assert_true (delay == 30 || delay == 40);
      total += delay;
      g_assert_cmpfloat_with_epsilon (total, (i + 1) * 1000 / 30.0, 5);
    }
  g_assert_cmpfloat (total, ==, 1000);
}

static void
test_sixty_a_second (void)
{
  g_autoptr (AnimExport) export = pictured_export ("gif", NULL, "[a]\nEnd=6\nFps=60", 1, NULL);
  g_autoptr (AnimImport) import = pictured_read (export);

  pictured_assert_delays (import, "20 20 20 20 20");
  g_assert_true (pictured_has_note (export, "short-cels"));
}

/* Frames in which pixel n has the nth of @n_colors colours, and no two frames share one. */
static AnimArt *
make_ramps (int n_frames, int n_colors)
{
  AnimArt *art = anim_art_new ();

  for (int frame = 0; frame < n_frames; frame++)
    {
      g_autoptr (AnimImage) image = anim_image_new (256, (n_colors + 255) / 256, NULL);

      for (int n = 0; n < n_colors; n++)
        memcpy (anim_image_pixel (image, n % 256, n / 256),
                (guint8[]){ n % 256, n / 256, frame, 255 }, 4);
      anim_art_add_image (art, image);
    }
  return art;
}

static void
test_local_tables (void)
{
  for (int n_colors = 254; n_colors <= 256; n_colors++)
    {
      g_autoptr (AnimArt) art = make_ramps (3, n_colors);
      g_autoptr (AnimExport) export = pictured_export ("gif", art, "[a]", 1, NULL);
      g_autoptr (AnimImport) import = pictured_read (export);

      pictured_assert_art (import, art);
      g_assert_false (pictured_has_note (export, "fewer-colors"));
    }
}

static void
check_quantized (int n_colors, int tolerance)
{
  g_autoptr (AnimArt) art = make_ramps (2, n_colors);
  g_autoptr (AnimExport) export = pictured_export ("gif", art, "[a]", 1, NULL);
  g_autoptr (AnimImport) import = pictured_read (export);

  g_assert_true (pictured_has_note (export, "fewer-colors"));
  for (int frame = 0; frame < 2; frame++)
    {
      g_autoptr (AnimImage) found =
          anim_frame_flatten (anim_art_get_frame (import->art, frame), NULL);
      const AnimImage *wanted = anim_art_get_frame (art, frame)->image;

      for (int i = 0; i < wanted->width * wanted->height * 4; i++)
        g_assert_cmpint (ABS (found->pixels[i] - wanted->pixels[i]), <=, i % 4 < 3 ? tolerance : 0);
    }
}

static void
test_quantized (void)
{
  check_quantized (257, 1);

  /* 256 colours could cover the square in cells of 16×16, so 255 need few that are twice that. */
  check_quantized (65536, 16);
}

static void
test_soft_edges (void)
{
  g_autoptr (AnimArt) art = pictured_art_new ("hg. .h.");
  g_autoptr (AnimExport) export = NULL;
  g_autoptr (AnimImport) import = NULL;

  anim_image_pixel (anim_art_get_frame (art, 1)->image, 1, 0)[3] = 127;
  export = pictured_export ("gif", art, "[a]", 1, NULL);
  import = pictured_read (export);
  assert_frames (import, "rg. ...");
  g_assert_true (pictured_has_note (export, "hard-alpha"));
}

static void
check_stipple (const char *lines, int left, guint32 color, int expected)
{
  g_autoptr (AnimExport) export = pictured_export ("gif", NULL, lines, 1, NULL);
  g_autoptr (AnimImport) import = pictured_read (export);
  g_autoptr (AnimImage) image = anim_frame_flatten (anim_art_get_frame (import->art, 0), NULL);
  int count = 0;

  for (int i = 0; i < 16; i++)
    count += memcmp (anim_image_pixel (image, left + i % 4, 9 + i / 4),
                     &(guint32){ GUINT32_TO_BE (color) }, 4) == 0;
  g_assert_cmpint (count, ==, expected);
  g_assert_true (pictured_has_note (export, "hard-alpha"));
}

static void
test_stipples (void)
{
  check_stipple ("[a]\nShadow=true", 2, 0xFFFFFFFF, 16);
  check_stipple ("[a]\nShadow=true", 6, 0x000000FF, 8);
  check_stipple ("[a]\nMode=oneshot\nTweens=opacity 0.25 to 1 over 30t", 2, 0xFFFFFFFF, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gif-export/thirty-a-second", test_thirty_a_second);
  g_test_add_func ("/gif-export/sixty-a-second", test_sixty_a_second);
  g_test_add_func ("/gif-export/local-tables", test_local_tables);
  g_test_add_func ("/gif-export/quantized", test_quantized);
  g_test_add_func ("/gif-export/soft-edges", test_soft_edges);
  g_test_add_func ("/gif-export/stipples", test_stipples);
  return g_test_run ();
}
