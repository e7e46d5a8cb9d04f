/* Swapping exact colours in a sprite's art. */

#pragma once

#include "document/anim-art.h"
#include "document/anim-field.h"

/* Each colour is 0xRRGGBB. */
typedef struct
{
  guint32 from, to;
} AnimColorSwap;

/* A GArray of AnimColorSwap, or NULL: "#aa5500:#c02020;". */
extern const AnimFieldType anim_recolor_type;

/* A copy of @art in which pixels of each colour have the other, and keep their alpha. */
AnimArt *anim_art_recolor (const AnimArt *art, const GArray *swaps, GError **error);
