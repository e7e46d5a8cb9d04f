/* Splits an animated PNG into frames, each of which libpng can read as a PNG of its own. */

#pragma once

#include "formats/anim-input.h"
#include "formats/import/animated/anim-compositor.h"

typedef struct
{
  AnimRect area;
  double milliseconds;
  AnimDisposal disposal;
  gboolean blends;  /* it is laid over the canvas, and doesn't replace it */
  AnimInput chunks; /* from its first chunk of pixels to its last */
} AnimApngFrame;

/* It borrows the file's bytes. */
typedef struct
{
  int width, height;
  guint32 plays;       /* 0 for no end */
  gboolean has_poster; /* the image that plain PNG readers show is not one of the frames */
  GArray *frames;

  /* Private. */
  const guint8 *header;
  AnimInput palette, transparency; /* whole chunks, or of no size */
} AnimApng;

/* Whether it is a PNG with an animation control chunk before its pixels. */
gboolean anim_apng_sniff (const guint8 *data, gsize size);

/* Checks every chunk's order and checksum. @apng starts as zeros, and needs clearing either way. */
gboolean anim_apng_parse (AnimApng *apng, const guint8 *data, gsize size, GError **error);
void anim_apng_clear (AnimApng *apng);

AnimImage *
anim_apng_decode_frame (const AnimApng *apng, const AnimApngFrame *frame, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnimApng, anim_apng_clear)
