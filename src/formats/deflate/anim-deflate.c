#include "formats/deflate/anim-deflate.h"

#include <string.h>
#include <zlib.h>

#define PIXEL 4
#define HASH_BITS 14
#define PHRASES_A_BLOCK 8192

/* Guesses, in bits: a match before the extra bits of its distance, a byte that the last block did
 * not have, and what covering one more byte is worth. */
#define MATCH_BITS 10
#define NEW_LITERAL_BITS 8
#define BYTE_WORTH 2

/* Places are offsets in the rows. No pixel is at 0, so that stands for none. */
typedef struct
{
  const guint8 *rows;
  int size, row_size, effort;
  AnimHuffman *huffman;

  int last_pixel[1 << HASH_BITS];           /* by the hash of one pixel */
  int last_pair[1 << HASH_BITS];            /* by that of two */
  int earlier[ANIM_DEFLATE_WINDOW / PIXEL]; /* by place: the one before it with that pair's hash */

  AnimDeflatePhrase phrases[PHRASES_A_BLOCK];
  int n_phrases;
  int block_start, phrase_start;
} Matcher;

typedef struct
{
  int length, distance, worth;
} Match;

static inline guint64
read_pair (const guint8 *data)
{
  guint64 pair;

  memcpy (&pair, data, sizeof pair);
  return GUINT64_FROM_LE (pair);
}

static inline guint
hash (guint64 value)
{
  return (value * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) >> (64 - HASH_BITS);
}

static inline int *
get_earlier (Matcher *matcher, int place)
{
  return &matcher->earlier[(guint) place / PIXEL % G_N_ELEMENTS (matcher->earlier)];
}

static inline void
remember (Matcher *matcher, int place)
{
  guint64 pair = read_pair (matcher->rows + place);

  *get_earlier (matcher, place) = matcher->last_pair[hash (pair)];
  matcher->last_pair[hash (pair)] = place;
  matcher->last_pixel[hash ((guint32) pair)] = place;
}

static inline gboolean
is_in_reach (int place, int from)
{
  return from > 0 && place - from <= ANIM_DEFLATE_WINDOW;
}

/* How many bytes are equal, in whole pixels, and at most @limit rounded up to a pair. */
static inline int
measure (const guint8 *a, const guint8 *b, int limit)
{
  int length = 0;

  for (; length < limit; length += 2 * PIXEL)
    {
      guint64 difference = read_pair (a + length) ^ read_pair (b + length);

      if (difference != 0)
        return length + ((guint32) difference == 0 ? PIXEL : 0);
    }
  return length;
}

static inline void
consider (const Matcher *matcher, int place, int from, int limit, Match *best)
{
  int length = measure (matcher->rows + place, matcher->rows + from, limit), worth;

  length = MIN (length, limit);
  worth = length * BYTE_WORTH - (int) g_bit_storage (place - from);
  if (length > 0 && worth > best->worth)
    *best = (Match){ length, place - from, worth };
}

static inline Match
find_match (Matcher *matcher, int place, int limit, gboolean filtered)
{
  guint64 pair = read_pair (matcher->rows + place);
  int from = matcher->last_pair[hash (pair)];
  Match best = { .worth = G_MININT };

  if (from > 0 && read_pair (matcher->rows + from) == pair)
    {
      for (int i = 0; i < matcher->effort && is_in_reach (place, from) && best.length < limit; i++)
        {
          consider (matcher, place, from, limit, &best);
          from = *get_earlier (matcher, from);
        }
      if (is_in_reach (place, place - matcher->row_size))
        consider (matcher, place, place - matcher->row_size, limit, &best);
    }

  /* A filtered pixel is cheap as it is. */
  from = best.length > 0 || filtered ? 0 : matcher->last_pixel[hash ((guint32) pair)];
  if (is_in_reach (place, from))
    consider (matcher, place, from, limit, &best);
  return best;
}

/* A short match from far away can cost more than the bytes that it stands for. */
static inline gboolean
is_cheaper (const Matcher *matcher, int place, Match match)
{
  int bits = MATCH_BITS + (int) g_bit_storage (match.distance) - 2;

  for (int i = 0; i < match.length && bits >= 0; i++)
    {
      int literal = matcher->huffman->literal_bits[matcher->rows[place + i]];

      bits -= literal > 0 ? literal : NEW_LITERAL_BITS;
    }
  return bits < 0;
}

static void
end_block (Matcher *matcher)
{
  anim_huffman_add_block (matcher->huffman, matcher->rows + matcher->block_start, matcher->phrases,
                          matcher->n_phrases);
  matcher->block_start = matcher->phrase_start;
  matcher->n_phrases = 0;
}

static inline void
add_phrase (Matcher *matcher, int place, Match match)
{
  if (matcher->n_phrases == PHRASES_A_BLOCK)
    end_block (matcher);
  matcher->phrases[matcher->n_phrases++] =
      (AnimDeflatePhrase){ place - matcher->phrase_start, match.length, match.distance };
  matcher->phrase_start = place + match.length;
}

static void
match_row (Matcher *matcher, int start)
{
  /* Pixels are read in pairs, so the last of all can't be matched. */
  int end = MIN (start + matcher->row_size, matcher->size - PIXEL);
  gboolean filtered = matcher->rows[start] != 0;

  for (int place = start + 1; place < end;)
    {
      Match match =
          find_match (matcher, place, MIN (end - place, ANIM_DEFLATE_MAX_MATCH & -PIXEL), filtered);
      int next = place + PIXEL;

      if (match.length > 0 && is_cheaper (matcher, place, match))
        {
          add_phrase (matcher, place, match);
          next = place + match.length;

          /* One place is enough to remember a run by. */
          if (match.distance == PIXEL && match.length > 2 * PIXEL)
            {
              remember (matcher, place);
              place = next - 2 * PIXEL;
            }
        }
      for (; place < next; place += PIXEL)
        remember (matcher, place);
    }
}

AnimDeflate
anim_deflate_start (GByteArray *out, int effort)
{
  g_byte_array_append (out, (const guint8 *) "\x78\x5e", 2);
  return (AnimDeflate){ { out }, adler32 (0, NULL, 0), effort };
}

void
anim_deflate_add_rows (AnimDeflate *deflate, const guint8 *rows, int row_size, int n_rows)
{
  g_autofree Matcher *matcher = g_new0 (Matcher, 1);

  matcher->rows = rows;
  matcher->size = row_size * n_rows;
  matcher->row_size = row_size;
  matcher->effort = deflate->effort;
  matcher->huffman = &deflate->huffman;

  for (int row = 0; row < n_rows; row++)
    match_row (matcher, row * row_size);
  add_phrase (matcher, matcher->size, (Match){ 0 });
  end_block (matcher);
  deflate->checksum = adler32 (deflate->checksum, rows, matcher->size);
}

void
anim_deflate_finish (AnimDeflate *deflate)
{
  guint32 checksum = GUINT32_TO_BE (deflate->checksum);

  anim_huffman_finish (&deflate->huffman);
  g_byte_array_append (deflate->huffman.out, (const guint8 *) &checksum, sizeof checksum);
}
