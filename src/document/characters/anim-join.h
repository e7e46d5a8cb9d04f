/* Making characters and facings of animations that came without them. */

#pragma once

#include "document/anim-diagnostic.h"

/* How many animations anim_join_facings() would join. */
guint anim_join_count (const AnimSnapshot *snapshot, AnimId first);

/* Joins animations such as walk_down and walk_up, whose ids are @first or later, as the facings of
 * one, where they play alike. @draft is a new one of @snapshot. Returns how many were joined, and
 * adds to
 * @notes why others were not. */
guint
anim_join_facings (AnimDraft *draft, const AnimSnapshot *snapshot, AnimId first, GPtrArray *notes);
