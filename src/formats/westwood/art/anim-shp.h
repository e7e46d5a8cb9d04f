/* The SHP images of Tiberian Sun and Red Alert 2: frames of palette indices on one canvas. */

#pragma once

#include "document/anim-art.h"
#include "formats/westwood/art/anim-palette.h"

#define ANIM_SHP_HEADER_SIZE 8
#define ANIM_SHP_ENTRY_SIZE 24
#define ANIM_SHP_HAS_CLEAR (1 << 0)
#define ANIM_SHP_PACKED (1 << 1)

/* Whether @data starts as an SHP does. The format has no signature. */
gboolean anim_shp_recognize (const guint8 *data, gsize size);

/* Gives empty @art the frames of the SHP, each to be decoded when it is first wanted. It reads the
 * table of frames and the one frame that shows whether the file is cut short; anim_art_verify()
 * looks at the rest. */
gboolean
anim_shp_read (AnimArt *art, AnimExtent *extent, const AnimPalette *palette, GError **error);
