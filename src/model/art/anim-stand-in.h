/* A sheet is imported with one animation of all its frames, so that there is something to play.
 * That stands in until the user picks animations of their own. */

#pragma once

#include "document/anim-sprite.h"
#include "document/anim-snapshot.h"

/* Removes @sprite's stand-in. One that has been changed, renamed, referred to or read from a
 * project file is the user's, and stays. */
void anim_stand_in_remove (AnimDraft *draft, const AnimSprite *sprite);
