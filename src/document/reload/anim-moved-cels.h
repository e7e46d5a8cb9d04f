/* Git merges by lines. If one branch follows art that moves an animation's cels, and another puts a
 * mark on cel 2, they merge cleanly, and the mark is on another drawing. So when cels move, the
 * Moved line notes a hash of the marks as they were left, and marks that differ from it when the
 * project is opened were not made on these cels.
 *
 * The line also has a hash of the cels before they moved, and goes when they are back. */

#pragma once

#include "document/anim-animation.h"
#include "document/reload/anim-fingerprints.h"

/* Call when following the art has made @animation of @before, whether or not any cel moved.
 * @prints, which may be NULL, are those of the old art. */
void anim_moved_cels_note (AnimAnimation *animation,
                           const AnimAnimation *before,
                           const AnimFingerprints *prints);

/* Whether the marks have changed since then. */
gboolean anim_moved_cels_have_other_marks (const AnimAnimation *animation);
