/* Making skins for a character, from other art or from its own in other colours. */

#pragma once

#include "document/characters/anim-character.h"
#include "document/characters/anim-skin.h"

/* The sprites that the animations of @character show, in order of first use. With NULL, those of
 * the animations that belong to none. They borrow from the snapshot. */
GPtrArray *anim_character_list_sprites (const AnimCharacter *character,
                                        const AnimSnapshot *snapshot);

/* The one of @sprites, which isn't empty, that @source is shaped most like. */
const AnimSprite *anim_skin_choose_host (const GPtrArray *sprites, const AnimArt *source);

/* Slices @sprite as @host is. A sheet that is the host's at another scale gets cells to match. */
void anim_sprite_slice_like (AnimSprite *sprite, const AnimSprite *host);

/* A layer above all those of the character's skins. */
int anim_character_pick_layer (const AnimCharacter *character, const AnimSnapshot *snapshot);

/* Adds a skin that draws @sprite for @host, and is named after it. Art that covers most of the
 * host's replaces it. Other art is a layer: that of a skin in the same place, as two hats are, or
 * else a new one on top. */
AnimId anim_character_add_skin (AnimDraft *draft,
                                const AnimCharacter *character,
                                const AnimSprite *host,
                                const AnimSprite *sprite);

/* Adds a skin with a copy of each of the character's sprites, which is ready to be recoloured. */
AnimId
anim_character_add_copied_skin (AnimDraft *draft, const AnimCharacter *character, const char *name);

/* The sprite to recolour for the skin @id, which draws @sprite: that one, unless something else
 * uses it too. Then the skin is given a copy. */
AnimId anim_skin_own_sprite (AnimDraft *draft, AnimId id, AnimId sprite);
