#include "codecs/anim-png-chunk.h"

#include <libdeflate.h>
#include <png.h>

#include "codecs/anim-png.h"

guint
anim_png_begin_chunk (GByteArray *out, const char *type)
{
  anim_put_big (out, 0, 4);
  anim_put_text (out, type);
  return out->len;
}

void
anim_png_end_chunk (GByteArray *out, guint start)
{
  guint size = out->len - start;

  png_save_uint_32 (out->data + start - 8, size);
  anim_put_big (out, libdeflate_crc32 (0, out->data + start - 4, size + 4), 4);
}

void
anim_png_put_header (GByteArray *out, int width, int height, int color_type)
{
  const guint8 layout[] = { 8, color_type, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE,
                            PNG_INTERLACE_NONE };
  guint start;

  anim_put_text (out, ANIM_PNG_SIGNATURE);
  start = anim_png_begin_chunk (out, "IHDR");
  anim_put_big (out, width, 4);
  anim_put_big (out, height, 4);
  g_byte_array_append (out, layout, sizeof layout);
  anim_png_end_chunk (out, start);
}

AnimInput
anim_png_open_chunks (const guint8 *data, gsize size)
{
  if (size < ANIM_PNG_SIGNATURE_SIZE ||
      memcmp (data, ANIM_PNG_SIGNATURE, ANIM_PNG_SIGNATURE_SIZE) != 0)
    return (AnimInput){ data, 0 };
  return (AnimInput){ data + ANIM_PNG_SIGNATURE_SIZE, size - ANIM_PNG_SIGNATURE_SIZE };
}

gboolean
anim_png_next_chunk (AnimInput *input, AnimPngChunk *chunk)
{
  const guint8 *start = input->data;
  guint32 size = anim_input_big (input, 4);

  chunk->type = anim_input_take (input, 4);
  chunk->body = anim_input_split (input, size);
  chunk->checksum = anim_input_big (input, 4);
  chunk->whole = (AnimInput){ start, input->data - start };
  return !input->overrun && chunk->type != NULL;
}

gboolean
anim_png_chunk_is (const AnimPngChunk *chunk, const char *type)
{
  return memcmp (chunk->type, type, 4) == 0;
}

char *
anim_png_find_text (GBytes *file, const char *keyword)
{
  AnimInput input = anim_png_open_chunks (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  gsize length = strlen (keyword) + 1;
  AnimPngChunk chunk;

  while (anim_png_next_chunk (&input, &chunk))
    if (anim_png_chunk_is (&chunk, "tEXt") && chunk.body.size >= length &&
        memcmp (chunk.body.data, keyword, length) == 0)
      return g_strndup ((const char *) chunk.body.data + length, chunk.body.size - length);
  return NULL;
}
