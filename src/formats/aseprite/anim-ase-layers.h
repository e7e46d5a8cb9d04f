/* Which layers of an Aseprite file are drawn.
 *
 * A sprite's Layers field lists layers and groups, each by its path ("arms/left") or by its name
 * alone. A listed layer is drawn even if it is hidden, and a listed group brings its visible
 * members. Without a list, the visible layers are drawn. */

#pragma once

#include "formats/aseprite/anim-ase-file.h"

/* Returns a flag for each layer, and lists the layers in the import's art. */
gboolean *anim_ase_choose_layers (const AnimAseFile *file, AnimImport *import);
