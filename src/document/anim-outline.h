/* The order in which a project is listed: each character followed by its animations and skins, each
 * sprite followed by its other animations, then the animations and skins that are left, and last
 * the volumes. Sprites that the rules find are left out. */

#pragma once

#include "document/anim-snapshot.h"

/* A GArray of AnimId. */
GArray *anim_outline_list (const AnimSnapshot *snapshot);

/* The character or sprite that @record is listed under, or 0. */
AnimId anim_outline_get_parent (const AnimSnapshot *snapshot, const AnimRecord *record);

/* The records @ids, and then those that are listed under them and are not among them. */
GArray *anim_outline_with_children (const AnimSnapshot *snapshot, const GArray *ids);

/* A set of the AnimId in @ids. */
GHashTable *anim_ids_to_set (const GArray *ids);

/* Whether the lists can differ, at a cost that follows the size of the change. */
gboolean anim_outline_differs (const AnimSnapshot *before, const AnimSnapshot *after);
