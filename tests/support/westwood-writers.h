/* Small SHP, PAL and MIX files, written with no help from the code under test. */

#pragma once

#include "support/drawings.h"

/* The index that a "p" stands for in a drawing: the first of the player's. */
#define SHP_PLAYER_INDEX 16

typedef struct
{
  const char *drawing; /* of indices in the order of DRAWING_LETTERS; empty for an empty frame */
  int x, y;
  gboolean raw;
  int narrower; /* than its rows, which then overrun */
} ShpFrame;

/* The list ends with a frame that has no drawing. */
GByteArray *shp_new (int width, int height, const ShpFrame *frames);

/* @count frames of 2×2, each with the pixels @drawing. */
GByteArray *shp_new_plain (int count, const char *drawing);

/* An SHP of the older games, with every kind of frame and every command. Its frames are these. */
GByteArray *old_shp_new (void);
#define OLD_SHP_FRAMES "rgggg/gbbbr/ggrgg .bggg/gbb../ggrgg .bggg/gbb../gbkbb"

/* JASC text with the colours of DRAWING_LETTERS, and shades of red for the player. */
GByteArray *pal_new_jasc (void);

/* 768 bytes in which every colour is @red, @green and @blue, each up to 63. */
GByteArray *pal_new_flat (int red, int green, int blue);

typedef enum
{
  MIX_OLD,
  MIX_FLAGGED,
  MIX_ENCIPHERED,
} MixKind;

typedef struct
{
  const char *name;
  GByteArray *content;
} MixMember;

/* The list ends with a member that has no name. It takes their contents. */
GByteArray *mix_new (MixKind kind, const MixMember *members);
