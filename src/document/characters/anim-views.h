/* Every way that an animation can face: its own, its facings, and those that mirroring supplies. */

#pragma once

#include "document/characters/anim-character.h"
#include "document/characters/anim-facing.h"

typedef struct
{
  AnimBearing bearing;      /* unknown for an animation that has no Facing at all */
  const AnimFacing *facing; /* whose frames and marks it shows; NULL for the animation's own */
  AnimFlip flip;            /* with that of a mirror animation */
} AnimView;

/* The way that the own frames of @original face: by its key, by its character's, or south if it
 * has other facings. */
AnimBearing anim_animation_get_bearing (const AnimAnimation *original,
                                        const AnimSnapshot *snapshot);

gboolean anim_animation_is_mirrored (const AnimAnimation *original, const AnimSnapshot *snapshot);

/* Of AnimView. The first is the animation's own, and is always there. A mirror animation has its
 * original's, flipped. They borrow from the snapshot. */
GArray *anim_animation_list_views (const AnimAnimation *animation, const AnimSnapshot *snapshot);

/* The place in @views of the one with that bearing, or -1. */
int anim_views_find (const GArray *views, AnimBearing bearing);

/* The place of the one that a player shows when it faces @bearing, or 0 if that is unknown. */
guint anim_views_find_nearest (const GArray *views, AnimBearing bearing);

/* A reference to @original as @facing shows it, with its character's defaults filled in. @facing
 * may be NULL. The result has the original's id and name, and is in no snapshot. */
AnimAnimation *anim_animation_resolve (const AnimAnimation *original,
                                       const AnimFacing *facing,
                                       const AnimSnapshot *snapshot);
