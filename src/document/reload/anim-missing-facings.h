/* What a missing cel carries in its animation's facings: its values have a facing of one cel for
 * each. In the Missing line their keys are such as "N>Frames=5". */

#pragma once

#include "document/characters/anim-facing.h"
#include "document/reload/anim-missing.h"

/* Gives @values what @entry has in each facing. A pivot that all the cels share is taken only with
 * @one_pivot. */
void anim_missing_take_facings (AnimAnimation *values,
                                const AnimAnimation *animation,
                                int entry,
                                gboolean one_pivot);

/* The opposite, once the animation has an entry for each of @cels, which are AnimMissingCel. */
void anim_missing_put_back_facings (AnimAnimation *animation, const GArray *cels);

/* Follows an edit that renamed a box or point of a facing of @before, or turned a facing. */
void anim_missing_follow_facings (AnimAnimation *animation, const AnimAnimation *before);

/* Steps through the pivot, boxes and points of a facing, from a zeroed AnimFacingTrack. */
typedef struct
{
  const AnimField *field;
  AnimValue value; /* its slot holds an AnimTrack */
} AnimFacingTrack;

gboolean anim_facing_next_track (const AnimFacing *facing, AnimFacingTrack *track);

/* The facing's track that has the kind and name of @like, or NULL. */
const AnimTrack *anim_facing_find_track (const AnimFacing *facing, const AnimFacingTrack *like);
