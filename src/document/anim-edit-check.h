/* Whether the project can hold an edit, and whether that leaves anything to save. */

#pragma once

#include "document/anim-snapshot.h"

/* Fails if @after is past the limit of animations, or gives an animation something that its rules
 * would not read, or a backing something that it can't hold. */
gboolean anim_check_edit (const AnimSnapshot *before, const AnimSnapshot *after, GError **error);

/* Whether saving @now would keep anything that @saved lacks. A backing keeps only its keys. */
gboolean anim_snapshot_needs_saving (const AnimSnapshot *saved, const AnimSnapshot *now);
