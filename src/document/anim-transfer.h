/* Copying records within a project or into another: duplicating, the clipboard, and importing. */

#pragma once

#include "document/anim-sprite.h"

/* Copies the records @ids of @source into the draft, under names that are free, and returns the ids
 * of their copies as a GArray. References among the copies lead to the copies.
 *
 * A character brings its members. Other animations and skins join the draft's @character, which may
 * be 0. From another project, the sprites, curves and mirrored animations that they need come too,
 * but for sprites and curves that the draft has already. */
GArray *
anim_transfer (AnimDraft *draft, const AnimSnapshot *source, const GArray *ids, AnimId character);

/* The same within the draft's own project, @source. Each copy stays in its original's character. */
GArray *anim_transfer_duplicate (AnimDraft *draft, const AnimSnapshot *source, const GArray *ids);

/* The same for all of another project but its targets. An empty draft takes its settings too, and
 * otherwise it fails, returning NULL, if the rules differ. @notes hears of another tick rate. */
GArray *anim_transfer_all (AnimDraft *draft,
                           const AnimSnapshot *source,
                           AnimId character,
                           GPtrArray *notes,
                           GError **error);

/* Gives the draft the settings that @source has set. */
void anim_transfer_settings (AnimDraft *draft, const AnimSnapshot *source);

/* The sprite or curve of @snapshot that is the same as @record, another project's; or NULL. */
const AnimRecord *anim_transfer_find_same (const AnimSnapshot *snapshot, const AnimRecord *record);
