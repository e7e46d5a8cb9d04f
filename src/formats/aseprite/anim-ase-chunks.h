/* The chunks that make up the frames of an Aseprite file. */

#pragma once

#include "codecs/anim-input.h"
#include "formats/aseprite/anim-ase-file.h"

/* What reading one chunk needs to know of those before it. */
typedef struct
{
  AnimAseFile *file;
  gboolean layers_have_opacity;
  gboolean has_new_palette; /* the old chunks are then there only for old readers */
  gboolean after_cel;       /* user data would belong to the last cel */
  gsize path_bytes;
  AnimAseFrame frame; /* the one being read, which is not yet in the file's list */
} AnimAseReader;

/* Starts the next frame, with the palette of the one before. */
void anim_ase_begin_frame (AnimAseReader *reader);

/* An error names only the cause. */
gboolean anim_ase_read_chunk (AnimAseReader *reader, int type, AnimInput *chunk, GError **error);

gboolean anim_ase_end_frame (AnimAseReader *reader, GError **error);

/* The rest is for the files that read chunks. */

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
