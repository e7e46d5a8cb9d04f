/* Sprites made at random, with what real ones have: a clear background, a silhouette of several
 * parts, each of its own material, and light from one side. */

#pragma once

#include "core/anim-image.h"

typedef enum
{
  CREATURE_PIXEL_ART, /* a few shades of each colour, with dithering, specks and an outline */
  CREATURE_PAINTED,   /* smooth shading, a faint grain and soft edges */
} CreatureStyle;

/* It spans the image, so there is little to trim. */
AnimImage *creature_new (GRand *random, CreatureStyle style, int width, int height);
