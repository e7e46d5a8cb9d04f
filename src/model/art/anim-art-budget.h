/* Bounds the memory that undo spends on art which the project no longer shows.
 *
 * A step past the bound keeps every edit, but its old art is unloaded. When the user goes back to
 * it, the art's file is read again, and its cels follow as they do when a project is opened. */

#pragma once

#include "document/anim-sprite.h"

#define ANIM_OLD_ART_BYTES (128 << 20)

/* Whether going from @before to @after leaves any art behind. */
gboolean anim_art_is_left_behind (const AnimSnapshot *before, const AnimSnapshot *after);

/* @steps points to each step's snapshot, from the current one to the farthest from it. One whose
 * art must go is replaced. @saved stays as it is, since it is known by its address. */
void anim_art_unload_old (AnimSnapshot ***steps, guint n_steps, const AnimSnapshot *saved);

/* @record may be of any kind, or NULL. */
gboolean anim_art_is_unloaded (const AnimRecord *record);
