#include "formats/anim-charset.h"

#include <string.h>

#define UTF8_MARK "\xef\xbb\xbf"
#define NEVER_IN_UTF8 '\xff'

GString *
anim_charset_convert (const void *data, gsize size, const char *charset)
{
  g_autofree char *text = NULL;
  gsize used = 0, length = 0;

  if (size == 0 || g_str_equal (charset, "UTF-8"))
    return g_string_new_len (data, (gssize) size);

  text = g_convert (data, (gssize) size, "UTF-8", charset, &used, &length, NULL);
  return used < size ? g_string_append_c (anim_charset_convert (data, used, charset), NEVER_IN_UTF8)
                     : g_string_new_len (text, (gssize) length);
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
