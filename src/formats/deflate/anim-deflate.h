/* A zlib stream of a PNG's rows, each of which is a filter's number and then RGBA pixels.
 *
 * zlib itself looks for a match at every byte, which takes most of the time of a large export.
 * Pixels only repeat whole, so this looks at every pixel, and gives files of much the same size. */

#pragma once

#include "formats/deflate/anim-huffman.h"

typedef struct
{
  AnimHuffman huffman;
  guint32 checksum;
  int effort;
} AnimDeflate;

/* Starts a stream at the end of @out, which it borrows. @effort is how many earlier places are
 * tried for each match. */
AnimDeflate anim_deflate_start (GByteArray *out, int effort);

/* Rows never refer to those of an earlier call, so pass many at once. */
void anim_deflate_add_rows (AnimDeflate *deflate, const guint8 *rows, int row_size, int n_rows);

void anim_deflate_finish (AnimDeflate *deflate);
