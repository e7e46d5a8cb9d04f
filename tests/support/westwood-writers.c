#include "support/westwood-writers.h"

#include "support/bytes.h"

#include <gcrypt.h>
#include <string.h>
#include <zlib.h>

/* What the sealed key of the bytes 0 to 79 opens to, worked out with Python's pow(). */
#define BLOWFISH_KEY "/QsHfVeAp9CNlmgdy+G+qUUOd/y6ZjJFHJQgigcRJ0uQWiBfWv9rwE2SC489LymGi+IDCjbUDI4="

static int
get_index (char letter)
{
  return letter == 'p' ? SHP_PLAYER_INDEX
                       : (int) (strchr (DRAWING_LETTERS, letter) - &DRAWING_LETTERS[0]);
}

static void
append_row (GByteArray *out, const char *row, gboolean raw)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();

  while (*row != '\0')
    {
      int gap = raw ? 0 : (int) strspn (row, ".");

      bytes_pack (data, gap > 0 ? "bb" : "b", get_index (*row), gap);
      row += MAX (gap, 1);
    }
  if (!raw)
    bytes_pack (out, "w", data->len + 2);
  g_byte_array_append (out, data->data, data->len);
}

GByteArray *
shp_new (int width, int height, const ShpFrame *frames)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  GByteArray *file = g_byte_array_new ();
  int count = 0;

  while (frames[count].drawing != NULL)
    count++;

  bytes_pack (file, "wwww", 0, width, height, count);
  for (const ShpFrame *frame = frames; frame < frames + count; frame++)
    {
      g_auto (GStrv) rows = g_strsplit (frame->drawing, "/", -1);

      bytes_pack (file, "wwwwdddd", frame->x, frame->y,
                  (int) strcspn (frame->drawing, "/") - frame->narrower, g_strv_length (rows),
                  frame->raw ? 1 : 3, 0x808080, 0,
                  rows[0] != NULL ? 8 + 24 * count + data->len : 0);
      for (char **row = rows; *row != NULL; row++)
        append_row (data, *row, frame->raw);
    }
  return g_byte_array_append (file, data->data, data->len);
}

GByteArray *
shp_new_plain (int count, const char *drawing)
{
  g_autofree ShpFrame *frames = g_new0 (ShpFrame, count + 1);

  for (int i = 0; i < count; i++)
    frames[i].drawing = drawing;
  return shp_new (2, 2, frames);
}

GByteArray *
old_shp_new (void)
{
  static const guint8 key[] = {
    0x82, 1, 2,       /* two new bytes */
    0x10, 1,          /* four copied from one back */
    0xfe, 3, 0, 3,    /* a run of three */
    0xc0, 0, 0,       /* three copied from the start */
    0xff, 3, 0, 0, 0, /* the same, with a long count */
    0x80,
  };
  static const guint8 from_key[] = {
    0x00, 2, 1, /* two flipped by 1 */
    0x86,       /* six skipped */
    0x02, 3, 1, /* two flipped by their own bytes */
    0x80, 0, 0,
  };
  static const guint8 from_previous[] = {
    0x80, 11, 0,          /* the same three, with long counts */
    0x80, 2,  0x80, 1, 4, //
    0x80, 2,  0xc0, 1,    //
    0x80, 0,  0,
  };
  int first = 14 + 5 * 8, second = first + sizeof key, third = second + sizeof from_key;
  GByteArray *file = g_byte_array_new ();

  bytes_pack (file, "wzwwz", 3, 4, 5, 3, 4);
  bytes_pack (file, "tbd", first, 0x80, 0);
  bytes_pack (file, "tbtb", second, 0x40, first, 0x80);
  bytes_pack (file, "tbtb", third, 0x20, 1, 0x48);
  bytes_pack (file, "dz", third + (int) sizeof from_previous, 12);
  g_byte_array_append (file, key, sizeof key);
  g_byte_array_append (file, from_key, sizeof from_key);
  return g_byte_array_append (file, from_previous, sizeof from_previous);
}

GByteArray *
pal_new_jasc (void)
{
  GString *text = g_string_new ("JASC-PAL\r\n0100\r\n32\r\n");

  for (int i = 0; i < SHP_PLAYER_INDEX; i++)
    {
      const guint8 *color = drawing_get_color (DRAWING_LETTERS[i % strlen (DRAWING_LETTERS)]);

      g_string_append_printf (text, "%d %d %d %d\r\n", color[0], color[1], color[2], color[3]);
    }
  for (int i = 0; i < 16; i++)
    g_string_append_printf (text, "%d 0 0\r\n", 240 - 15 * i);
  return g_bytes_unref_to_array (g_string_free_to_bytes (text));
}

GByteArray *
pal_new_flat (int red, int green, int blue)
{
  GByteArray *file = g_byte_array_new ();

  for (int i = 0; i < 256; i++)
    bytes_pack (file, "bbb", red, green, blue);
  return file;
}

static guint32
hash_name (const char *name)
{
  g_autofree char *upper = g_ascii_strup (name, -1);
  gsize length = strlen (name), whole = length / 4 * 4;
  guint8 last[4];

  for (gsize i = 0; i < 4; i++)
    last[i] =
        whole + i == length ? (guint8) i : (guint8) upper[whole + i < length ? whole + i : whole];
  return crc32 (crc32 (0, (guint8 *) upper, whole), last, whole < length ? 4 : 0);
}

static void
encipher (GByteArray *index)
{
  gsize size;
  g_autofree guint8 *key = g_base64_decode (BLOWFISH_KEY, &size);
  gcry_cipher_hd_t cipher;

  bytes_pack (index, "z", -index->len % 8);
  gcry_check_version (NULL);
  g_assert_cmpint (gcry_cipher_open (&cipher, GCRY_CIPHER_BLOWFISH, GCRY_CIPHER_MODE_ECB, 0), ==,
                   0);
  g_assert_cmpint (gcry_cipher_setkey (cipher, key, size), ==, 0);
  g_assert_cmpint (gcry_cipher_encrypt (cipher, index->data, index->len, NULL, 0), ==, 0);
  gcry_cipher_close (cipher);
}

GByteArray *
mix_new (MixKind kind, const MixMember *members)
{
  g_autoptr (GByteArray) index = g_byte_array_new ();
  g_autoptr (GByteArray) entries = g_byte_array_new ();
  g_autoptr (GByteArray) body = g_byte_array_new ();
  GByteArray *file = g_byte_array_new ();

  for (const MixMember *member = members; member->name != NULL; member++)
    {
      bytes_pack (entries, "ddd", hash_name (member->name), body->len, member->content->len);
      g_byte_array_append (body, member->content->data, member->content->len);
      g_byte_array_unref (member->content);
    }
  bytes_pack (index, "wd", entries->len / 12, body->len);
  g_byte_array_append (index, entries->data, entries->len);

  if (kind != MIX_OLD)
    bytes_pack (file, "d", kind == MIX_ENCIPHERED ? 0x20000 : 0);
  for (int i = 0; kind == MIX_ENCIPHERED && i < 80; i++)
    bytes_pack (file, "b", i);
  if (kind == MIX_ENCIPHERED)
    encipher (index);

  g_byte_array_append (file, index->data, index->len);
  return g_byte_array_append (file, body->data, body->len);
}
