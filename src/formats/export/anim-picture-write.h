/* What the three kinds of animated picture share: each writes one file for each animation. */

#pragma once

#include "codecs/anim-encoding.h"
#include "formats/export/anim-picture.h"

/* An intro and a parameter get notes of their own, which say what is done with them. */
#define ANIM_PICTURES_HOLD                                                                 \
  (ANIM_HOLDS_ANIMATIONS | ANIM_HOLDS_CEL_TIMES | ANIM_HOLDS_ENDING | ANIM_HOLDS_REPEATS | \
   ANIM_HOLDS_INTRO | ANIM_HOLDS_NEXT | ANIM_HOLDS_PARAMETER | ANIM_HOLDS_TWEENS |         \
   ANIM_HOLDS_SHADOW | ANIM_HOLDS_MIRRORS)

/* Browsers show a picture with a delay of 10 ms or less for 100 ms. */
#define ANIM_PICTURES_SHORTEST_MILLISECONDS 11

typedef struct
{
  const char *extension;
  AnimPictureLimits limits;
  AnimEncodeFunc encode;
} AnimPictureKind;

gboolean anim_picture_write (AnimExport *export, const AnimPictureKind *kind, GError **error);
