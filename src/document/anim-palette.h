/* The colours of a sprite's art, and what its Recolour makes of each. They are 0xRRGGBB. */

#pragma once

#include "document/anim-sprite.h"

/* Up to @most of the colours that @sprites have before they are recoloured, as guint32. Those that
 * are swapped are always there, and then the commonest. They are in order of hue and lightness. */
GArray *anim_sprites_list_colors (const GPtrArray *sprites, guint most);

/* The colour before recolouring of a pixel on a frame's canvas. FALSE if it is clear. */
gboolean
anim_sprite_get_plain_color (const AnimSprite *sprite, int frame, int x, int y, guint32 *color);

guint32 anim_sprite_get_swap (const AnimSprite *sprite, guint32 from);

/* Swapping a colour for itself takes it off the list. */
void anim_sprite_set_swap (AnimSprite *sprite, guint32 from, guint32 to);

/* The same, and each of @colors that has a like hue changes as @from does, so that shading is kept.
 */
void anim_sprite_swap_shades (AnimSprite *sprite, const GArray *colors, guint32 from, guint32 to);
