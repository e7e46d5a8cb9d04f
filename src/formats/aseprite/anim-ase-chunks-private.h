/* What the files that read chunks share. */

#pragma once

#include "formats/aseprite/anim-ase-chunks.h"

/* The file specification's types. */
#define BYTE(input) ((int) anim_input_little (input, 1))
#define WORD(input) ((int) anim_input_little (input, 2))
#define SHORT(input) ((gint16) anim_input_little (input, 2))
#define DWORD(input) anim_input_little (input, 4)
#define LONG(input) ((gint32) anim_input_little (input, 4))

void anim_ase_read_old_palette (AnimAseReader *reader, AnimInput *chunk, gboolean six_bits);
void anim_ase_read_palette (AnimAseReader *reader, AnimInput *chunk);

gboolean anim_ase_read_cel (AnimAseReader *reader, AnimInput *chunk, GError **error);
gboolean anim_ase_read_tileset (AnimAseFile *file, AnimInput *chunk, GError **error);
