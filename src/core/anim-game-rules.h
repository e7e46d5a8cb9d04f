/* The frame logic of Tiberian Sun and Yuri's Revenge, compiled to runs. docs/game-rules.md gives
 * the steps that the games take. */

#pragma once

#include <glib.h>

#include "runtime/anim-clip.h"

/* The byte of LoopCount that never counts down. */
#define ANIM_GAME_ENDLESS 255

#define ANIM_GAME_MAX_SPEED 6

/* How an animation came to play, which decides where it opens and which way it runs. */
typedef enum
{
  ANIM_ENTRANCE_CREATED,
  ANIM_ENTRANCE_NEXT,
  ANIM_ENTRANCE_NEXT_BACKWARD, /* after one that was running backwards */
} AnimEntrance;

typedef struct
{
  int first, second;
} AnimIntPair;

/* An animation's keys with their defaults worked out. The games call this its type. */
typedef struct
{
  gboolean tiberian_sun; /* otherwise Yuri's Revenge */
  int start, end, loop_start, loop_end;
  guint8 loop_count;
  int delay; /* ticks a frame; 0 freezes */
  gboolean reverse, pingpong, shadow;
  AnimIntPair loop_delay; /* the ticks hidden at a loop jump are drawn from this range */
  guint32 seed;           /* for those draws */

  /* A projectile has only these and the delay. */
  gboolean projectile;
  guint8 low, high;
} AnimGameType;

/* The ticks a frame that a Rate gives; 0 if it freezes. */
int anim_game_rate_to_delay (int rate);

/* The delays that a RandomRate draws from, the shortest first. */
AnimIntPair anim_game_random_rate_to_delays (AnimIntPair rates);

int anim_game_normalize_delay (int delay, int speed);

/* The @index-th draw from @range, ends included, in either order. */
int anim_game_draw (guint32 seed, guint32 index, AnimIntPair range);

/* The schedule is one block, for g_free(). @exit gets how the Next animation is entered. */
AnimSchedule *anim_game_compile (const AnimGameType *type,
                                 AnimEntrance entrance,
                                 AnimTime tick,
                                 AnimEntrance *exit);

/* When a schedule's run first shows @frame, or ANIM_FOREVER if it never does. */
AnimTime anim_run_find_frame (const AnimRun *run, int frame);
