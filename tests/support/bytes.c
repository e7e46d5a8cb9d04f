#include "support/bytes.h"

#include <string.h>
#include <zlib.h>

static void
append_number (GByteArray *out, char type, guint32 value)
{
  int size = type == 'b' ? 1 : type == 't' ? 3 : g_ascii_tolower (type) == 'w' ? 2 : 4;

  for (int i = 0; i < size; i++)
    g_byte_array_append (out, &(guint8){ value >> 8 * (g_ascii_isupper (type) ? size - 1 - i : i) },
                         1);
}

void
bytes_pack_valist (GByteArray *out, const char *layout, va_list values)
{
  for (; *layout != '\0'; layout++)
    if (*layout == 's' || *layout == 'c')
      {
        const char *text = va_arg (values, const char *);

        if (*layout == 's')
          append_number (out, 'w', strlen (text));
        g_byte_array_append (out, (const guint8 *) text, strlen (text));
      }
    else if (*layout == 'z')
      for (int count = va_arg (values, int); count > 0; count--)
        append_number (out, 'b', 0);
    else
      append_number (out, *layout, va_arg (values, guint32));
}

void
bytes_pack (GByteArray *out, const char *layout, ...)
{
  va_list values;

  va_start (values, layout);
  bytes_pack_valist (out, layout, values);
  va_end (values);
}

void
bytes_append_deflated (GByteArray *out, const guint8 *data, gsize size)
{
  uLongf packed_size = compressBound (size);
  g_autofree guint8 *packed = g_malloc (packed_size);

  g_assert_cmpint (compress (packed, &packed_size, data, size), ==, Z_OK);
  g_byte_array_append (out, packed, packed_size);
}
