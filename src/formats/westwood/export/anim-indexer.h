/* Turns pictures into the indices of one palette: a given one, or one that is made for them. */

#pragma once

#include "core/anim-image.h"
#include "formats/westwood/art/anim-palette.h"

typedef struct AnimIndexer AnimIndexer;

/* In a palette for @units, the player's indices stand only for their exact colours. With no
 * @palette it is adaptive, and must study every picture before it indexes the first. */
AnimIndexer *anim_indexer_new (const AnimPalette *palette, gboolean units);

void anim_indexer_study (AnimIndexer *indexer, AnimImage *picture);

void anim_indexer_free (AnimIndexer *indexer);

typedef enum
{
  ANIM_INDEXED_RECOLORED = 1 << 0, /* by more than a palette's six bits account for */
  ANIM_INDEXED_HARDENED = 1 << 1,  /* a partly clear pixel became solid, or clear */
} AnimIndexed;

/* The indices of the whole picture, by rows. It adds to @changes. Like studying, it leaves the
 * picture's pixels solid or clear, and perhaps in other colours. */
guint8 *anim_indexer_index (AnimIndexer *indexer, AnimImage *picture, AnimIndexed *changes);

/* An adaptive one is complete once every picture has been indexed. */
const AnimPalette *anim_indexer_get_palette (const AnimIndexer *indexer);
