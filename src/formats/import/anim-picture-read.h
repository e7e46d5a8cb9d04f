/* What picture files have in common: whole frames, each with a delay, played so many times. */

#pragma once

#include "codecs/anim-decoding.h"
#include "formats/anim-import.h"

/* Adds the frames that @decode finds in the import's file, and their animation. */
gboolean anim_picture_read (AnimImport *import, AnimDecodeFunc decode, GError **error);
