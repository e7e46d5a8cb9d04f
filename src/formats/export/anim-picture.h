/* An animation as the frames of a GIF, APNG or WebP, each with a delay that the file can hold. */

#pragma once

#include <cairo.h>
#include <math.h>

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
  GBytes *layers;        /* NULL if the cel is all there is. Equal lists are the same pointer */
  AnimRect canvas;       /* the cel's own, grown to hold its layers */
  int enlargement;       /* the part of the target's scale that the canvas doesn't have already */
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
  AnimUnrolled *unrolled; /* NULL for a take */
  AnimPlaythrough *playthrough;
  const AnimCompiled *swept; /* the parameterized one, if its cels play in turn */
  GHashTable *layer_lists;
  AnimImage *cel; /* the one drawn last */
  const AnimPictureFrame *cel_source;
  gboolean cel_hardened;
} AnimPicture;

/* Follows Next, or plays the target's take, and notes how it departs from the preview. */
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

/* Whether the export is one picture of a player that is given its target's calls. */
gboolean anim_export_is_take (const AnimExport *export);

/* That player, which starts on @first. Fails if a call names what the project lacks. */
AnimPlaythrough *
anim_picture_take_play (const AnimExport *export, const AnimAnimation *first, GError **error);

/* The target's Length, or else up to a second past the last call and the turn that it is made in.
 */
AnimTime anim_picture_take_get_length (const AnimExport *export,
                                       const AnimPlaythrough *playthrough);

/* Puts on the export's skins, and faces @bearing if that is known. */
void
anim_picture_dress (const AnimExport *export, AnimPlaythrough *playthrough, AnimBearing bearing);

/* The player at a @time during @timed. */
AnimPlayer anim_picture_seek (const AnimPicture *picture, const AnimTimedCel *timed, AnimTime time);

/* Adds @timed to @cels, cut wherever any part of what shows changes its frame. If it has no
 * animation, each piece gets the one on screen. */
gboolean anim_picture_split (const AnimPicture *picture,
                             const AnimTimedCel *timed,
                             GArray *cels,
                             GError **error);

gboolean anim_picture_fail_at_limit (const AnimPicture *picture, GError **error);

/* What @player shows, in @pose. It has no delay yet. */
AnimPictureFrame
anim_picture_pose (AnimPicture *picture, const AnimPlayer *player, AnimPlayerPose pose);

/* A new image of the frame's canvas. */
AnimImage *anim_picture_frame_render (const AnimPictureFrame *frame, GError **error);

static inline gboolean
anim_picture_frames_render_alike (const AnimPictureFrame *a, const AnimPictureFrame *b)
{
  return anim_timed_cel_equal (&a->timed, &b->timed) && a->layers == b->layers;
}

typedef struct
{
  double left, top, right, bottom;
} AnimExtent;

#define ANIM_NO_EXTENT ((AnimExtent){ INFINITY, INFINITY, -INFINITY, -INFINITY })

/* Grows @extent by whole pixels, to hold a canvas that @matrix has placed. */
AnimExtent
anim_extent_include (AnimExtent extent, const cairo_matrix_t *matrix, int width, int height);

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
