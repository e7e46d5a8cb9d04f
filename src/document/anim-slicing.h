/* Cutting a sprite's sheet into frames, as its fields say. */

#pragma once

#include "document/anim-sprite.h"

/* Makes the sprite's art from its source, unless that is up to date. Finishing a draft does this.
 * The frames of a sheet are views of the one image in the sprite's `sheet`. */
void anim_sprite_slice (AnimSprite *sprite);

/* Text that differs whenever the frames' places in the sheet do; empty for none. */
char *anim_sprite_describe_cutting (const AnimSprite *sprite);

/* The same, but it also differs with the key colour. */
char *anim_sprite_describe_slicing (const AnimSprite *sprite);

/* The cells in a row of the grid; 0 unless a grid made the sprite's art. */
int anim_sprite_get_columns (const AnimSprite *sprite);

AnimSheetGrid anim_sprite_get_grid (const AnimSprite *sprite);

/* Also turns islands off. A @grid of no size leaves the sheet whole. */
void anim_sprite_set_grid (AnimSprite *sprite, AnimSheetGrid grid);
void anim_sprite_set_islands (AnimSprite *sprite, int gap);

/* Whether its grid was guessed, and another might be the right one. */
gboolean anim_sprite_is_in_doubt (const AnimSprite *sprite);

/* The one picture of a sheet, with the colour @key cleared unless that is 0. */
AnimImage *anim_sprite_make_sheet (const AnimSprite *sprite, guint32 key, GError **error);
