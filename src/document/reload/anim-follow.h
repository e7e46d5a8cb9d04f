/* Keeping one animation's cels on their drawings when its sprite's frames change.
 *
 * Each takes a draft in which the sprite is still as it was, and the id of an animation that is
 * not a mirror. */

#pragma once

#include "document/reload/anim-frame-map.h"
#include "document/reload/anim-origins.h"

/* Why the user should look at an animation afterwards. */
typedef enum
{
  ANIM_REVIEW_NONE = 0,
  ANIM_REVIEW_LOST_CELS = 1 << 0,
  ANIM_REVIEW_GUESSED = 1 << 1,   /* it shows a frame whose match is in doubt */
  ANIM_REVIEW_REPAINTED = 1 << 2, /* it has boxes or points, and shows a repainted frame */
  ANIM_REVIEW_CONFLICT = 1 << 3,  /* its tag changed, but the user's own cels were kept */
} AnimReview;

AnimReview anim_follow_frames (AnimDraft *draft, AnimId id, const AnimFrameMap *map);

/* For an animation that came from @origin, which the art now has as @tag. Whatever the user has not
 * edited becomes what the tag says. */
AnimReview anim_follow_tag (AnimDraft *draft,
                            AnimId id,
                            const AnimFrameMap *map,
                            const AnimTagOrigin *origin,
                            const AnimAnimation *tag);
