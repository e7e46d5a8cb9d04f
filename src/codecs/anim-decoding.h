/* Reads picture files as whole frames, each with a delay. */

#pragma once

#include "core/anim-image.h"
#include "io/anim-job.h"

/* What a file holds that its frames do not show as it was stored. */
typedef enum
{
  ANIM_DECODED_MERGED_IMAGES = 1 << 0,
  ANIM_DECODED_CLIPPED_IMAGES = 1 << 1,
  ANIM_DECODED_WITHOUT_TEXT = 1 << 2,
  ANIM_DECODED_WITHOUT_STILL = 1 << 3,
  ANIM_DECODED_WITHOUT_PROFILE = 1 << 4,
  ANIM_DECODED_WITHOUT_PAGES = 1 << 5,
  ANIM_DECODED_WITHOUT_END = 1 << 6,
  ANIM_DECODED_WITHOUT_TURN = 1 << 7,
} AnimDecodedFlags;

/* The caller sets the file, the job and the two functions, and the decoder fills in the rest. */
typedef struct AnimDecoding AnimDecoding;
struct AnimDecoding
{
  const guint8 *data;
  gsize size;
  const AnimJob *job;

  /* It is called before any frame is allocated, and stops the decoding by failing. */
  gboolean (*check_size) (AnimDecoding *decoding, int width, int height, int count, GError **error);

  /* The frame is @area of @image, which frames may share. A frame with no delay has 0. */
  void (*add_frame) (AnimDecoding *decoding, AnimImage *image, AnimRect area, double milliseconds);

  gboolean animated; /* otherwise the file is a still picture */
  guint32 plays;     /* in all, or 0 for no end */
  AnimDecodedFlags flags;
};

typedef gboolean (*AnimDecodeFunc) (AnimDecoding *decoding, GError **error);

gboolean anim_gif_decode (AnimDecoding *decoding, GError **error);
gboolean anim_apng_decode (AnimDecoding *decoding, GError **error);
gboolean anim_webp_decode (AnimDecoding *decoding, GError **error);

/* These give one frame. As with a PNG, samples are taken as they are stored. */
gboolean anim_jpeg_decode (AnimDecoding *decoding, GError **error);
gboolean anim_bmp_decode (AnimDecoding *decoding, GError **error);
gboolean anim_tga_decode (AnimDecoding *decoding, GError **error);
gboolean anim_tiff_decode (AnimDecoding *decoding, GError **error);

/* Whether the file is a PNG with an animation control chunk before its pixels. */
gboolean anim_png_is_animated (const guint8 *data, gsize size);
