/* The timeline in the "meta" of an atlas from Aseprite: tags, slices and cel user data. */

#pragma once

#include "formats/import/anim-tree.h"
#include "formats/atlas/anim-atlas-reader.h"

/* Adds the animations, once the atlas has all its frames. */
gboolean
anim_atlas_read_tags (AnimAtlasReader *atlas, AnimTree *tree, JsonObject *meta, GError **error);
