/* The lower half of DEFLATE (RFC 1951): writing literals and matches as Huffman-coded blocks. */

#pragma once

#include <glib.h>

#define ANIM_DEFLATE_WINDOW 32768
#define ANIM_DEFLATE_MAX_MATCH 258

/* Some bytes as they are, and then perhaps a copy of earlier ones. */
typedef struct
{
  guint32 n_literals;
  guint16 length, distance; /* both 0 for no copy */
} AnimDeflatePhrase;

typedef struct
{
  GByteArray *out;
  guint8 literal_bits[256]; /* what each byte cost in the last block; 0 if it had none */

  /* Private: what doesn't make a whole byte yet. */
  guint64 bits;
  int n_bits;
} AnimHuffman;

/* Appends one block, for the bytes from @data on that @phrases stand for. */
void anim_huffman_add_block (AnimHuffman *huffman,
                             const guint8 *data,
                             const AnimDeflatePhrase *phrases,
                             int n_phrases);

/* Appends the last block, which is empty. */
void anim_huffman_finish (AnimHuffman *huffman);
