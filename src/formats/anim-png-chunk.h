/* Writing a PNG's chunks, each between its length and type and its checksum. */

#pragma once

#include "formats/anim-output.h"

/* Returns where the content, which the caller appends, starts. */
guint anim_png_begin_chunk (GByteArray *out, const char *type);
void anim_png_end_chunk (GByteArray *out, guint start);
