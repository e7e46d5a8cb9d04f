/* Unpacks the cels of an Aseprite file, of pixels or of tiles, to RGBA. */

#pragma once

#include "formats/aseprite/anim-ase-file.h"

typedef struct AnimAseUnpacker AnimAseUnpacker;

/* Borrows @file. */
AnimAseUnpacker *anim_ase_unpacker_new (const AnimAseFile *file);
void anim_ase_unpacker_free (AnimAseUnpacker *unpacker);

/* The part of the canvas that @cel covers; of no size if it covers none. */
AnimRect anim_ase_cel_get_area (const AnimAseFile *file, const AnimAseCel *cel);

/* The pixels of that area, which must have a size. */
AnimImage *anim_ase_unpack_cel (AnimAseUnpacker *unpacker,
                                const AnimAseCel *cel,
                                const AnimAsePalette *palette,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimAseUnpacker, anim_ase_unpacker_free)
