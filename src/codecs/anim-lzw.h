/* Decodes the pixels of a GIF image.
 *
 * giflib's own decoder unwinds every string through a stack, a pixel at a time, which makes opening
 * a GIF slower than ffmpeg does it. Here a code is a place in the pixels decoded so far, so a
 * string is one copy. */

#pragma once

#include <glib.h>

/* The decoder may write this many bytes past the last pixel. */
#define ANIM_LZW_SLACK 16

/* Fills @pixels with @count indices from @data, which is the image's blocks joined together.
 * @bits is the minimum code size. Fails if a code is wrong, or the codes run out too soon. */
gboolean anim_lzw_decode (const guint8 *data, gsize size, int bits, guint8 *pixels, gsize count);
