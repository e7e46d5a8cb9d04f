/* Small JPEG, BMP, TGA and TIFF files, written with no help from the code under test. */

#pragma once

#include "support/drawings.h"

#define STILL_DRAWING "rgb/.hw"

/* The headers alone, for @size bytes of pixels. @palette has a letter for each colour. */
GByteArray *
bmp_start (int width, int height, int depth, int packing, int size, const char *palette);
GByteArray *tga_start (int type, int width, int depth, int flags);

/* Three pixels wide. @channels orders each one's four bytes, as "2103" does; "x" is a 0. */
GByteArray *bmp_new (int height, const char *letters, const char *channels);

/* In runs: "rrg/bbb" and "rrr/rgb". */
GByteArray *bmp_new_packed (void);
GByteArray *tga_new_packed (void);

/* These two show STILL_DRAWING. */
GByteArray *tga_new (void);
GByteArray *tiff_new_drawn (int width, int next_page);

/* Six pixels. An @alpha of 1 says that their colours are multiplied by it, and 2 that they aren't.
 */
GByteArray *tiff_new (int width, int alpha, const guint8 *pixels, int next_page);

/* Two rows of the grey 192. */
GByteArray *jpeg_new (int width);
