/* The directions that artists put in the names of animations. */

#pragma once

#include "document/characters/anim-bearing.h"

typedef struct
{
  AnimBearing bearing;
  gboolean either_side; /* it says "side", which is taken for east and stands for west too */
} AnimNamedDirection;

/* Finds the direction in a name such as "walk_down", "WalkUpLeft" or "ne run". Returns the name
 * without it, which may be empty, or NULL if there is none. */
char *anim_name_take_direction (const char *name, AnimNamedDirection *direction);

/* In degrees. It is the facing that an animation has when nothing says which. */
#define ANIM_SOUTH 180
