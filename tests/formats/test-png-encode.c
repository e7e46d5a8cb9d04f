/* Our encoder's files, read back by libpng and zlib. */

#include <zlib.h>

#include "formats/anim-png.h"
#include "support/creatures.h"

/* Returns the size of the file. */
static gsize
assert_survives (const AnimImage *image)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = anim_png_encode (image, NULL);
  g_autoptr (AnimImage) decoded =
      anim_png_decode (g_bytes_get_data (png, NULL), g_bytes_get_size (png), &error);

  g_assert_no_error (error);
  g_assert_cmpint (decoded->width, ==, image->width);
  g_assert_cmpmem (decoded->pixels, decoded->width * decoded->height * 4, image->pixels,
                   image->width * image->height * 4);
  return g_bytes_get_size (png);
}

/* Runs and copies among so many colours, which gives matches of every length and distance. */
static AnimImage *
make_repetitive (GRand *random, int width, int height, int n_colors)
{
  AnimImage *image = anim_image_new (width, height, NULL);
  guint32 *pixels = (guint32 *) image->pixels;

  for (int at = 0; at < width * height;)
    {
      int back = g_rand_int_range (random, 0, 1 << g_rand_int_range (random, 0, 15));
      int length = g_rand_int_range (random, 1, 2 << g_rand_int_range (random, 0, 8));

      for (; length > 0 && at < width * height; length--, at++)
        pixels[at] = back > 0 && back <= at ? pixels[at - back]
                                            : g_rand_int_range (random, 0, n_colors) * 0x9e3779b1U;
    }
  return image;
}

static void
test_random (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 300; round++)
    {
      int width = g_rand_int_range (random, 1, 2 << round % 8);
      int height = g_rand_int_range (random, 1, 2 << round % 7);
      g_autoptr (AnimImage) repetitive = make_repetitive (random, width, height, 1 << round % 25);
      g_autoptr (AnimImage) painted = creature_new (random, CREATURE_PAINTED, width, height);

      assert_survives (repetitive);
      assert_survives (painted);
    }
}

/* Rows on either side of the window's size, and an image of more than one band. */
static void
test_extremes (void)
{
  static const int sizes[][2] = { { 8191, 3 }, { 8192, 3 }, { 1, 16384 }, { 16384, 66 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (AnimImage) image = make_repetitive (random, sizes[i][0], sizes[i][1], 1000);

      assert_survives (image);
    }
}

/* Bytes of which each is half as common as the one before would need codes past 15 bits. */
static void
test_skewed (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (AnimImage) image = anim_image_new (512, 512, NULL);

  for (int i = 0; i < 512 * 512 * 4; i++)
    image->pixels[i] = i % 4 < 3 ? g_rand_int_range (random, 32, 256)
                                 : g_bit_nth_lsf (g_rand_int (random) | 1U << 31, -1);
  assert_survives (image);
}

static void
test_size (void)
{
  for (int style = CREATURE_PIXEL_ART; style <= CREATURE_PAINTED; style++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (4);
      g_autoptr (AnimImage) image = creature_new (random, style, 256, 256);
      uLongf by_zlib = 1 << 20;
      g_autofree guint8 *packed = g_malloc (by_zlib);

      g_assert_cmpint (compress (packed, &by_zlib, image->pixels, 256UL * 256 * 4), ==, Z_OK);
      g_assert_cmpfloat (assert_survives (image), <, by_zlib * 1.1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/png-encode/random", test_random);
  g_test_add_func ("/png-encode/extremes", test_extremes);
  g_test_add_func ("/png-encode/skewed", test_skewed);
  g_test_add_func ("/png-encode/size", test_size);
  return g_test_run ();
}
