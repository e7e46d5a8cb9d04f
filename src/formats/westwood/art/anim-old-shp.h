/* The SHP images of Tiberian Dawn and Red Alert: whole frames of palette indices, each compressed
 * or stored as its difference from another. */

#pragma once

#include "formats/anim-import.h"
#include "formats/westwood/art/anim-palette.h"

/* Whether @data is a whole one. The format has no signature. */
gboolean anim_old_shp_recognize (const guint8 *data, gsize size);

/* Adds the frames in @bytes to the import's art. */
gboolean
anim_old_shp_read (AnimImport *import, GBytes *bytes, const AnimPalette *palette, GError **error);
