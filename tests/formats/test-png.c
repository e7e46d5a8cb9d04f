/* The PNGs here are put together byte by byte from the specification, without libpng. */

#include <zlib.h>

#include "core/anim-error.h"
#include "codecs/anim-png.h"
#include "support/memory-files.h"

enum
{
  GRAY = 0,
  RGB = 2,
  PALETTE = 3,
  GRAY_ALPHA = 4,
  RGBA = 6,
};

#define WIDTH 13
#define HEIGHT 9

typedef struct
{
  int type, depth;
  gboolean interlaced, transparent;
} Kind;

static const int n_channels[] = {
  [GRAY] = 1, [RGB] = 3, [PALETTE] = 1, [GRAY_ALPHA] = 2, [RGBA] = 4
};

static void
append_number (GByteArray *out, guint32 value, int size)
{
  while (size-- > 0)
    g_byte_array_append (out, &(guint8){ value >> (size * 8) }, 1);
}

/* Empties @data. */
static void
append_chunk (GByteArray *png, const char *name, GByteArray *data)
{
  append_number (png, data->len, 4);
  g_byte_array_prepend (data, (const guint8 *) name, 4);
  g_byte_array_append (png, data->data, data->len);
  append_number (png, crc32 (0, data->data, data->len), 4);
  g_byte_array_set_size (data, 0);
}

static guint
get_sample (Kind kind, int x, int y, int channel)
{
  return (x * 7919u + y * 2003u + channel * 30011u + 5) % (1u << kind.depth);
}

static guint8
get_palette (guint index, int channel)
{
  return index * (channel * 2 + 3) + channel * 50;
}

static void
append_row (GByteArray *out, Kind kind, int y, int first, int step)
{
  guint bits = 0;
  int count = 0;

  append_number (out, 0, 1);
  for (int x = first; x < WIDTH; x += step)
    for (int channel = 0; channel < n_channels[kind.type]; channel++)
      {
        bits = bits << kind.depth | get_sample (kind, x, y, channel);
        count += kind.depth;
        if (count >= 8)
          {
            append_number (out, bits, count / 8);
            bits = count = 0;
          }
      }
  if (count > 0)
    append_number (out, bits << (8 - count), 1);
}

static void
append_pixels (GByteArray *out, Kind kind)
{
  /* The whole image, then Adam7's passes: x, y, and the steps of each. */
  static const int passes[8][4] = {
    { 0, 0, 1, 1 }, { 0, 0, 8, 8 }, { 4, 0, 8, 8 }, { 0, 4, 4, 8 },
    { 2, 0, 4, 4 }, { 0, 2, 2, 4 }, { 1, 0, 2, 2 }, { 0, 1, 1, 2 }
  };
  g_autoptr (GByteArray) raw = g_byte_array_new ();
  guint8 packed[4096];
  uLongf size = sizeof packed;

  for (int pass = kind.interlaced; pass < (kind.interlaced ? 8 : 1); pass++)
    for (int y = passes[pass][1]; y < HEIGHT; y += passes[pass][3])
      append_row (raw, kind, y, passes[pass][0], passes[pass][2]);
  g_assert_cmpint (compress (packed, &size, raw->data, raw->len), ==, Z_OK);
  g_byte_array_append (out, packed, size);
}

/* The transparent colour is the first pixel's, and only half of a palette has alphas. */
static GByteArray *
make_png (Kind kind, guint32 width, guint32 height)
{
  GByteArray *png = g_byte_array_new ();
  g_autoptr (GByteArray) data = g_byte_array_new ();

  g_byte_array_append (png, (const guint8 *) ANIM_PNG_SIGNATURE, ANIM_PNG_SIGNATURE_SIZE);
  append_number (data, width, 4);
  append_number (data, height, 4);
  g_byte_array_append (data, (guint8[]){ kind.depth, kind.type, 0, 0, kind.interlaced }, 5);
  append_chunk (png, "IHDR", data);

  append_number (data, 100000, 4);
  append_chunk (png, "gAMA", data);

  for (int i = 0; kind.type == PALETTE && i < 3 << kind.depth; i++)
    append_number (data, get_palette (i / 3, i % 3), 1);
  if (data->len > 0)
    append_chunk (png, "PLTE", data);

  for (int i = 0; kind.transparent && kind.type == PALETTE && i < 1 << (kind.depth - 1); i++)
    append_number (data, get_palette (i, 3), 1);
  for (int i = 0; kind.transparent && kind.type != PALETTE && i < n_channels[kind.type]; i++)
    append_number (data, get_sample (kind, 0, 0, i), 2);
  if (data->len > 0)
    append_chunk (png, "tRNS", data);

  append_pixels (data, kind);
  append_chunk (png, "IDAT", data);
  append_chunk (png, "IEND", data);
  return png;
}

