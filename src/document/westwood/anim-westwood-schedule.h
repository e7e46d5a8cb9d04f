/* The frame logic of Tiberian Sun and Yuri's Revenge, compiled to runs. docs/game-rules.md gives
 * the steps that the games take. */

#pragma once

#include "document/anim-rules.h"

/* The byte of LoopCount that never counts down. */
#define ANIM_WESTWOOD_ENDLESS 255

#define ANIM_WESTWOOD_MAX_SPEED 6

/* An animation's keys with their defaults worked out. The games call this its type. */
typedef struct
{
  gboolean tiberian_sun; /* otherwise Red Alert 2 or Yuri's Revenge */
  int start, end, loop_start, loop_end;
  guint8 loop_count;
  int delay; /* ticks a frame; 0 freezes */
  gboolean reverse, pingpong, shadow;
  AnimIntPair loop_delay; /* the ticks hidden at a loop jump are drawn from this range */
  guint32 seed;           /* for those draws */
  gboolean absent;        /* the game never plays it, so nothing is drawn */

  /* A projectile has only these and the delay. */
  gboolean projectile;
  guint8 low, high;
} AnimWestwoodType;

/* The ticks a frame that a Rate gives; 0 if it freezes. */
int anim_westwood_rate_to_delay (int rate);

/* The delays that a RandomRate draws from, the shortest first. */
AnimIntPair anim_westwood_random_rate_to_delays (AnimIntPair rates);

int anim_westwood_normalize_delay (int delay, int speed);

/* The @index-th draw from @range, ends included, in either order. */
int anim_westwood_draw (guint32 seed, guint32 index, AnimIntPair range);

/* The schedule is one block, for g_free(). @exit gets how the Next animation is entered. */
AnimSchedule *anim_westwood_compile (const AnimWestwoodType *type,
                                     AnimEntrance entrance,
                                     AnimTime tick,
                                     AnimEntrance *exit);
