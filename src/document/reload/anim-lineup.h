/* Whether a skin's frames still line up with those that they are drawn for. When one sprite's
 * frames move and the other's don't, the skin's Aligned line keeps the fingerprints that both had
 * while they lined up, with a space between. It goes when they line up again. */

#pragma once

#include "document/anim-diagnostic.h"
#include "document/characters/anim-skin.h"
#include "document/reload/anim-fingerprints.h"

/* Call when the sprite @id has new art. @before are the fingerprints of the old. */
void anim_lineup_follow (AnimDraft *draft, AnimId id, const AnimFingerprints *before);

/* Checks one line of the skin, which draws @sprite for @host. */
void anim_lineup_check (AnimCheck *check, const AnimSprite *host, const AnimSprite *sprite);
