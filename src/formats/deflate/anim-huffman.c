#include "formats/deflate/anim-huffman.h"

#include <stdlib.h>
#include <string.h>

#define END_OF_BLOCK 256
#define N_LITERAL_SYMBOLS 286
#define N_DISTANCE_SYMBOLS 30
#define N_HEADER_SYMBOLS 19
#define FEW_ZEROS 17
#define MANY_ZEROS 18

#define MAX_CODE_BITS 15
#define MAX_HEADER_CODE_BITS 7
#define MAX_HEADER_BYTES 1024

typedef struct
{
  int n_symbols;
  guint32 counts[N_LITERAL_SYMBOLS];
  guint8 lengths[N_LITERAL_SYMBOLS];
  guint16 words[N_LITERAL_SYMBOLS]; /* with the first bit lowest */
} Code;

/* A symbol, and the plain bits that follow it. */
typedef struct
{
  int symbol, n_extra;
  guint32 extra;
} Token;

typedef struct
{
  guint8 *next;
  guint64 bits;
  int n_bits;
} Writer;

static int
compare_leaves (const void *a, const void *b)
{
  guint64 first = *(const guint64 *) a, second = *(const guint64 *) b;

  return (first > second) - (first < second);
}

/* Huffman's tree for @weights, which rise and have room for its inner nodes after them. Gives each
 * leaf's depth, of which the first is the greatest. */
static void
find_depths (guint32 *weights, int n_leaves, int *depths)
{
  int parents[2 * N_LITERAL_SYMBOLS] = { 0 };
  int root = 2 * n_leaves - 2, leaf = 0, inner = n_leaves;

  for (int node = n_leaves; node <= root; node++)
    {
      weights[node] = 0;
      for (int i = 0; i < 2; i++)
        {
          gboolean take_leaf =
              leaf < n_leaves && (inner == node || weights[leaf] <= weights[inner]);
          int child = take_leaf ? leaf++ : inner++;

          weights[node] += weights[child];
          parents[child] = node;
        }
    }

  depths[root] = 0;
  for (int node = root - 1; node >= 0; node--)
    depths[node] = depths[parents[node]] + 1;
}

static void
choose_lengths (Code *code, int max_bits)
{
  guint64 leaves[N_LITERAL_SYMBOLS]; /* a count, above its symbol */
  guint32 weights[2 * N_LITERAL_SYMBOLS] = { 0 }, least = 1;
  int depths[2 * N_LITERAL_SYMBOLS] = { 0 }, n_leaves = 0;

  /* A code needs two symbols to be complete, used or not. */
  for (int i = code->n_symbols - 1; i >= 0; i--)
    if (code->counts[i] > 0 || n_leaves + i < 2)
      leaves[n_leaves++] = (guint64) code->counts[i] << 16 | i;
  qsort (leaves, n_leaves, sizeof *leaves, compare_leaves);

  /* Counting rare symbols as more common flattens a tree that is too deep. */
  do
    {
      for (int i = 0; i < n_leaves; i++)
        weights[i] = MAX (leaves[i] >> 16, least);
      find_depths (weights, n_leaves, depths);
      least *= 2;
    }
  while (depths[0] > max_bits);

  for (int i = 0; i < n_leaves; i++)
    code->lengths[leaves[i] & 0xffff] = depths[i];
}

static void
build_code (Code *code, int max_bits)
{
  guint32 next[MAX_CODE_BITS + 2] = { 0 };

  choose_lengths (code, max_bits);
  for (int i = 0; i < code->n_symbols; i++)
    next[code->lengths[i] + 1] += code->lengths[i] > 0;
  for (int bits = 1; bits <= max_bits; bits++)
    next[bits] = (next[bits] + next[bits - 1]) << 1;

  for (int i = 0; i < code->n_symbols; i++)
    {
      guint32 word = next[code->lengths[i]]++;

      for (int bit = 0; bit < code->lengths[i]; bit++, word >>= 1)
        code->words[i] = code->words[i] << 1 | (word & 1);
    }
}

/* Past the first few values, each doubling is shared by 2^@precision symbols. */
static inline Token
split (guint32 value, int precision)
{
  int n_extra = MAX ((int) g_bit_storage (value) - 1 - precision, 0);

  return (Token){ (n_extra << precision) + (int) (value >> n_extra), n_extra,
                  value & ((1U << n_extra) - 1) };
}

static inline Token
get_length_token (int length)
{
  Token token = length == ANIM_DEFLATE_MAX_MATCH ? (Token){ 28 } : split (length - 3, 2);

  token.symbol += END_OF_BLOCK + 1;
  return token;
}

static inline Token
get_distance_token (int distance)
{
  return split (distance - 1, 1);
}

/* At most 56 bits may be put between two flushes. */
static inline void
put (Writer *writer, guint64 value, int n_bits)
{
  writer->bits |= value << writer->n_bits;
  writer->n_bits += n_bits;
}

static inline void
flush (Writer *writer)
{
  guint64 bits = GUINT64_TO_LE (writer->bits);

  memcpy (writer->next, &bits, sizeof bits);
  writer->next += writer->n_bits >> 3;
  writer->bits >>= writer->n_bits & ~7;
  writer->n_bits &= 7;
}

static inline void
put_symbol (Writer *writer, const Code *code, int symbol)
{
  put (writer, code->words[symbol], code->lengths[symbol]);
}

static inline void
put_token (Writer *writer, const Code *code, Token token)
{
  put_symbol (writer, code, token.symbol);
  put (writer, token.extra, token.n_extra);
}

