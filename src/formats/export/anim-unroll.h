/* For formats that have no player: an animation as a flat list of cels, which is an intro and
 * then a loop with its count. Nothing is ever released, and a random choice is always the
 * likeliest. */

#pragma once

#include "document/compile/anim-playthrough.h"

/* A cel, with the time at which it comes up and how long it stays. */
typedef struct
{
  const AnimCompiled *compiled; /* its animation, art and flip */
  int cel, frame;
  int shadow_frame;         /* -1 for none */
  AnimTime start, duration; /* the start counts from that of the first cel */
} AnimTimedCel;

#define ANIM_PLAYS_ENDLESS 0

typedef struct
{
  /* The intro, which is as short as it can be, and then one pass of the loop, which is never
   * empty. What doesn't end in a repeat (it has an outro, say) is all loop, and plays once. */
  AnimTimedCel *cels;
  int n_cels, n_intro;
  gint64 plays; /* of the loop, in all; or ANIM_PLAYS_ENDLESS */

  /* The loop is this parameterized animation's cels in turn, each for its own duration; or NULL. */
  const AnimCompiled *swept;

  AnimPlaythrough *playthrough; /* keeps the compiled animations alive */
} AnimUnrolled;

typedef enum
{
  ANIM_UNROLL_ALONE = 0,
  ANIM_UNROLL_NEXT = 1 << 0, /* with all that follow it */
  ANIM_UNROLL_FLAT = 1 << 1, /* counted repeats are written out, so it plays once or endlessly */
  ANIM_UNROLL_FLAT_AFTER_INTRO = 1 << 2, /* the same, but only if something comes before them */
} AnimUnrollFlags;

/* Its Next, or the first of the heaviest in its NextOneOf; or 0. */
AnimId anim_animation_get_likeliest_next (const AnimAnimation *animation);

/* Fails, naming the animation, past ANIM_MAX_UNROLLED_CELS. A cel that never ends is the last
 * cel, and is given a second. */
AnimUnrolled *anim_unroll (const AnimSnapshot *snapshot,
                           const AnimAnimation *animation,
                           AnimUnrollFlags flags,
                           GError **error);
void anim_unrolled_free (AnimUnrolled *unrolled);

typedef enum
{
  ANIM_SHARED_EXACTLY,
  ANIM_SHARED_ROUNDED,
  ANIM_SHARED_DROPPED, /* some cels got no time at all */
} AnimShared;

/* Gives each of @count cels a whole number of @unit in @shares, so that every change comes as
 * near its true time as it can and nothing drifts. A share is at least @least, which is 1 or more,
 * or else 0 for a cel that there is no room for. The last one always has a share. */
AnimShared anim_timed_cels_share (
    const AnimTimedCel *cels, int count, AnimTime unit, int least, gint64 *shares);

/* A new image of the frame's whole canvas as the stage shows it: flipped, and over its shadow. */
AnimImage *anim_timed_cel_render (const AnimTimedCel *timed, GError **error);

/* For hash tables of cels, in which those that render the same frames the same way are equal.
 */
guint anim_timed_cel_hash (gconstpointer timed);
gboolean anim_timed_cel_equal (gconstpointer a, gconstpointer b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimUnrolled, anim_unrolled_free)
