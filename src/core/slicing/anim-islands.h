/* Islands: the separate drawings on a sheet that has no grid. */

#pragma once

#include "core/anim-image.h"

/* The bounds of each drawing, as an array of AnimRect in reading order. No two overlap. Parts with
 * at most @gap clear pixels between their bounds are one drawing, and one whose width and height
 * are both under @smallest is left out. Fails when there are more than a sprite can hold. */
GArray *anim_islands_find (const AnimImage *image, int gap, int smallest, GError **error);

/* The narrowest gap that joins stray bits to their drawings, but no drawing to another. */
int anim_islands_guess_gap (const AnimImage *image);
