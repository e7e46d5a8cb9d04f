/* Tweens: numbers and vectors that move over time, alone or in nested groups.
 *
 * A tree of tweens is one array, in which each group comes just before its members. Sampling is a
 * pure function of a time in ticks, and allocates nothing. To cancel, stop advancing that time. */

#pragma once

#include <stdbool.h>

#include "runtime/anim-easing.h"

/* The numbers that tweens move. The two of a vector are neighbours. */
typedef enum
{
  ANIM_CHANNEL_X,
  ANIM_CHANNEL_Y,
  ANIM_CHANNEL_SCALE_X,
  ANIM_CHANNEL_SCALE_Y,
  ANIM_CHANNEL_ROTATION,
  ANIM_CHANNEL_OPACITY,
  ANIM_CHANNEL_PARAMETER,
  ANIM_CHANNEL_TINT,       /* the amount */
  ANIM_CHANNEL_TINT_COLOR, /* that of the tween that gave the amount; it has no tweens of its own */
  ANIM_N_CHANNELS,
} AnimChannel;

typedef enum
{
  ANIM_TWEEN_VALUE,
  ANIM_TWEEN_DELAY,    /* only takes its ticks */
  ANIM_TWEEN_SEQUENCE, /* starts each member when the one before is done */
  ANIM_TWEEN_PARALLEL, /* starts all at once, and is done when the longest is */
} AnimTweenKind;

typedef struct
{
  AnimTweenKind kind;
  int32_t n_inside; /* the tweens in a group, at any depth */
  int32_t delay;    /* ticks before the first play */
  int32_t repeat;   /* extra plays; negative is endless */
  int32_t ticks;    /* of a value or a delay */

  /* Only for a value. */
  AnimChannel channel;
  bool vector; /* it moves the next channel too */
  bool yoyo;   /* each play goes there and back, in twice the ticks */
  double from[2], to[2];
  AnimEasing easing;

  /* From anim_tween_measure(), in ticks. Each is INFINITY when endless, or never reached. */
  double start;  /* of its very first play, from the start of the tree */
  double period; /* of one play */
  double length; /* of its delay and all its plays */

  uint32_t color; /* of a tint, as 0xRRGGBB */
} AnimTween;

/* The tween after @tween and all that is inside it. */
static inline const AnimTween *
anim_tween_skip (const AnimTween *tween)
{
  return tween + 1 + tween->n_inside;
}

/* What an @amount of a tint multiplies one of the art's red, green and blue by. The low eight bits
 * of @level are how much of that one its colour has. */
static inline double
anim_tint_factor (uint32_t level, double amount)
{
  return amount > 0 ? 1 - (255 - (level & 255)) * (amount < 1 ? amount : 1) / 255 : 1;
}

/* Call this on a tree after any change, and before sampling it. */
void anim_tween_measure (AnimTween *tree);

/* Writes each channel that a tween has moved by @ticks, and leaves the rest. A channel follows
 * whichever of its tweens ran last, or of several at once, the one later in the array. */
void anim_tween_sample (const AnimTween *tree, double ticks, double values[ANIM_N_CHANNELS]);
