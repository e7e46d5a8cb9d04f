/* Cutting a sprite's sheet into frames, as its fields say, and proposing those fields. */

#pragma once

#include "document/anim-sprite.h"

typedef enum
{
  ANIM_GUESS_GRID = 1 << 0,
  ANIM_GUESS_ISLANDS = 1 << 1,
  ANIM_GUESS_ANY = ANIM_GUESS_GRID | ANIM_GUESS_ISLANDS, /* a grid if there is one */
} AnimGuess;

/* Makes the sprite's art from its source, unless that is up to date. Finishing a draft does this.
 * The frames of a sheet are views of the one image in the sprite's `sheet`. */
void anim_sprite_slice (AnimSprite *sprite);

/* Text that differs whenever the frames' places in the sheet do; empty for none. */
char *anim_sprite_describe_cutting (const AnimSprite *sprite);

/* The same, but it also differs with the key colour. */
char *anim_sprite_describe_slicing (const AnimSprite *sprite);

/* The cells in a row of the grid; 0 unless a grid made the sprite's art. */
int anim_sprite_get_columns (const AnimSprite *sprite);

/* Sets the slicing fields from the pixels of a sheet, and the key colour if it needs one and has
 * none. When it finds no frames it changes nothing, and returns FALSE. */
gboolean anim_sprite_guess_slicing (AnimSprite *sprite, AnimGuess what);
