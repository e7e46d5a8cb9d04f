/* A sheet is imported with one animation of all its frames, so that there is something to play.
 * It is a placeholder until the user picks animations of their own. */

#pragma once

#include "document/anim-sprite.h"
#include "document/anim-snapshot.h"

/* Removes @sprite's placeholder. One that has been changed, renamed, referred to or read from a
 * project file is the user's, and stays. */
void anim_placeholder_remove (AnimDraft *draft, const AnimSprite *sprite);
