/* Making in other animations the change that was made to one, and pasting cels. Cels go by their
 * numbers, and no animation here is a mirror unless it says so. */

#pragma once

#include "document/anim-animation.h"

/* Whether the edit from @before to @after can be carried: one to the cels, the list of facings or
 * the name can't. */
gboolean anim_carry_is_possible (const AnimAnimation *before, const AnimAnimation *after);

/* Makes that edit in the animation @id. @after is the draft's. What the edit left alone stays as it
 * is, down to single durations, marks and events. */
void anim_carry_edit (AnimDraft *draft,
                      AnimId id,
                      const AnimAnimation *before,
                      const AnimAnimation *after);

/* Gives the animation @id, which may be a mirror, the value that @source has in @field. A list of
 * durations is cut to its cels. */
void
anim_carry_field (AnimDraft *draft, AnimId id, const AnimAnimation *source, const AnimField *field);

/* Whether several animations can be given one value of @field. Frames and Mirror would make them
 * all the same drawings. */
gboolean anim_carry_takes_field (const AnimField *field);

/* Whether a mirror has a value of its own in @field, and does not take its original's. */
gboolean anim_carry_is_mirrors_own (const AnimField *field);

/* Inserts all the cels of @source, one of the draft's, with their durations, facings, marks and
 * events. Returns how many they are. */
int anim_carry_cels (AnimDraft *draft, AnimId id, int position, const AnimAnimation *source);
