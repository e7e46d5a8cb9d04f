/* Cels drawn in a grid of equal tiles, by rows, as one PNG. */

#pragma once

#include "formats/anim-export.h"
#include "formats/export/anim-unroll.h"

typedef struct
{
  AnimSize tile;
  int columns;
  int padding, extrude; /* as in an atlas */
} AnimTileLayout;

/* The smallest tile that holds each of @cels, an array of AnimTimedCel. */
AnimSize anim_tiles_measure (const GPtrArray *cels);

/* Where a cel's canvas lies in its tile. A small one stands in the middle of the bottom edge.
 */
AnimRect anim_tiles_place (AnimSize tile, const AnimTimedCel *timed);

/* The size of the picture. */
AnimSize anim_tiles_get_size (const AnimTileLayout *layout, guint count);

/* An error names @record. */
GBytes *anim_tiles_draw (AnimExport *export,
                         const AnimRecord *record,
                         const AnimTileLayout *layout,
                         const GPtrArray *cels,
                         GError **error);
