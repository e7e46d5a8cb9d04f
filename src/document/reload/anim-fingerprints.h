/* A short hash of each frame's pixels, by which frames are known again after the art changes.
 *
 * As text they are the Hashes line: "3fa2c01d/6:9c1185a5;00000000;". What stands before the colon,
 * if anything, is a hash of the slicing and the layers, and the number of columns. */

#pragma once

#include "document/anim-sprite.h"

/* The fingerprint of every frame that has only clear pixels. */
#define ANIM_EMPTY_FINGERPRINT 0

typedef struct
{
  guint32 reading; /* fingerprints compare only if this is the same */
  int columns;     /* of the grid; 0 when there is none */
  int count;
  guint32 hashes[];
} AnimFingerprints;

/* Those of the sprite's art, or if it has none, those of its Hashes line. NULL when that is
 * missing or garbled. Free with g_free(). */
AnimFingerprints *anim_fingerprints_get (const AnimSprite *sprite);

char *anim_fingerprints_format (const AnimFingerprints *fingerprints);

/* A hash of text that is the same on every machine and in every version; 0 only for no text. */
guint32 anim_fingerprint_text (const char *text);
