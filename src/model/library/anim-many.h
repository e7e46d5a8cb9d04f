/* Editing several animations at once. While several are selected, an edit to the first is made to
 * the others too, in the same step, whichever panel it came from. */

#pragma once

#include "document/characters/anim-shared-marks.h"
#include "model/anim-session.h"

/* For the session, which calls it once. */
void anim_many_follow (AnimSession *session);

/* The ids of the animations that have the selected ones' values of @field, each once: the originals
 * of mirrors, for most fields. It is empty unless several animations are selected. */
GArray *anim_many_list (AnimSession *session, const AnimField *field);

/* Whether they differ in @field, with their characters' defaults taken into account, and could be
 * given one value. */
gboolean anim_many_is_mixed (AnimSession *session, const AnimField *field);

/* Whether a change at @place is for every facing: so it is for a pivot that they all share, while
 * several animations are selected. */
gboolean anim_many_edit_every_facing (AnimSession *session,
                                      const AnimMarkPlace *place,
                                      const AnimSnapshot *snapshot);

/* Commits an edit that is about one animation, whatever else is selected. */
gboolean anim_many_commit_alone (AnimSession *session, AnimDraft *draft, const char *label);
