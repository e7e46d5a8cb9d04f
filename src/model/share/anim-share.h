/* A shot as one picture that repeats without end. */

#pragma once

#include "codecs/anim-encoding.h"
#include "model/share/anim-share-area.h"
#include "model/share/anim-share-span.h"

typedef struct
{
  const char *title, *suffix, *mime_type;
  AnimEncodeFunc encode;
  int step; /* ANIM_SHARE_STEP, in the file's unit of time */
} AnimShareFormat;

/* The first is GIF, and the one after the last has no title. */
extern const AnimShareFormat anim_share_formats[];

typedef struct
{
  const AnimShareFormat *format;
  int zoom; /* 0 for one that suits a chat */
  gboolean marks, intro;
} AnimShareOptions;

typedef struct
{
  AnimTime time; /* in the shot */
  int steps;     /* of ANIM_SHARE_STEP, for which it stays up */
} AnimShareFrame;

typedef struct
{
  const AnimShareFormat *format;
  GBytes *file;
  gboolean lost_colors;

  AnimShareSpan span;
  AnimShareArea area;
  GArray *frames; /* of AnimShareFrame; never empty */
  int steps;      /* of them all */
} AnimShare;

/* It blocks. */
AnimShare *anim_share_new (const AnimShot *shot,
                           const AnimShareOptions *options,
                           const AnimJob *job,
                           GError **error);
void anim_share_free (AnimShare *self);

/* The frame that is up when the picture has played for @elapsed. */
const AnimShareFrame *anim_share_find_frame (const AnimShare *self, AnimTime elapsed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimShare, anim_share_free)
