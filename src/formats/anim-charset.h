/* The one place where the bytes of a file become text.
 *
 * Bytes that are not text in their charset give a result that is not valid UTF-8 at that place, so
 * that a reader which validates it can name the line. */

#pragma once

#include <glib.h>

/* Returns a whole file as UTF-8. A byte order mark names the charset, and is left out; a file
 * without one is UTF-8. */
GString *anim_charset_decode (const void *data, gsize size);

/* Returns @data, which is in ISO-8859-1 or a charset of Unicode, as UTF-8. */
GString *anim_charset_convert (const void *data, gsize size, const char *charset);
