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
