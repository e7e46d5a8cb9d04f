/* A short hash of each frame's pixels, by which drawings are known again after the art changes.
 *
 * As text they are the Hashes line: "3fa2c01d/6:9c1185a5b07e41d2;0;". What stands before the colon,
 * if anything, is a hash of the slicing and the layers, and the number of columns. */

#pragma once

#include "document/anim-sprite.h"

/* From the top: 32 bits for the pixels where they lie, 16 for the pixels wherever they lie, and 16
 * for the silhouette. A project of Version 1 has only the first 32. */
typedef guint64 AnimFingerprint;

/* That of every frame that has only clear pixels. */
#define ANIM_EMPTY_FINGERPRINT 0

/* That of a frame of which nothing is known. It is like no other, not even itself. */
#define ANIM_UNKNOWN_FINGERPRINT G_MAXUINT64

/* How alike two drawings can be, from the most to the least. */
typedef enum
{
  ANIM_LIKENESS_SAME,
  ANIM_LIKENESS_SHIFTED, /* the same pixels, elsewhere on the canvas */
  ANIM_LIKENESS_SHAPE,   /* the same silhouette, in other colours */
} AnimLikeness;

/* What drawings of that likeness have in common; 0 where it is no evidence of anything. */
guint32 anim_fingerprint_get_key (AnimFingerprint fingerprint, AnimLikeness likeness);

/* Whether they are the same drawing, or are both empty. */
gboolean anim_fingerprint_equal (AnimFingerprint a, AnimFingerprint b);

void anim_fingerprint_append (GString *out, AnimFingerprint fingerprint);

/* Reads one at *@text, and steps past it. */
gboolean anim_fingerprint_scan (const char **text, AnimFingerprint *fingerprint);

/* A hash of text that is the same on every machine and in every version; 0 only for no text. */
guint32 anim_fingerprint_text (const char *text);

typedef struct
{
  guint32 reading; /* of all the settings that decide a frame's pixels */
  guint32 cutting; /* of those among them that decide where the frames are in the sheet */
  int columns;     /* of the grid; 0 when there is none */
  int count;
  AnimFingerprint hashes[];
} AnimFingerprints;

/* @count frames of which nothing is known. All of these are freed with g_free(). */
AnimFingerprints *anim_fingerprints_new (int count);

/* Those of the sprite's art, or if it has none, those of its Hashes line. NULL when that is
 * missing or garbled. */
AnimFingerprints *anim_fingerprints_get (const AnimSprite *sprite);

/* Reads a Hashes line. NULL if that is NULL or garbled. */
AnimFingerprints *anim_fingerprints_parse (const char *text);

/* That of @frame, which may be out of range. @fingerprints may be NULL. */
AnimFingerprint anim_fingerprints_at (const AnimFingerprints *fingerprints, int frame);

char *anim_fingerprints_format (const AnimFingerprints *fingerprints);
