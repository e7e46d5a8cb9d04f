/* A short cut for the commonest PNG: sound, 8-bit RGBA and not interlaced.
 *
 * libpng inflates a row at a time, and zlib's fast loop never runs on a row of under 65 pixels, as
 * most sprites' are. Here the whole image is inflated at once. */

#pragma once

#include "core/anim-image.h"

/* NULL for any other file, which is then for libpng to read, or to say what is wrong with. */
AnimImage *anim_png_decode_plain (const guint8 *data, gsize size);
