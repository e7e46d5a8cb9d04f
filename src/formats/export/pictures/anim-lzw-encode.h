/* Encodes the pixels of a GIF image.
 *
 * A pixel that is on screen already can be written as clear, or as itself. Unlike giflib's, this
 * encoder is given both, and takes whichever makes the longer string. */

#pragma once

#include <glib.h>

typedef struct AnimLzwEncoder AnimLzwEncoder;

/* A pixel's index, and another that would do. They may be the same. */
typedef struct
{
  guint8 index, other;
} AnimLzwPixel;

AnimLzwEncoder *anim_lzw_encoder_new (void);
void anim_lzw_encoder_free (AnimLzwEncoder *encoder);

/* Appends the code size, the blocks and their end. There is at least one pixel, and every index
 * fits in @bits. */
void anim_lzw_encode (
    AnimLzwEncoder *encoder, const AnimLzwPixel *pixels, gsize count, int bits, GByteArray *out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimLzwEncoder, anim_lzw_encoder_free)
