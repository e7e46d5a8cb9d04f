/* A *reel* is cels that one set of keyframes plays. As a rule each animation has its own, with all
 * that it leads to, since a browser restarts only keyframes that the element wasn't playing.
 *
 * That grows with the square of a chain of Next, so past a size reels are shared. One is then a
 * cycle, a run of animations that lead to each other, or one that leads nowhere, and what leads to
 * it joins it part way. A cel is written once, and of N animations none plays more than log₂ N + 2
 * reels. */

#pragma once

#include "formats/anim-export.h"
#include "formats/export/anim-unroll.h"

/* Animations go by their places among the export's. */
typedef struct
{
  GArray *cels; /* of AnimTimedCel, whose starts count from the reel's */
  AnimTime length;
  int n_intro;
  gint64 plays; /* of the cels after the intro; or ANIM_PLAYS_ENDLESS */
  int first;    /* the animation that it starts with */
  int next;     /* the one that plays after it, or -1 */
} AnimReel;

typedef struct
{
  AnimUnrolled *own;
  int next; /* -1 unless reels are shared, and it ends and has a Next */
  const AnimReel *reel;
  AnimTime start; /* on the reel */
} AnimOnReel;

typedef struct
{
  gboolean shared;
  int count;
  AnimOnReel *animations;
  GArray *order; /* of int: those on no cycle, each before the one that it leads to */

  /* Private. */
  GPtrArray *reels;
} AnimReels;

AnimReels *anim_reels_new (const AnimExport *export, GError **error);
void anim_reels_free (AnimReels *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimReels, anim_reels_free)
