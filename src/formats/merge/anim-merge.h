/* Merging two versions of a project or an INI that were made from a third, key by key. */

#pragma once

#include <glib.h>

/* Whose change is kept where the two conflict. */
typedef enum
{
  ANIM_MERGE_MINE,
  ANIM_MERGE_THEIRS,
} AnimMergeSide;

/* The result has the order of @theirs. @conflicts gets a string for each conflict, such as
 * "[Animation walk] Fps: yours 10, theirs 12". Returns NULL if one of them is not text. */
GBytes *
anim_merge (GBytes *base, GBytes *mine, GBytes *theirs, AnimMergeSide winner, GPtrArray *conflicts);
