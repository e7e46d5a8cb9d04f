/* The timeline's axis: a playthrough laid out to a length that can be seen. Passes and the Next
 * chain are unrolled, but long loops are folded and endless ones wrap.
 *
 * A *place* is a distance along the axis, in flicks. Up to the first fold it equals the time. */

#pragma once

#include "document/compile/anim-playthrough.h"

typedef enum
{
  ANIM_STRETCH_PLAIN,   /* cels, at their true length */
  ANIM_STRETCH_FOLDED,  /* many passes squeezed into one block */
  ANIM_STRETCH_ENDLESS, /* one pass that stands for all the rest */
  ANIM_STRETCH_HELD,    /* one cel that stays: frozen, parameterized, or past the end */
} AnimStretchKind;

typedef struct
{
  AnimStretchKind kind;
  AnimTime time, duration; /* for the last two kinds, the duration is the length */
  AnimTime place, length;
  AnimTurn turn;
  gint64 passes; /* when folded */
} AnimStretch;

typedef enum
{
  ANIM_AXIS_STOPS,     /* its last stretch says what happens */
  ANIM_AXIS_CYCLES,    /* Next leads back to cycle_time */
  ANIM_AXIS_CONTINUES, /* the chain is too long to lay out */
  ANIM_AXIS_RANDOM,    /* random choices go on for ever, and a few are laid out */
} AnimAxisEnding;

typedef struct
{
  GArray *stretches; /* of AnimStretch; never empty */
  AnimTime length;
  AnimAxisEnding ending;
  AnimTime cycle_time;

  /* Room past the length, where no time falls, to show what releasing an endless loop would play:
   * its outro, then one more period for its Next. */
  AnimTime tail;
} AnimAxis;

/* Nothing is folded or wrapped before @plain_until, and the axis is at least that long.
 * The axis borrows from @playthrough. */
AnimAxis *anim_axis_new (const AnimPlaythrough *playthrough, AnimTime plain_until);
void anim_axis_free (AnimAxis *axis);

/* Any time has a place: those past the layout wrap round into it, or stop at its end. */
AnimTime anim_axis_get_place (const AnimAxis *axis, AnimTime time);

/* The first time at @place, which is held inside the axis. */
AnimTime anim_axis_get_time (const AnimAxis *axis, AnimTime place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimAxis, anim_axis_free)
