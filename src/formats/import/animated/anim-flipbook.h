/* What GIF, APNG and WebP have in common: whole frames, each with a delay, played so many times. */

#pragma once

#include "formats/anim-import.h"

/* What browsers show a frame for when its file gives it no time. */
#define ANIM_FLIPBOOK_DEFAULT_MILLISECONDS 100

/* Adds the one animation of all the import's frames. @delays has a double for each, in
 * milliseconds, and 0 where there is none. @plays counts them all, and is 0 for no end. */
void anim_flipbook_add_animation (AnimImport *import, GArray *delays, guint32 plays);
