/* Flattens the frames of an Aseprite file. */

#pragma once

#include "formats/aseprite/anim-ase-file.h"

/* Adds every frame to the import's art. @drawn has a flag for each layer. Frames whose cels are
 * all linked to the same ones share an image. */
gboolean anim_ase_composite (const AnimAseFile *file,
                             const gboolean *drawn,
                             AnimImport *import,
                             GError **error);
