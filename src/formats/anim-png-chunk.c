#include "formats/anim-png-chunk.h"

#include <png.h>
#include <zlib.h>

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
  anim_put_big (out, crc32 (0, out->data + start - 4, size + 4), 4);
}
