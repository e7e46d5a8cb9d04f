/* libpng reads what we encode, and we read what libpng encodes. */

#include <png.h>
#include <zlib.h>

#include "codecs/anim-png.h"
#include "support/creatures.h"

/* Returns the size of the file. */
static gsize
assert_survives (const AnimImage *image)
{
  g_autoptr (GBytes) png = anim_png_encode (image, NULL);
  int size = image->width * image->height * 4;
  g_autofree guint8 *pixels = g_malloc (size);
  png_image reader = { .version = PNG_IMAGE_VERSION };

  png_image_begin_read_from_memory (&reader, g_bytes_get_data (png, NULL), g_bytes_get_size (png));
  g_assert_true ((int) reader.width == image->width && (int) reader.height == image->height);
  g_assert_cmpint (reader.format, ==, PNG_FORMAT_RGBA);
  png_image_finish_read (&reader, NULL, pixels, 0, NULL);
  g_assert_cmpstr (reader.message, ==, "");
  g_assert_cmpmem (pixels, size, image->pixels, size);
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

static void
put_bytes (png_structp png, png_bytep data, size_t size)
{
  g_byte_array_append (png_get_io_ptr (png), data, size);
}

/* In many small chunks. */
static GByteArray *
encode_with_libpng (const AnimImage *image, int filter)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  GByteArray *out = g_byte_array_new ();

  png_set_write_fn (png, out, put_bytes, NULL);
  png_set_compression_buffer_size (png, 100);
  png_set_filter (png, PNG_FILTER_TYPE_BASE, filter);
  png_set_IHDR (png, info, image->width, image->height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_write_info (png, info);
  for (int y = 0; y < image->height; y++)
    png_write_row (png, anim_image_pixel (image, 0, y));
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
  return out;
}

static void
test_decode (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int round = 0; round < 30; round++)
    {
      g_autoptr (AnimImage) image = make_repetitive (random, 1 + round, 1 + round % 7 * 3, 1 << 24);
      g_autoptr (GByteArray) png = encode_with_libpng (image, PNG_FILTER_NONE << round % 5);
      g_autoptr (AnimImage) decoded = anim_png_decode (png->data, png->len, NULL);

      g_assert_nonnull (decoded);
      g_assert_cmpmem (decoded->pixels, decoded->width * decoded->height * 4, image->pixels,
                       image->width * image->height * 4);

      /* Nothing that is cut short or damaged is taken. */
      for (guint at = 0; round < 6 && at < png->len; at++)
        {
          g_autofree guint8 *start = g_memdup2 (png->data, at);

          g_assert_null (anim_png_decode (start, at, NULL));
          png->data[at] ^= 4;
          g_assert_null (anim_png_decode (png->data, png->len, NULL));
          png->data[at] ^= 4;
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/png-codec/random", test_random);
  g_test_add_func ("/png-codec/extremes", test_extremes);
  g_test_add_func ("/png-codec/skewed", test_skewed);
  g_test_add_func ("/png-codec/size", test_size);
  g_test_add_func ("/png-codec/decode", test_decode);
  return g_test_run ();
}
