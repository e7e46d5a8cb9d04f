#include "formats/anim-charset.h"

#include <string.h>

#define UTF8_MARK "\xef\xbb\xbf"
#define NEVER_IN_UTF8 '\xff'

GString *
anim_charset_convert (const void *data, gsize size, const char *charset)
{
  gsize room = 2 * size; /* no byte of these charsets needs more */
  char *in = (char *) data, *out;
  GIConv converter;
  GString *text;

  if (g_str_equal (charset, "UTF-8"))
    return g_string_new_len (data, (gssize) size);

  text = g_string_sized_new (room);
  out = text->str;
  converter = g_iconv_open ("UTF-8", charset);
  g_iconv (converter, &in, &size, &out, &room);
  g_iconv_close (converter);
  g_string_set_size (text, out - text->str);
  return size > 0 ? g_string_append_c (text, NEVER_IN_UTF8) : text;
}

GString *
anim_charset_decode (const void *data, gsize size)
{
  /* A later mark wins, since that of UTF-32LE starts with that of UTF-16LE. */
  static const struct
  {
    const char *bytes;
    gsize size;
    const char *charset;
  } marks[] = {
    { "\xff\xfe", 2, "UTF-16LE" },
    { "\xfe\xff", 2, "UTF-16BE" },
    { "\xff\xfe\0\0", 4, "UTF-32LE" },
    { "\0\0\xfe\xff", 4, "UTF-32BE" },
  };
  const char *charset = "UTF-8";
  GString *text;

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (size >= marks[i].size && memcmp (data, marks[i].bytes, marks[i].size) == 0)
      charset = marks[i].charset;

  text = anim_charset_convert (data, size, charset);
  while (g_str_has_prefix (text->str, UTF8_MARK))
    g_string_erase (text, 0, strlen (UTF8_MARK));
  return text;
}
