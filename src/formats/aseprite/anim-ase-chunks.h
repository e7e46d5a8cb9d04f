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
