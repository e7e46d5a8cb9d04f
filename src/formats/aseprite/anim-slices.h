/* Aseprite's slices as marks. Each is a box. The first that has a pivot gives the animation's
 * pivot, and the pivots of the others are points. A slice with a pivot is no box where it is only
 * there for that: if it is one pixel, or has the name below. */

#pragma once

#include "formats/aseprite/anim-tags.h"

#define ANIM_PIVOT_SLICE "pivot"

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
