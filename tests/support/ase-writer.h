/* Writes Aseprite files, chunk by chunk, as the file specification lays them out. */

#pragma once

#include "support/drawings.h"

enum
{
  ASE_VISIBLE = 1,
  ASE_BACKGROUND = 8,
  ASE_REFERENCE = 64,
};

enum
{
  ASE_FORWARD,
  ASE_REVERSE,
  ASE_PINGPONG,
  ASE_PINGPONG_REVERSE,
};

/* Places in the file's header, for tests that change it. */
#define ASE_FLAGS_AT 14
#define ASE_TRANSPARENT_INDEX_AT 28
#define ASE_PIXEL_WIDTH_AT 34

/* In both of these, @fade is 255 less the opacity. */
typedef struct
{
  int flags, type, level, mode, fade, tileset;
} AseLayer;

typedef struct
{
  int layer, x, y, z, fade;
  gboolean raw;
} AseCel;

typedef struct
{
  const char *name;
  int from, to, direction, repeat;
} AseTag;

/* A whole file after every call. It starts with no frames. */
GByteArray *ase_new (int width, int height, int depth);
void ase_frame (GByteArray *file, int milliseconds);

/* Adds a chunk to the last frame, laid out as for bytes_pack(). */
void ase_chunk (GByteArray *file, int type, const char *layout, ...);

void ase_layer (GByteArray *file, const char *name, AseLayer layer);
void ase_cel (GByteArray *file, AseCel cel, int width, int height, const void *pixels);

/* For a file of 32 bits. */
void ase_drawing (GByteArray *file, AseCel cel, const char *drawing);
void ase_link (GByteArray *file, AseCel cel, int frame);

/* The tiles of @drawing run from top to bottom. */
void ase_tileset (GByteArray *file, int id, int tile_height, const char *drawing);

#define ASE_FLIP_X 0x80000000
#define ASE_FLIP_Y 0x40000000
#define ASE_TRANSPOSE 0x20000000
void ase_tilemap (GByteArray *file, AseCel cel, int width, int height, const guint32 *tiles);

/* One colour for each letter. */
void ase_palette (GByteArray *file, int first, const char *letters);

/* @tags ends with one that has no name. */
void ase_tags (GByteArray *file, const AseTag *tags);
