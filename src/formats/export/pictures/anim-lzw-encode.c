#include "formats/export/pictures/anim-lzw-encode.h"

#define N_CODES 4096
#define BLOCK_SIZE 255

struct AnimLzwEncoder
{
  guint16 longer[256][N_CODES]; /* the code of a string with one more index, or 0 */
  guint16 *places[N_CODES];     /* where each code is in that, so that clearing is quick */
};

typedef struct
{
  GByteArray *out;
  guint32 bits;
  int n_bits;
  guint8 block[1 + BLOCK_SIZE]; /* its length comes first */
} Packer;

AnimLzwEncoder *
anim_lzw_encoder_new (void)
{
  return g_new0 (AnimLzwEncoder, 1);
}

void
anim_lzw_encoder_free (AnimLzwEncoder *encoder)
{
  g_free (encoder);
}

static void
flush_block (Packer *packer)
{
  g_byte_array_append (packer->out, packer->block, packer->block[0] + 1);
  packer->block[0] = 0;
}

static inline void
put_code (Packer *packer, guint code, int width)
{
  packer->bits |= code << packer->n_bits;
  for (packer->n_bits += width; packer->n_bits >= 8; packer->n_bits -= 8, packer->bits >>= 8)
    {
      packer->block[++packer->block[0]] = packer->bits & 0xFF;
      if (packer->block[0] == BLOCK_SIZE)
        flush_block (packer);
    }
}

static void
forget_codes (AnimLzwEncoder *encoder, guint first, guint end)
{
  for (guint code = first; code < end; code++)
    *encoder->places[code] = 0;
}

/* A string starts with the other index when that carries on a run of the pixel before. */
static inline guint
choose_start (const AnimLzwPixel *pixel)
{
  return pixel->other == pixel[-1].index ? pixel->other : pixel->index;
}

void
anim_lzw_encode (
    AnimLzwEncoder *encoder, const AnimLzwPixel *pixels, gsize count, int bits, GByteArray *out)
{
  guint8 size = MAX (bits, 2);
  guint clear = 1U << size, next = clear + 2, code = pixels[0].index;
  Packer packer = { out };
  int width = size + 1;

  g_byte_array_append (out, &size, 1);
  put_code (&packer, clear, width);
  for (const AnimLzwPixel *pixel = pixels + 1; pixel < pixels + count; pixel++)
    {
      guint longer = encoder->longer[pixel->index][code];

      if (longer != 0 || (longer = encoder->longer[pixel->other][code]) != 0)
        {
          code = longer;
          continue;
        }

      put_code (&packer, code, width);
      if (next < N_CODES)
        {
          encoder->places[next] = &encoder->longer[choose_start (pixel)][code];
          *encoder->places[next] = next;
          width += next++ == 1U << width;
        }
      else
        {
          put_code (&packer, clear, width);
          forget_codes (encoder, clear + 2, next);
          next = clear + 2;
          width = size + 1;
        }
      code = choose_start (pixel);
    }

  /* A reader makes a code of the last string too, which can widen the end code. */
  put_code (&packer, code, width);
  put_code (&packer, clear + 1, width + (next < N_CODES && next == 1U << width));
  put_code (&packer, 0, 7);
  if (packer.block[0] > 0)
    flush_block (&packer);
  flush_block (&packer);
  forget_codes (encoder, clear + 2, next);
}
