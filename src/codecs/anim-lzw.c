#include "codecs/anim-lzw.h"

#include <string.h>

#define MAX_CODE_BITS 12
#define N_CODES (1 << MAX_CODE_BITS)

/* Pixels that were decoded earlier. No image has 2^32 of them. */
typedef struct
{
  guint32 start, length;
} Run;

typedef struct
{
  const guint8 *next, *end;
  guint64 bits;
  int n_bits;
} Codes;

/* -1 when there is no more. */
static inline int
read_code (Codes *codes, int width)
{
  int code;

  if (codes->n_bits < width)
    for (; codes->n_bits <= 56 && codes->next < codes->end; codes->n_bits += 8)
      codes->bits |= (guint64) *codes->next++ << codes->n_bits;
  if (codes->n_bits < width)
    return -1;

  code = (int) (codes->bits & ((1U << width) - 1));
  codes->bits >>= width;
  codes->n_bits -= width;
  return code;
}

/* A run may end on the first pixel of its own copy, so its last is copied after the others. */
static inline void
copy_run (guint8 *out, const guint8 *from, guint32 length)
{
  if (length <= ANIM_LZW_SLACK)
    memmove (out, from, ANIM_LZW_SLACK);
  else
    memcpy (out, from, length - 1);
  out[length - 1] = from[length - 1];
}

gboolean
anim_lzw_decode (const guint8 *data, gsize size, int bits, guint8 *pixels, gsize count)
{
  Codes codes = { data, data + size };
  Run runs[N_CODES];
  int clear = 1 << bits, n_codes = clear + 2, width = bits + 1;
  Run previous = { 0 };
  guint32 done = 0;

  while (done < count)
    {
      int code = read_code (&codes, width);
      guint32 length = 1;

      if (code == clear)
        {
          n_codes = clear + 2;
          width = bits + 1;
          previous.length = 0;
          continue;
        }

      /* Each code defines the next: the run before it, and one pixel more. */
      if (previous.length > 0 && n_codes < N_CODES)
        runs[n_codes++] = (Run){ previous.start, previous.length + 1 };
      if (code < 0 || code == clear + 1 || code >= n_codes)
        return FALSE;
      if (n_codes >= 1 << width && width < MAX_CODE_BITS)
        width++;

      if (code < clear)
        pixels[done] = code;
      else
        {
          length = MIN (runs[code].length, count - done);
          copy_run (pixels + done, pixels + runs[code].start, length);
        }
      previous = (Run){ done, length };
      done += length;
    }
  return TRUE;
}
