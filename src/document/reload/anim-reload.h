/* Bringing a project up to date with art that has been read again, whether it changed a moment ago
 * or while the project was closed. */

#pragma once

#include "document/anim-animation.h"
#include "document/anim-diagnostic.h"

/* The code of the note that sums up. Those of anim-review.h follow it. */
#define ANIM_CODE_ART_CHANGED "art-changed"

/* Gives a sprite its @source, moves its animations' cels to where their drawings are now, and
 * merges in @tags, the AnimAnimation that came with the art (or NULL). A sprite with no
 * fingerprints has no past, and only gets the art.
 *
 * The references of the sprite and its animations must be up to date, as they are in a new draft.
 * Returns whether anything had changed, and then adds to @notes, which may be NULL. */
gboolean anim_reload_sprite (
    AnimDraft *draft, AnimId id, AnimArt *source, const GPtrArray *tags, GPtrArray *notes);

/* Follows the drawings of each sheet that @draft cuts in another way than @base does. Finishing a
 * draft does this. */
void anim_reload_follow_slicing (AnimDraft *draft, const AnimSnapshot *base);

/* Whether a facing of @animation has frames on one of @sprites, which is a set of ids. */
gboolean anim_facings_use_any (const AnimAnimation *animation, GHashTable *sprites);

/* Makes the Hashes of the sprite @id, and the Drawings of its animations, those of its art. Call it
 * before the sprite loses that art. */
void anim_reload_stamp_sprite (AnimDraft *draft, AnimId id);

/* @snapshot with every sprite stamped so, for saving. */
AnimSnapshot *anim_reload_stamp (const AnimSnapshot *snapshot);
