/* JPEG, BMP, TGA and TIFF files. */

#include "support/bytes.h"
#include "support/still-writers.h"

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
  assert_reads (bmp_new (2, ".hwrgb", "2103"), STILL_DRAWING, "");
  assert_reads (bmp_new (-2, "rgb.hw", "2103"), STILL_DRAWING, "");
  assert_reads (bmp_new (-2, "rgbkkw", "210x"), "rgb/kkw", "");
  assert_reads (bmp_new_packed (), "rrg/bbb", "");
}

static void
test_tga (void)
{
  assert_reads (tga_new (), STILL_DRAWING, "");
  assert_reads (tga_new_packed (), "rrr/rgb", "");
}

static void
test_tiff (void)
{
  static const guint8 multiplied[24] = { 128, 0, 0, 128, 0, 255, 0, 255 };

  assert_reads (tiff_new_drawn (3, 0), STILL_DRAWING, "");
  assert_reads (tiff_new (3, 1, multiplied, 0), "hg./...", "");
  assert_reads (tiff_new_drawn (3, 32), STILL_DRAWING, "first-page-only");
}

static void
test_jpeg (void)
{
  g_autoptr (AnimImport) import = imported (jpeg_new (3));

  g_assert_cmpint (anim_art_get_frame (import->art, 0)->width, ==, 3);
  assert_pixel (import, 0, 2, 1, 0xc0c0c0ff);
}

/* A JPEG with one more segment, which has the content of @body and takes it. */
static GByteArray *
add_segment (int code, GByteArray *body)
{
  g_autoptr (GByteArray) plain = jpeg_new (3), content = body;
  GByteArray *file = g_byte_array_new ();

  bytes_pack (file, "WWW", 0xffd8, code, content->len + 2);
  g_byte_array_append (file, content->data, content->len);
  return g_byte_array_append (file, plain->data + 2, plain->len - 2);
}

static void
assert_noted (GByteArray *file, const char *notes)
{
  g_autoptr (AnimImport) import = imported (file);

  assert_notes (import, notes);
}

static void
test_what_is_not_applied (void)
{
  GByteArray *profile = g_byte_array_new (), *tiff = tiff_new_drawn (3, 0);

  for (int orientation = 1; orientation <= 6; orientation += 5)
    {
      GByteArray *exif = g_byte_array_new ();

      bytes_pack (exif, "czcwdwwwddd", "Exif", 2, "II", 42, 8, 1, 274, 3, 1, orientation, 0);
      assert_noted (add_segment (0xffe1, exif), orientation == 1 ? "" : "orientation");
    }
  bytes_pack (profile, "cbbbz", "ICC_PROFILE", 0, 1, 1, 128);
  assert_noted (add_segment (0xffe2, profile), "colour-profile");

  /* One more entry follows the last. */
  tiff->data[32]++;
  bytes_pack (g_byte_array_set_size (tiff, tiff->len - 4), "wwddd", 274, 3, 1, 6, 0);
  assert_noted (tiff, "orientation");
}

static void
test_cut_short (void)
{
  assert_refused_when_cut (bmp_new (2, ".hwrgb", "2103"), 2, "BMP is truncated");
  assert_refused_when_cut (bmp_new_packed (), 2, "BMP is truncated");
  assert_refused_when_cut (tga_new (), 18, "TGA");
  assert_refused_when_cut (tga_new_packed (), 18, "TGA");
  assert_refused_when_cut (tiff_new_drawn (3, 0), 4, "TIFF is truncated");
  assert_refused_when_cut (jpeg_new (3), 3, "JPEG is truncated");
}

static void
test_limits (void)
{
  /* These are the highest bytes of the header's size and of the count of colours. */
  for (int at = 17; at <= 49; at += 32)
    {
      GByteArray *file = bmp_new_packed ();

      file->data[at] = 0xff;
      assert_refused (file, ANIM_ERROR_INVALID, "truncated");
    }
  assert_refused (bmp_start (3, G_MININT, 32, 0, 0, ""), ANIM_ERROR_LIMIT, "limit");
  assert_refused (tga_start (2, 20000, 32, 0), ANIM_ERROR_LIMIT, "limit");
  assert_refused (tiff_new_drawn (20000, 0), ANIM_ERROR_LIMIT, "limit");
  assert_refused (jpeg_new (20000), ANIM_ERROR_LIMIT, "limit");
}

static void
test_as_pages (void)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();
  g_autoptr (GByteArray) tga = tga_new ();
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
  g_test_add_func ("/still/what-is-not-applied", test_what_is_not_applied);
  g_test_add_func ("/still/cut-short", test_cut_short);
  g_test_add_func ("/still/limits", test_limits);
  g_test_add_func ("/still/as-pages", test_as_pages);
  return g_test_run ();
}