static guint8
expect_channel (Kind kind, int x, int y, int channel)
{
  guint first = get_sample (kind, x, y, 0), top = (1u << kind.depth) - 1;
  int count = n_channels[kind.type];
  int source = channel == 3 ? count - 1 : channel * (count >= 3);

  if (kind.type == PALETTE)
    return channel < 3 || (kind.transparent && first <= top / 2) ? get_palette (first, channel)
                                                                 : 255;
  if (channel == 3 && count % 2 == 1)
    return kind.transparent && first == get_sample (kind, 0, 0, 0) ? 0 : 255;
  return (get_sample (kind, x, y, source) * 255 + top / 2) / top;
}

static AnimImport *
import_png (const guint8 *data, gsize size, GError **error)
{
  g_autoptr (MemoryFiles) files = memory_files_new ();

  memory_files_add (files, "/art/misnamed.gif", data, size);
  return memory_files_import (files, "/art/misnamed.gif", error);
}

static void
assert_decodes (Kind kind)
{
  g_autoptr (GByteArray) png = make_png (kind, WIDTH, HEIGHT);
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimImport) import = import_png (png->data, png->len, &error);
  const AnimImage *image;

  g_assert_no_error (error);
  image = anim_art_get_frame (import->art, 0)->image;
  g_assert_cmpint (image->width, ==, WIDTH);
  g_assert_cmpint (image->height, ==, HEIGHT);
  for (int i = 0; i < WIDTH * HEIGHT * 4; i++)
    g_assert_cmpint (image->pixels[i], ==,
                     expect_channel (kind, i / 4 % WIDTH, i / 4 / WIDTH, i % 4));
}

static void
test_every_kind (void)
{
  static const Kind kinds[] = {
    { GRAY, 1 },    { GRAY, 2 },       { GRAY, 4 },        { GRAY, 8 },    { GRAY, 16 },
    { RGB, 8 },     { RGB, 16 },       { PALETTE, 1 },     { PALETTE, 2 }, { PALETTE, 4 },
    { PALETTE, 8 }, { GRAY_ALPHA, 8 }, { GRAY_ALPHA, 16 }, { RGBA, 8 },    { RGBA, 16 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (int variant = 0; variant < (kinds[i].type < GRAY_ALPHA ? 4 : 2); variant++)
      assert_decodes ((Kind){ kinds[i].type, kinds[i].depth, variant % 2, variant / 2 });
}

static void
assert_refused (const GByteArray *png, gsize size, AnimError code, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (import_png (png->data, size, &error));
  g_assert_error (error, ANIM_ERROR, (int) code);
  g_assert_true (g_str_has_prefix (error->message, "/art/misnamed.gif: "));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_refusals (void)
{
  g_autoptr (GByteArray) png = make_png ((Kind){ RGBA, 8 }, WIDTH, HEIGHT);
  g_autoptr (GByteArray) wide = make_png ((Kind){ RGBA, 8 }, ANIM_MAX_IMAGE_SIDE + 1, 1);
  g_autoptr (GByteArray) vast = make_png ((Kind){ RGBA, 8 }, G_MAXINT32, G_MAXINT32);
  g_autoptr (GByteArray) taller = make_png ((Kind){ RGBA, 8 }, WIDTH, HEIGHT + 1);

  for (gsize size = 4; size < png->len; size++)
    assert_refused (png, size, ANIM_ERROR_INVALID, "truncated");
  assert_refused (wide, wide->len, ANIM_ERROR_LIMIT, "16384 pixels a side");
  assert_refused (vast, vast->len, ANIM_ERROR_LIMIT, "16384 pixels a side");
  assert_refused (taller, taller->len, ANIM_ERROR_INVALID, "damaged");

  png->data[png->len / 2] ^= 1;
  assert_refused (png, png->len, ANIM_ERROR_INVALID, "damaged");
}

/* Colours under little or no alpha are what premultiplying would lose. */
static void
test_encoding_is_exact (void)
{
  g_autoptr (AnimImage) image = anim_image_new (256, 3, NULL);
  g_autoptr (AnimImage) decoded = NULL;
  g_autoptr (GBytes) png = NULL;

  for (int i = 0; i < 256 * 3; i++)
    memcpy (image->pixels + i * 4, (guint8[]){ 200, 100, i / 3, i }, 4);
  png = anim_png_encode (image, NULL);
  decoded = anim_png_decode (g_bytes_get_data (png, NULL), g_bytes_get_size (png), NULL);
  g_assert_cmpmem (decoded->pixels, decoded->width * decoded->height * 4, image->pixels,
                   256 * 3 * 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/png/every-kind", test_every_kind);
  g_test_add_func ("/png/refusals", test_refusals);
  g_test_add_func ("/png/encoding-is-exact", test_encoding_is_exact);
  return g_test_run ();
}
