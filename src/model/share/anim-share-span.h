/* Which stretch of a shot's time a picture shows. */

#pragma once

#include "io/anim-job.h"
#include "render/shot/anim-shot.h"

#define ANIM_SHARE_MOST_SECONDS 60

typedef struct
{
  AnimTime start, end;
  gboolean joins;     /* the end looks like the start */
  gboolean jumps;     /* it is a loop, and yet it doesn't */
  gboolean has_intro; /* something comes before its loop, whether or not that is in the span */
  gboolean cut;       /* at the limit */
} AnimShareSpan;

/* A loop is shown alone, unless @intro asks for what comes before it. It fails only if it is
 * cancelled. */
gboolean anim_share_find_span (
    const AnimShot *shot, gboolean intro, AnimShareSpan *span, const AnimJob *job, GError **error);
