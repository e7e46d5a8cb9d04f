/* Binary files for tests, written with no help from the code under test. */

#pragma once

#include <glib.h>

/* Appends values as @layout says: b is a byte; w, t and d are 2, 3 and 4 bytes with the lowest
 * first; W and D are 2 and 4 with the highest first; z is so many zeros; c is a string's
 * characters, and s the same after their count as a w. */
void bytes_pack (GByteArray *out, const char *layout, ...);
void bytes_pack_valist (GByteArray *out, const char *layout, va_list values);
void bytes_append_deflated (GByteArray *out, const guint8 *data, gsize size);
