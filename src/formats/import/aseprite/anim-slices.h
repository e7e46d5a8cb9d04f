/* Aseprite's slices as marks. Each is a box. The first that has a pivot gives the animation's
 * pivot, and the pivots of the others are points. */

#pragma once

#include "formats/import/aseprite/anim-tags.h"

typedef struct
{
  const char *name;
  GArray *keys; /* of AnimSliceKey */
} AnimSlice;

/* Sorts the keys by frame, and makes the names distinct, keeping new ones in @strings.
 * @slices is an array of AnimSlice. */
void anim_slices_prepare (GArray *slices, GStringChunk *strings);

/* @frames has the frame of each of the animation's entries. */
void anim_slices_apply (const GArray *slices, const GArray *frames, AnimAnimation *animation);
