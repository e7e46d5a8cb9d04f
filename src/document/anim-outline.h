/* The order in which a project is listed: each sprite followed by its animations, then the
 * animations that have no sprite, then the volumes. Sprites that the rules find are left out. */

#pragma once

#include "document/anim-snapshot.h"

/* A GArray of AnimId. */
GArray *anim_outline_list (const AnimSnapshot *snapshot);

/* Whether the lists can differ, at a cost that follows the size of the change. */
gboolean anim_outline_differs (const AnimSnapshot *before, const AnimSnapshot *after);
