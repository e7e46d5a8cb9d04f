/* Appends numbers and text to a binary file that is being made. anim-input.h reads them. */

#pragma once

#include <glib.h>
#include <string.h>

/* The @size low bytes of a number, up to 8, with the lowest first. */
static inline void
anim_put_little (GByteArray *out, guint64 value, int size)
{
  guint64 bytes = GUINT64_TO_LE (value);

  g_byte_array_append (out, (const guint8 *) &bytes, size);
}

/* The same with the highest first. */
static inline void
anim_put_big (GByteArray *out, guint64 value, int size)
{
  guint64 bytes = GUINT64_TO_BE (value);

  g_byte_array_append (out, (const guint8 *) &bytes + sizeof bytes - size, size);
}

/* The characters of @text, without its end. */
static inline void
anim_put_text (GByteArray *out, const char *text)
{
  g_byte_array_append (out, (const guint8 *) text, strlen (text));
}
