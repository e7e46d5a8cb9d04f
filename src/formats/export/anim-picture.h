/* An animation as the frames of a GIF, APNG or WebP, each with a delay that the file can hold. */

#pragma once

#include <cairo.h>

#include "codecs/anim-encoding.h"
#include "formats/anim-export.h"
#include "formats/export/anim-unroll.h"

/* A kind of file, and what it allows. */
typedef struct
{
  const char *extension;
  AnimEncodeFunc encode;
  AnimTime unit; /* of a delay */
  int shortest, longest;
  int tween_rate; /* frames a second, while a tween runs */
  gint64 most_plays;
  gboolean hard_alpha; /* a pixel is either clear or solid */
} AnimPictureKind;

typedef struct
{
  AnimTimedCel timed;
  AnimRect canvas;       /* see anim_picture_find_canvas() */
  cairo_matrix_t matrix; /* from that to the picture */
  double opacity;
  int delay;
} AnimPictureFrame;

typedef struct
{
  AnimExport *export;
  const AnimAnimation *animation;
  const AnimPictureKind *kind;
  GArray *frames;
  int width, height;
  gint64 plays;        /* in all, or ANIM_PLAYS_ENDLESS */
  gboolean lost_alpha; /* in some frame that has been drawn, to hard_alpha */

  /* Private. */
  AnimUnrolled *unrolled;
  AnimImage *cel; /* the one drawn last */
  const AnimTimedCel *cel_source;
  gboolean cel_hardened;
} AnimPicture;

/* Follows Next, at the scale of the export's target, and notes how it departs from the preview. */
AnimPicture *anim_picture_new (AnimExport *export,
                               const AnimAnimation *animation,
                               const AnimPictureKind *kind,
                               GError **error);
void anim_picture_free (AnimPicture *picture);

static inline const AnimPictureFrame *
anim_picture_get_frame (const AnimPicture *picture, guint index)
{
  return &g_array_index (picture->frames, AnimPictureFrame, index);
}

/* Puts on the export's skins. */
void anim_picture_dress (AnimPicture *picture);

/* The canvas of the cel's frame, grown to hold those of its skins. */
AnimRect anim_picture_find_canvas (const AnimPicture *picture, const AnimTimedCel *timed);

/* A new image of that canvas. */
AnimImage *
anim_picture_render_cel (const AnimPicture *picture, const AnimTimedCel *timed, GError **error);

/* Finds the size that holds every frame, and moves them into it. */
gboolean anim_picture_fit (AnimPicture *picture, GError **error);

/* Replaces all of @image, which has the picture's size. Every clear pixel is four zeros. */
gboolean anim_picture_draw (AnimPicture *picture, guint index, AnimImage *image, GError **error);

/* An intro and a parameter get notes of their own, which say what is done with them. */
#define ANIM_PICTURES_HOLD                                                                 \
  (ANIM_HOLDS_ANIMATIONS | ANIM_HOLDS_CEL_TIMES | ANIM_HOLDS_ENDING | ANIM_HOLDS_REPEATS | \
   ANIM_HOLDS_INTRO | ANIM_HOLDS_NEXT | ANIM_HOLDS_PARAMETER | ANIM_HOLDS_TWEENS |         \
   ANIM_HOLDS_SHADOW | ANIM_HOLDS_MIRRORS)

/* Browsers show a picture with a delay of 10 ms or less for 100 ms. */
#define ANIM_PICTURES_SHORTEST_MILLISECONDS 11

/* Writes one file for each animation. */
gboolean anim_picture_write (AnimExport *export, const AnimPictureKind *kind, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimPicture, anim_picture_free)
