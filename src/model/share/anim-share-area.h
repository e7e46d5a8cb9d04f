/* Which part of a shot's world a picture shows, and how far it is enlarged. */

#pragma once

#include "io/anim-job.h"
#include "render/shot/anim-shot.h"

/* Unless it is told otherwise, a picture is enlarged as far as fits in this. Chats show about so
 * much without shrinking it. */
#define ANIM_SHARE_WIDTH 480
#define ANIM_SHARE_HEIGHT 360

#define ANIM_SHARE_MOST_SIDE 2048
#define ANIM_SHARE_MOST_ZOOM 16

/* A shot is looked at in the middle of each such step. It is a GIF's unit of time. */
#define ANIM_SHARE_STEP (10 * ANIM_MILLISECOND)

typedef struct
{
  AnimShotView view;
  int most_zoom;
  gboolean cropped; /* at the limit */
} AnimShareArea;

/* Quickly, a part of the world that holds all that shows from @start to @end, within the limit. */
AnimRect anim_share_guess_area (const AnimShot *shot, AnimTime start, AnimTime end);

/* The pixels that are ever painted, and a margin. Give it the view's marks, and its zoom or 0 to
 * choose one. It fails if nothing shows. */
gboolean anim_share_find_area (const AnimShot *shot,
                               AnimTime start,
                               AnimTime end,
                               AnimShareArea *area,
                               const AnimJob *job,
                               GError **error);
