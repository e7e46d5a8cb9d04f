/* One action of an infantry unit, such as ADOG/Walk: a key of the unit's sequence, as an animation.
 *
 * It has Start, Count, Stride and Faces, and the unit's image. What follows the last slash of its
 * name is the key, by which the games know its pace and whether it loops. */

#pragma once

#include "document/westwood/anim-westwood.h"

static inline gboolean
anim_is_infantry (const AnimAnimation *animation)
{
  return animation->westwood.role == ANIM_ROLE_INFANTRY;
}

/* The keys that any of the games reads from a sequence, and NULL past the last. */
const char *anim_infantry_get_nth_key (guint index);

const char *anim_infantry_get_key (const AnimAnimation *animation);
gboolean anim_infantry_reads_field (const AnimField *field);

/* Eight, or 0 if it looks the same whichever way the unit faces, or is not infantry. */
int anim_infantry_count_facings (const AnimAnimation *animation);

/* How it plays facing the nearest way to @bearing, which is north if it is unknown. */
AnimWestwoodType anim_infantry_resolve (const AnimAnimation *animation,
                                        const AnimSettings *settings,
                                        AnimBearing bearing);

/* Moves Start and Count as far as the range or the loop of one facing has moved. */
void anim_infantry_set_bounds (AnimAnimation *animation, AnimBounds before, AnimBounds after);

void anim_infantry_check (AnimCheck *check, const AnimAnimation *animation);
