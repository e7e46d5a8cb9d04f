#include "support/flipbook-writers.h"

#include <string.h>
#include <zlib.h>

#include "codecs/anim-png.h"
#include "support/bytes.h"

static const char letters[] = DRAWING_LETTERS;

/* With codes of 7 + 1 bits and a clear code before every row, LZW's output is plain bytes. */
static void
add_gif_row (GByteArray *file, const char *row)
{
  bytes_pack (file, "bb", (int) strlen (row) + 1, 128);
  for (; *row != '\0'; row++)
    bytes_pack (file, "b", (int) (strchr (letters, *row) - letters));
}

static void
add_gif_image (GByteArray *file, const Page *page)
{
  static const int passes[][2] = { { 0, 8 }, { 4, 8 }, { 2, 4 }, { 1, 2 } };
  g_auto (GStrv) rows = g_strsplit (page->drawing, "/", -1);
  int height = (int) g_strv_length (rows);

  bytes_pack (file, "cbbwbb", "!\xF9", 4, (page->disposal + 1) << 2 | 1, page->delay, 0, 0);
  bytes_pack (file, "cwwwwbb", ",", page->x, page->y, (int) strlen (rows[0]), height,
              page->interlaced ? 0x40 : 0, 7);
  for (int pass = 0; pass < (page->interlaced ? 4 : 1); pass++)
    for (int y = passes[pass][0]; y < height; y += page->interlaced ? passes[pass][1] : 1)
      add_gif_row (file, rows[y]);
  bytes_pack (file, "bbb", 1, 129, 0);
}

GByteArray *
gif_new (int width, int height, int loops, const Page *pages)
{
  GByteArray *file = g_byte_array_new ();

  /* The background colour is white, which must never show. */
  bytes_pack (file, "cwwbbb", "GIF89a", width, height, 0xF2, 4, 0);
  for (int i = 0; i < 8; i++)
    g_byte_array_append (file, drawing_get_color (letters[i % strlen (letters)]), 3);
  if (loops >= 0)
    bytes_pack (file, "cbcbbwb", "!\xFF", 11, "NETSCAPE2.0", 3, 1, loops, 0);
  for (; pages->drawing != NULL; pages++)
    add_gif_image (file, pages);
  bytes_pack (file, "c", ";");
  return file;
}

static void
add_png_chunk (GByteArray *file, const char *type, const char *layout, ...)
{
  g_autoptr (GByteArray) body = g_byte_array_new ();
  va_list values;

  va_start (values, layout);
  bytes_pack_valist (body, layout, values);
  va_end (values);
  bytes_pack (file, "Dc", body->len, type);
  bytes_pack (g_byte_array_append (file, body->data, body->len), "D", 0);
}

/* In two chunks, as large images are. They are IDAT if there is no @sequence. */
static void
add_png_pixels (GByteArray *file, const AnimImage *image, int *sequence)
{
  g_autoptr (GByteArray) rows = g_byte_array_new ();
  g_autoptr (GByteArray) packed = g_byte_array_new ();

  for (int y = 0; y < image->height; y++)
    {
      bytes_pack (rows, "b", 0);
      g_byte_array_append (rows, anim_image_pixel (image, 0, y), image->width * 4);
    }
  bytes_append_deflated (packed, rows->data, rows->len);

  for (guint start = 0, size = 5; start < packed->len; start += size, size = packed->len - size)
    {
      if (sequence != NULL)
        bytes_pack (file, "DcD", size + 4, "fdAT", (*sequence)++);
      else
        bytes_pack (file, "Dc", size, "IDAT");
      bytes_pack (g_byte_array_append (file, packed->data + start, size), "D", 0);
    }
}

void
apng_mend_checksums (guint8 *data, gsize size)
{
  for (gsize at = ANIM_PNG_SIGNATURE_SIZE; at + 12 <= size;)
    {
      guint32 length, checksum;

      memcpy (&length, data + at, 4);
      length = GUINT32_FROM_BE (length);
      if (length > size - at - 12)
        return;
      checksum = crc32 (0, data + at + 4, length + 4);
      checksum = GUINT32_TO_BE (checksum);
      memcpy (data + at + 8 + length, &checksum, 4);
      at += length + 12;
    }
}

GByteArray *
apng_new (int width, int height, int plays, const char *poster, const Page *pages)
{
  GByteArray *file = g_byte_array_new ();
  int count = 0, sequence = 0;

  while (pages[count].drawing != NULL)
    count++;
  bytes_pack (file, "c", ANIM_PNG_SIGNATURE);
  add_png_chunk (file, "IHDR", "DDbbz", width, height, 8, 6, 3);
  add_png_chunk (file, "acTL", "DD", count, plays);
  if (poster != NULL)
    {
      g_autoptr (AnimImage) image = drawing_to_image (poster);

      add_png_pixels (file, image, NULL);
    }

  for (const Page *page = pages; page->drawing != NULL; page++)
    {
      g_autoptr (AnimImage) image = drawing_to_image (page->drawing);

      add_png_chunk (file, "fcTL", "DDDDDWWbb", sequence++, image->width, image->height, page->x,
                     page->y, page->delay, page->denominator, page->disposal, !page->replaces);
      add_png_pixels (file, image, page == pages && poster == NULL ? NULL : &sequence);
    }
  add_png_chunk (file, "IEND", "");
  apng_mend_checksums (file->data, file->len);
  return file;
}

#define VP8L_SIZE 14

/* A lossless image of one colour needs no pixels: only five codes with one symbol each. */
static void
add_webp_pixels (GByteArray *file, const AnimImage *image)
{
  const guint8 *color = image->pixels;
  const guint8 symbols[] = { color[1], color[0], color[2], color[3], 0 };
  guint64 codes = 0;

  for (int i = 0; i < 5; i++)
    codes |= (guint64) (symbols[i] << 3 | 5) << (3 + 11 * i);
  bytes_pack (file, "cdbdddb", "VP8L", VP8L_SIZE, 0x2F,
              (image->width - 1) | (image->height - 1) << 14 | 1 << 28, (guint32) codes,
              (guint32) (codes >> 32), 0);
}

GByteArray *
webp_new (int width, int height, int plays, const Page *pages)
{
  g_autoptr (GByteArray) chunks = g_byte_array_new ();
  GByteArray *file = g_byte_array_new ();

  if (plays >= 0)
    bytes_pack (chunks, "cddttcddw", "VP8X", 10, 0x12, width - 1, height - 1, "ANIM", 6, 0xFFFFFFFF,
                plays);
  for (const Page *page = pages; page->drawing != NULL; page++)
    {
      g_autoptr (AnimImage) image = drawing_to_image (page->drawing);

      if (plays >= 0)
        bytes_pack (chunks, "cdtttttb", "ANMF", 16 + 8 + VP8L_SIZE, page->x / 2, page->y / 2,
                    image->width - 1, image->height - 1, page->delay,
                    page->replaces << 1 | (page->disposal == PAGE_CLEAR));
      add_webp_pixels (chunks, image);
    }
  bytes_pack (file, "cdc", "RIFF", chunks->len + 4, "WEBP");
  return g_byte_array_append (file, chunks->data, chunks->len);
}
