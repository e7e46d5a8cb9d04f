/* The surface on which the images of a GIF or an APNG are drawn one after another.
 *
 * Each frame that is finished keeps the pixels it was drawn on, and the next starts from a copy.
 * Start with zeros, and set the size and the number of frames. */

#pragma once

#include "codecs/anim-decoding.h"

/* What becomes of an image's area before the next image is drawn. */
typedef enum
{
  ANIM_DISPOSAL_KEEP,
  ANIM_DISPOSAL_CLEAR,
  ANIM_DISPOSAL_RESTORE,
} AnimDisposal;

typedef struct
{
  int width, height, n_frames;
  AnimImage image; /* to draw on, between a begin and the next finish; its pixels are borrowed */

  /* Private. */
  AnimImage *strip; /* several frames from top to bottom */
  int top;          /* of the image in the strip */
  int n_finished;
  gboolean finished; /* the image is a frame now, and must not change */
  AnimRect area;
  AnimDisposal disposal;
  AnimImage *saved;
} AnimCompositor;

/* Disposes of the previous image, and makes ready for one in @area, which is inside the canvas.
 * @replaces says that it will set every pixel there, whatever was below. */
gboolean anim_compositor_begin_image (AnimCompositor *canvas,
                                      AnimRect area,
                                      AnimDisposal disposal,
                                      gboolean replaces,
                                      GError **error);

/* Hands what is on the canvas to @decoding as its next frame. */
void
anim_compositor_finish_frame (AnimCompositor *canvas, AnimDecoding *decoding, double milliseconds);

void anim_compositor_clear (AnimCompositor *canvas);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnimCompositor, anim_compositor_clear)
