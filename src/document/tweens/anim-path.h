/* The ends of the tweens that move the sprite, by which its path is reshaped. */

#pragma once

#include "core/space/anim-vector.h"
#include "document/compile/anim-compiled.h"

typedef struct
{
  int index;      /* of its tween */
  gboolean last;  /* it is the tween's To, and not its From */
  double tick;    /* when the first play is there */
  AnimVec2 place; /* of the pivot then, as the animation is shown */
  AnimFlip flip;  /* of that */
} AnimPathEnd;

/* A new array of AnimPathEnd, from the earliest. */
GArray *anim_path_list_ends (const AnimCompiled *compiled);

/* Ends at one time and place are a joint of the path, and move together. */
gboolean anim_path_ends_meet (const AnimPathEnd *a, const AnimPathEnd *b);

/* A copy of @tweens, whose @ends those are, in which the joint at @end has gone @by as far as its
 * tweens allow. For a mirror, they are the original's, and are moved the other way. */
AnimTweens *
anim_path_move (const AnimTweens *tweens, const GArray *ends, const AnimPathEnd *end, AnimVec2 by);
