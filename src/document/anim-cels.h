/* Edits to an animation's list of cels. Whatever belongs to a cel goes where the cel goes.
 *
 * Each takes a draft and the id of an animation that is not a mirror. Cels are counted in playing
 * order, as the cel strip shows them, and a selection is one gboolean a cel. */

#pragma once

#include "document/anim-animation.h"

typedef struct
{
  int old_index; /* the cel that it was, or -1 for a new one */
  int frame;
} AnimCelSource;

/* Replaces the list with @entries, which are AnimCelSource that count entries and not cels. The
 * loop fields stay on their cels. @before is the animation's definition. */
void anim_cels_rearrange_entries (AnimAnimation *animation,
                                  const AnimDefinition *before,
                                  const GArray *entries);

/* Where that would leave @bounds. */
AnimBounds
anim_cels_follow_bounds (AnimBounds bounds, const AnimDefinition *before, const GArray *entries);

/* Gives those of the loop fields that are set the values that come to @bounds. */
void anim_cels_move_bounds (AnimAnimation *animation, AnimBounds bounds);

void anim_cels_insert (AnimDraft *draft, AnimId id, int position, const int *frames, int count);
void anim_cels_delete (AnimDraft *draft, AnimId id, const gboolean *selected);

/* Puts the copies after the last selected cel, and returns that place. */
int anim_cels_duplicate (AnimDraft *draft, AnimId id, const gboolean *selected);

/* Gathers the selection in front of cel @position, and returns where it then starts. */
int anim_cels_move (AnimDraft *draft, AnimId id, const gboolean *selected, int position);

void anim_cels_set_duration (AnimDraft *draft,
                             AnimId id,
                             const gboolean *selected,
                             AnimDuration duration);

/* Sets the four loop fields so that they come to @bounds, leaving at its default each that can. */
void anim_cels_set_bounds (AnimDraft *draft, AnimId id, AnimBounds bounds);
