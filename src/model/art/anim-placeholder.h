/* A sheet is imported with one animation of all its drawings, so that there is something to play.
 * It is a placeholder until the user picks animations of their own. One that has been changed,
 * renamed, referred to or read from a project file is the user's, and is left alone. */

#pragma once

#include "document/anim-animation.h"

/* Makes @animation show the cells of @sprite that aren't empty. */
void anim_placeholder_fill (AnimAnimation *animation, const AnimSprite *sprite);

/* @after, with the placeholders filled again whose sheets were other than in @before. */
AnimSnapshot *anim_placeholders_follow (const AnimSnapshot *before, const AnimSnapshot *after);

/* NULL if @sprite has none. */
const AnimAnimation *anim_placeholder_find (const AnimSnapshot *snapshot, const AnimSprite *sprite);
void anim_placeholder_remove (AnimDraft *draft, const AnimSprite *sprite);
