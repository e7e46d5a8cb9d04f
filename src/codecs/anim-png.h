/* PNG images to and from straight RGBA. Samples are taken as they are stored: gamma and colour
 * profiles are ignored, and 16 bits are rounded to 8. */

#pragma once

#include "core/anim-image.h"

#define ANIM_PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
#define ANIM_PNG_SIGNATURE_SIZE 8

/* Reads only the header. Returns FALSE if the file does not start with one. */
gboolean anim_png_peek_size (const guint8 *data, gsize size, guint32 *width, guint32 *height);

/* What the file's tEXt chunk called @keyword says; NULL if it has none, or is no PNG. */
char *anim_png_find_text (GBytes *file, const char *keyword);

/* Reads any colour type and depth. Of an APNG it gives the default image. */
AnimImage *anim_png_decode (const guint8 *data, gsize size, GError **error);

/* The same image always gives the same bytes. */
GBytes *anim_png_encode (const AnimImage *image, GError **error);
