/* JPEG, BMP, TGA and TIFF files, written here byte by byte. */

#include "support/bytes.h"
#include "support/drawings.h"

#define DRAWING "rgb/.hw"

/* The drawing's pixels, with the channels in the order of @channels. */
static void
append_pixels (GByteArray *file, const char *letters, const char *channels)
{
  for (; *letters != '\0'; letters++)
    for (const char *channel = channels; *channel != '\0'; channel++)
      bytes_pack (file, "b", *channel == 'x' ? 0 : drawing_get_color (*letters)[*channel - '0']);
}

static GByteArray *
start_bmp (int width, int height, int depth, int packing, int size, const char *palette)
{
  GByteArray *file = g_byte_array_new ();
  int colors = (int) strlen (palette), start = 54 + 4 * colors;

  bytes_pack (file, "cdzd", "BM", start + size, 4, start);
  bytes_pack (file, "dddwwddzdz", 40, width, height, 1, depth, packing, size, 8, colors, 4);
  append_pixels (file, palette, "210x");
  return file;
}

static GByteArray *
make_bmp (int height, const char *letters, const char *channels)
{
  GByteArray *file = start_bmp (3, height, 32, 0, 24, "");

  append_pixels (file, letters, channels);
  return file;
}

static GByteArray *
make_packed_bmp (void)
{
  GByteArray *file = start_bmp (3, 2, 8, 1, 10, "rgb");

  bytes_pack (file, "bbwbbbbW", 3, 2, 0, 2, 0, 1, 1, 1);
  return file;
}

static GByteArray *
start_tga (int type, int width, int depth, int flags)
{
  GByteArray *file = g_byte_array_new ();

  bytes_pack (file, "zbzwwbb", 2, type, 9, width, 2, depth, flags);
  return file;
}

static GByteArray *
make_tga (void)
{
  GByteArray *file = start_tga (2, 3, 32, 8);

  append_pixels (file, ".hwrgb", "2103");
  return file;
}

static GByteArray *
make_packed_tga (void)
{
  GByteArray *file = start_tga (10, 3, 24, 0x20);

  bytes_pack (file, "b", 0x83);
  append_pixels (file, "r", "210");
  bytes_pack (file, "b", 1);
  append_pixels (file, "gb", "210");
  return file;
}

/* The pixels come first, as libtiff writes them. An @alpha of 1 says that they are multiplied. */
static GByteArray *
make_tiff (int width, int alpha, const guint8 *pixels, int next_page)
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

static GByteArray *
make_drawn_tiff (int width, int next_page)
{
  g_autoptr (AnimImage) image = drawing_to_image (DRAWING);

  return make_tiff (width, 2, image->pixels, next_page);
}

/* One block of grey. Its only coefficient is 8 steps of 64, which lifts 128 by an eighth of that.
 * Each Huffman table has one code, a single 0: a number of four bits, and the end of the block. */
static GByteArray *
make_jpeg (int width)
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

static void
assert_reads (GByteArray *file, const char *drawing, const char *notes)
{
  g_autoptr (AnimImport) import = imported (file);

  assert_frames (import, drawing);
  assert_notes (import, notes);
}

static void
test_bmp (void)
{
  assert_reads (make_bmp (2, ".hwrgb", "2103"), DRAWING, "");
  assert_reads (make_bmp (-2, "rgb.hw", "2103"), DRAWING, "");
  assert_reads (make_bmp (-2, "rgbkkw", "210x"), "rgb/kkw", "");
  assert_reads (make_packed_bmp (), "rrg/bbb", "");
}

static void
test_tga (void)
{
  assert_reads (make_tga (), DRAWING, "");
  assert_reads (make_packed_tga (), "rrr/rgb", "");
}

static void
test_tiff (void)
{
  static const guint8 multiplied[24] = { 128, 0, 0, 128, 0, 255, 0, 255 };

  assert_reads (make_drawn_tiff (3, 0), DRAWING, "");
  assert_reads (make_tiff (3, 1, multiplied, 0), "hg./...", "");
  assert_reads (make_drawn_tiff (3, 32), DRAWING, "first-page-only");
}

static void
test_jpeg (void)
{
  g_autoptr (AnimImport) import = imported (make_jpeg (3));

  g_assert_cmpint (anim_art_get_frame (import->art, 0)->width, ==, 3);
  assert_pixel (import, 0, 2, 1, 0xc0c0c0ff);
}

static void
test_cut_short (void)
{
  assert_refused_when_cut (make_bmp (2, ".hwrgb", "2103"), 2, "BMP is truncated");
  assert_refused_when_cut (make_packed_bmp (), 2, "BMP is truncated");
  assert_refused_when_cut (make_tga (), 18, "TGA");
  assert_refused_when_cut (make_packed_tga (), 18, "TGA");
  assert_refused_when_cut (make_drawn_tiff (3, 0), 4, "TIFF is truncated");
  assert_refused_when_cut (make_jpeg (3), 3, "JPEG is truncated");
}

static void
test_limits (void)
{
  assert_refused (start_bmp (3, G_MININT, 32, 0, 0, ""), ANIM_ERROR_LIMIT, "limit");
  assert_refused (start_tga (2, 20000, 32, 0), ANIM_ERROR_LIMIT, "limit");
  assert_refused (make_drawn_tiff (20000, 0), ANIM_ERROR_LIMIT, "limit");
  assert_refused (make_jpeg (20000), ANIM_ERROR_LIMIT, "limit");
}

static void
test_as_pages (void)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autoptr (GByteArray) tga = make_tga ();
  g_autoptr (AnimImport) import = NULL;

  memory_files_add (files, "/art/page.tga", tga->data, tga->len);
  memory_files_add (files, "/art/a.xml",
                    "<TextureAtlas imagePath='page.tga'>"
                    "<SubTexture name='a' x='1' y='0' width='2' height='2'/></TextureAtlas>",
                    -1);
  import = memory_files_import (files, "/art/a.xml", NULL);
  assert_frames (import, "gb/hw");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/still/bmp", test_bmp);
  g_test_add_func ("/still/tga", test_tga);
  g_test_add_func ("/still/tiff", test_tiff);
  g_test_add_func ("/still/jpeg", test_jpeg);
  g_test_add_func ("/still/cut-short", test_cut_short);
  g_test_add_func ("/still/limits", test_limits);
  g_test_add_func ("/still/as-pages", test_as_pages);
  return g_test_run ();
}