static Writer
start_writing (AnimHuffman *huffman, gsize most_bytes)
{
  guint start = huffman->out->len;

  g_byte_array_set_size (huffman->out, start + most_bytes + sizeof (guint64));
  return (Writer){ huffman->out->data + start, huffman->bits, huffman->n_bits };
}

static void
stop_writing (AnimHuffman *huffman, Writer writer)
{
  flush (&writer);
  g_byte_array_set_size (huffman->out, writer.next - huffman->out->data);
  huffman->bits = writer.bits;
  huffman->n_bits = writer.n_bits;
}

/* Appends the code's lengths to @tokens, and returns their new count. */
static int
list_lengths (const Code *code, Token *tokens, int n_tokens)
{
  for (int i = 0; i < code->n_symbols;)
    {
      int zeros = 0;

      while (zeros < 138 && i + zeros < code->n_symbols && code->lengths[i + zeros] == 0)
        zeros++;
      if (zeros >= 11)
        tokens[n_tokens++] = (Token){ MANY_ZEROS, 7, zeros - 11 };
      else if (zeros >= 3)
        tokens[n_tokens++] = (Token){ FEW_ZEROS, 3, zeros - 3 };
      else
        tokens[n_tokens++] = (Token){ code->lengths[i] };
      i += zeros >= 3 ? zeros : 1;
    }
  return n_tokens;
}

static Writer
put_header (Writer writer, const Code *literals, const Code *distances)
{
  static const guint8 order[N_HEADER_SYMBOLS] = { 16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                  11, 4,  12, 3, 13, 2, 14, 1, 15 };
  Token tokens[N_LITERAL_SYMBOLS + N_DISTANCE_SYMBOLS];
  int n_tokens = list_lengths (distances, tokens, list_lengths (literals, tokens, 0));
  Code code = { N_HEADER_SYMBOLS };

  for (int i = 0; i < n_tokens; i++)
    code.counts[tokens[i].symbol]++;
  build_code (&code, MAX_HEADER_CODE_BITS);

  put (&writer, 4, 3); /* not the last block, and with codes of its own */
  put (&writer, N_LITERAL_SYMBOLS - 257, 5);
  put (&writer, N_DISTANCE_SYMBOLS - 1, 5);
  put (&writer, N_HEADER_SYMBOLS - 4, 4);
  for (int i = 0; i < N_HEADER_SYMBOLS; i++)
    {
      put (&writer, code.lengths[order[i]], 3);
      flush (&writer);
    }
  for (int i = 0; i < n_tokens; i++)
    {
      put_token (&writer, &code, tokens[i]);
      flush (&writer);
    }
  return writer;
}

/* Returns the most bytes that the phrases can take. */
static gsize
count_symbols (const guint8 *data,
               const AnimDeflatePhrase *phrases,
               int n_phrases,
               Code *literals,
               Code *distances)
{
  gsize most_bytes = 0;

  for (const AnimDeflatePhrase *phrase = phrases; phrase < phrases + n_phrases; phrase++)
    {
      for (const guint8 *end = data + phrase->n_literals; data < end; data++)
        literals->counts[*data]++;
      if (phrase->length > 0)
        {
          literals->counts[get_length_token (phrase->length).symbol]++;
          distances->counts[get_distance_token (phrase->distance).symbol]++;
        }
      data += phrase->length;
      most_bytes += 2 * (gsize) phrase->n_literals + 6;
    }
  literals->counts[END_OF_BLOCK] = 1;
  return most_bytes;
}

static inline void
put_literals (Writer *writer, const Code *literals, const guint8 *data, guint32 count)
{
  for (; count >= 2; count -= 2, data += 2)
    {
      put_symbol (writer, literals, data[0]);
      put_symbol (writer, literals, data[1]);
      flush (writer);
    }
  if (count > 0)
    {
      put_symbol (writer, literals, *data);
      flush (writer);
    }
}

void
anim_huffman_add_block (AnimHuffman *huffman,
                        const guint8 *data,
                        const AnimDeflatePhrase *phrases,
                        int n_phrases)
{
  Code literals = { N_LITERAL_SYMBOLS }, distances = { N_DISTANCE_SYMBOLS };
  gsize most_bytes = count_symbols (data, phrases, n_phrases, &literals, &distances);
  Writer writer = start_writing (huffman, MAX_HEADER_BYTES + most_bytes);

  build_code (&literals, MAX_CODE_BITS);
  build_code (&distances, MAX_CODE_BITS);
  memcpy (huffman->literal_bits, literals.lengths, sizeof huffman->literal_bits);

  writer = put_header (writer, &literals, &distances);
  for (const AnimDeflatePhrase *phrase = phrases; phrase < phrases + n_phrases; phrase++)
    {
      put_literals (&writer, &literals, data, phrase->n_literals);
      if (phrase->length > 0)
        {
          put_token (&writer, &literals, get_length_token (phrase->length));
          put_token (&writer, &distances, get_distance_token (phrase->distance));
          flush (&writer);
        }
      data += phrase->n_literals + phrase->length;
    }
  put_symbol (&writer, &literals, END_OF_BLOCK);
  stop_writing (huffman, writer);
}

void
anim_huffman_finish (AnimHuffman *huffman)
{
  Writer writer = start_writing (huffman, 3);

  put (&writer, 3, 3); /* the last block, with the fixed codes */
  put (&writer, 0, 7); /* its end */
  put (&writer, 0, -writer.n_bits & 7);
  stop_writing (huffman, writer);
}
