#include "support/still-writers.h"

#include "support/bytes.h"

/* The drawing's pixels, with the channels in the order of @channels. */
static void
append_pixels (GByteArray *file, const char *letters, const char *channels)
{
  for (; *letters != '\0'; letters++)
    for (const char *channel = channels; *channel != '\0'; channel++)
      bytes_pack (file, "b", *channel == 'x' ? 0 : drawing_get_color (*letters)[*channel - '0']);
}

GByteArray *
bmp_start (int width, int height, int depth, int packing, int size, const char *palette)
{
  GByteArray *file = g_byte_array_new ();
  int colors = (int) strlen (palette), start = 54 + 4 * colors;

  bytes_pack (file, "cdzd", "BM", start + size, 4, start);
  bytes_pack (file, "dddwwddzdz", 40, width, height, 1, depth, packing, size, 8, colors, 4);
  append_pixels (file, palette, "210x");
  return file;
}

GByteArray *
bmp_new (int height, const char *letters, const char *channels)
{
  GByteArray *file = bmp_start (3, height, 32, 0, 24, "");

  append_pixels (file, letters, channels);
  return file;
}

GByteArray *
bmp_new_packed (void)
{
  GByteArray *file = bmp_start (3, 2, 8, 1, 10, "rgb");

  bytes_pack (file, "bbwbbbbW", 3, 2, 0, 2, 0, 1, 1, 1);
  return file;
}

GByteArray *
tga_start (int type, int width, int depth, int flags)
{
  GByteArray *file = g_byte_array_new ();

  bytes_pack (file, "zbzwwbb", 2, type, 9, width, 2, depth, flags);
  return file;
}

GByteArray *
tga_new (void)
{
  GByteArray *file = tga_start (2, 3, 32, 8);

  append_pixels (file, ".hwrgb", "2103");
  return file;
}

GByteArray *
tga_new_packed (void)
{
  GByteArray *file = tga_start (10, 3, 24, 0x20);

  bytes_pack (file, "b", 0x83);
  append_pixels (file, "r", "210");
  bytes_pack (file, "b", 1);
  append_pixels (file, "gb", "210");
  return file;
}

/* The pixels come first, as libtiff writes them. */
GByteArray *
tiff_new (int width, int alpha, const guint8 *pixels, int next_page)
{
  const int tags[][2] = { { 256, width }, { 257, 2 }, { 258, 8 },  { 262, 2 },
                          { 273, 8 },     { 277, 4 }, { 279, 24 }, { 338, alpha } };
  GByteArray *file = g_byte_array_new ();

  bytes_pack (file, "cwd", "II", 42, 32);
  g_byte_array_append (file, pixels, 24);
  bytes_pack (file, "w", (int) G_N_ELEMENTS (tags));
  for (gsize i = 0; i < G_N_ELEMENTS (tags); i++)
    bytes_pack (file, "wwdd", tags[i][0], 3, 1, tags[i][1]);
  bytes_pack (file, "d", next_page);
  return file;
}

GByteArray *
tiff_new_drawn (int width, int next_page)
{
  g_autoptr (AnimImage) image = drawing_to_image (STILL_DRAWING);

  return tiff_new (width, 2, image->pixels, next_page);
}

/* One block of grey. Its only coefficient is 8 steps of 64, which lifts 128 by an eighth of that.
 * Each Huffman table has one code, a single 0: a number of four bits, and the end of the block. */
GByteArray *
jpeg_new (int width)
{
  GByteArray *file = g_byte_array_new ();

  bytes_pack (file, "WWWb", 0xffd8, 0xffdb, 67, 0);
  for (int i = 0; i < 64; i++)
    bytes_pack (file, "b", 64);
  bytes_pack (file, "WWbWWbbbb", 0xffc0, 11, 8, 2, width, 1, 1, 0x11, 0);
  bytes_pack (file, "WWbbzb", 0xffc4, 20, 0x00, 1, 15, 4);
  bytes_pack (file, "WWbbzb", 0xffc4, 20, 0x10, 1, 15, 0);
  bytes_pack (file, "WWbbbbbb", 0xffda, 8, 1, 1, 0, 0, 63, 0);
  bytes_pack (file, "bW", 0x43, 0xffd9);
  return file;
}
