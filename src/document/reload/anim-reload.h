/* Bringing a project up to date with art that has been read again, whether it changed a moment ago
 * or while the project was closed. */

#pragma once

#include "document/anim-diagnostic.h"
#include "document/anim-sprite.h"

/* The codes of the notes: one that sums up, and one for each animation that the user should see. */
#define ANIM_CODE_ART_CHANGED "art-changed"
#define ANIM_CODE_ART_REVIEW "art-review"

/* Gives a sprite its @source, moves its animations' cels to where their drawings are now, and
 * merges in @tags, the AnimAnimation that came with the art (or NULL). A sprite with no
 * fingerprints has no past, and only gets the art. Nothing moves if the slicing or the layers are
 * not those that the fingerprints were taken with.
 *
 * The references of the sprite and its animations must be up to date, as they are in a new draft.
 * Returns whether anything had changed, and then adds to @notes, which may be NULL. */
gboolean anim_reload_sprite (
    AnimDraft *draft, AnimId id, AnimArt *source, const GPtrArray *tags, GPtrArray *notes);

/* @snapshot with every sprite's Hashes made current, for saving. */
AnimSnapshot *anim_reload_stamp (const AnimSnapshot *snapshot);
