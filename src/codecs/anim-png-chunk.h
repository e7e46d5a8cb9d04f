/* Reads and writes the chunks that PNG and APNG files are made of. */

#pragma once

#include "codecs/anim-input.h"
#include "codecs/anim-output.h"
#include "core/anim-image.h"

typedef struct
{
  AnimInput whole; /* with its length, type and checksum */
  const guint8 *type;
  AnimInput body;
  guint32 checksum;
} AnimPngChunk;

/* What follows the signature; nothing if the file is no PNG. */
AnimInput anim_png_open_chunks (const guint8 *data, gsize size);
gboolean anim_png_next_chunk (AnimInput *input, AnimPngChunk *chunk);
gboolean anim_png_chunk_is (const AnimPngChunk *chunk, const char *type);

/* Returns where the content, which the caller appends, starts. */
guint anim_png_begin_chunk (GByteArray *out, const char *type);
void anim_png_end_chunk (GByteArray *out, guint start);

/* Appends the signature and the header of an 8-bit image that is not interlaced. */
void anim_png_put_header (GByteArray *out, int width, int height, int color_type);

/* Appends @rows as a zlib stream. Each row starts with the number of its filter. */
gboolean anim_png_put_rows (GByteArray *out, const guint8 *rows, gsize size, GError **error);

/* Filters @area of @image, and appends it as a zlib stream. */
gboolean
anim_png_put_pixels (GByteArray *out, const AnimImage *image, AnimRect area, GError **error);
