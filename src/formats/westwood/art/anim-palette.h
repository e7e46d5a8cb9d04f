/* The 256 colours that an SHP's indices stand for. */

#pragma once

#include "formats/westwood/art/anim-extent.h"

#define ANIM_PALETTE_SIZE 256
#define ANIM_PALETTE_FIRST_PLAYER 16
#define ANIM_PALETTE_LAST_PLAYER 31

typedef struct
{
  guint8 colors[ANIM_PALETTE_SIZE][4]; /* RGBA; the first is always clear */
} AnimPalette;

/* Each index as the grey of that value. */
void anim_palette_init_grey (AnimPalette *palette);

/* The games' 768 bytes, or JASC text. */
gboolean anim_palette_read (AnimPalette *palette, const AnimExtent *extent, GError **error);

/* The games' 768 bytes, which keep the top six bits of each channel. */
GBytes *anim_palette_encode (const AnimPalette *palette);

/* Gives the player's indices shades of @color, 0xRRGGBB, as bright as they were. */
void anim_palette_set_player_color (AnimPalette *palette, guint32 color);
