/* Writes GIF, APNG and WebP files from frames that the caller draws one at a time. */

#pragma once

#include "core/anim-image.h"

typedef struct AnimEncoding AnimEncoding;
struct AnimEncoding
{
  int width, height;
  guint n_frames;
  const int *delays; /* in hundredths of a second for a GIF, and otherwise in milliseconds */
  guint32 plays;     /* in all, or 0 for no end */

  /* Replaces all of @picture, with four zeros for each clear pixel. A GIF's pixels must be solid or
   * clear. A frame may be asked for more than once. */
  gboolean (*draw) (AnimEncoding *encoding, guint index, AnimImage *picture, GError **error);

  /* These are for the encoders to fill in. */
  GByteArray *out;
  AnimImage *before, *now; /* the last two frames that were drawn */
  gboolean lost_colors;
};

typedef gboolean (*AnimEncodeFunc) (AnimEncoding *encoding, GError **error);

gboolean anim_gif_encode (AnimEncoding *encoding, GError **error);
gboolean anim_apng_encode (AnimEncoding *encoding, GError **error);
gboolean anim_webp_encode (AnimEncoding *encoding, GError **error);

#define ANIM_WEBP_MAX_SIDE 16383

/* Returns the file that @encode, one of the three functions above, makes. */
GBytes *anim_encoding_run (AnimEncoding *encoding, AnimEncodeFunc encode, GError **error);

/* Draws frame @index as `now`, and keeps the frame that was there as `before`. */
gboolean anim_encoding_draw (AnimEncoding *encoding, guint index, GError **error);

/* The area to write after drawing frame @index: all of the first frame, and of the others what
 * changed, or else one pixel. */
AnimRect anim_encoding_find_patch (const AnimEncoding *encoding, guint index);
