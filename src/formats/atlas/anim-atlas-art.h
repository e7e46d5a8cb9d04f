/* The last step of reading an atlas: its frames get their numbers and their canvases. */

#pragma once

#include "formats/atlas/anim-atlas-reader.h"

/* Adds the frames to the import's art, and brings its animations' frames and marks into line. */
void anim_atlas_make_art (AnimAtlasReader *atlas);
