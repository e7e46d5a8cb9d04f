/* What the three kinds of animated picture share: each writes one file for each animation. */

#pragma once

#include "formats/export/pictures/anim-film.h"

/* An intro and a parameter get notes of their own, which say what is done with them. */
#define ANIM_PICTURES_HOLD                                                                 \
  (ANIM_HOLDS_ANIMATIONS | ANIM_HOLDS_CEL_TIMES | ANIM_HOLDS_ENDING | ANIM_HOLDS_REPEATS | \
   ANIM_HOLDS_INTRO | ANIM_HOLDS_NEXT | ANIM_HOLDS_PARAMETER | ANIM_HOLDS_TWEENS |         \
   ANIM_HOLDS_SHADOW | ANIM_HOLDS_MIRRORS)

/* Browsers show a picture with a delay of 10 ms or less for 100 ms. */
#define ANIM_PICTURES_SHORTEST_MILLISECONDS 11

/* A film on its way to a file. */
typedef struct
{
  AnimFilm *film;
  GByteArray *out;
  AnimImage *before, *now; /* the last two pictures that were drawn */

  /* Private. */
  gint64 done, total;
  guint furthest;
} AnimEncoding;

typedef struct
{
  const char *extension;
  AnimFilmLimits limits;
  gboolean (*encode) (AnimEncoding *encoding, GError **error);
} AnimPictureKind;

gboolean anim_pictures_write (AnimExport *export, const AnimPictureKind *kind, GError **error);

gboolean anim_gif_write (AnimExport *export, GError **error);
gboolean anim_apng_write (AnimExport *export, GError **error);
gboolean anim_webp_write (AnimExport *export, GError **error);

/* Draws a shot as the picture `now`, and reports progress. */
gboolean anim_encoding_draw (AnimEncoding *encoding, guint index, GError **error);

/* The part of the picture that has to be written after drawing shot @index: all of the first one,
 * and of the others what changed, or else one pixel. */
AnimRect anim_encoding_find_patch (const AnimEncoding *encoding, guint index);
