/* The standard playback rules: one animation's definition, compiled to a few runs and sampled.
 *
 * Everything here is pure, accepts any values, and allocates nothing. It needs only libc, so
 * games embed the very code that the editor plays. For them it is C99 that is also C++. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Clears a struct in either language. */
#ifdef __cplusplus
#define ANIM_ZERO \
  {               \
  }
#else
#define ANIM_ZERO \
  {               \
    0             \
  }
#endif

/* Time in flicks, which divide every common frame rate exactly. */
typedef int64_t AnimTime;

#define ANIM_SECOND INT64_C (705600000)
#define ANIM_MILLISECOND INT64_C (705600)

/* Anything this long counts as endless. Below it, times are exact in a double too, so players
 * in languages without integers agree. */
#define ANIM_FOREVER (INT64_C (1) << 53)

/* Running totals of cel durations stop growing here. */
#define ANIM_OFFSET_MAX (INT64_C (1) << 62)

typedef enum
{
  ANIM_MODE_ONESHOT,
  ANIM_MODE_LOOP,
  ANIM_MODE_PARAMETERIZED,
} AnimMode;

typedef enum
{
  ANIM_DIRECTION_FORWARD,
  ANIM_DIRECTION_REVERSE,
  ANIM_DIRECTION_PINGPONG,
  ANIM_DIRECTION_PINGPONG_REVERSE,
} AnimDirection;

typedef enum
{
  ANIM_PHASE_ONCE, /* the animation has no loop */
  ANIM_PHASE_INTRO,
  ANIM_PHASE_LOOP,
  ANIM_PHASE_OUTRO,
} AnimPhase;

typedef struct AnimSchedule AnimSchedule;

/* An *entry* is a place in the lists as they are stored, and a *cel* a place in playing order.
 * They differ only in the two reverse directions. The loop fields count cels. */
typedef struct
{
  int32_t n_cels;
  const int32_t *frames;   /* one an entry; NULL when entry i is frame i */
  const AnimTime *offsets; /* n_cels + 1 rising totals from 0; NULL when all last cel_duration */
  AnimTime cel_duration;
  int32_t n_frames; /* of the sprite; 0 when not known */
  bool shadow;
  AnimMode mode;
  AnimDirection direction;
  int32_t start;      /* first cel, counted from 0 */
  int32_t end;        /* a count of cels from start */
  int32_t loop_start; /* counted from 0 */
  int32_t loop_end;   /* counted from 1 */
  int32_t loop_count; /* passes in all; negative is until released */
  const void *owner;  /* leads the editor from a sample back to its animation; NULL in a game */
  const AnimSchedule *schedule; /* NULL under the standard rules */
} AnimDefinition;

/* The loop fields as cels inside the list, all counted from 0. */
typedef struct
{
  int32_t first, last;
  int32_t loop_first, loop_last;
} AnimBounds;

/* Identical passes in a row. Each walks backwards over the `back` cels above `first`, which is
 * ping-pong's way home, and then plays first..last. */
typedef struct
{
  AnimTime start; /* from the clip's start */
  AnimTime period;
  int64_t pass;    /* the number of its first pass, from 1 */
  int64_t repeats; /* ANIM_FOREVER when endless */
  int32_t back, first, last;

  /* A schedule's runs have no way home, and count frames up or down from first to last. */
  AnimTime each;
  bool hidden;
} AnimRun;

/* The runs that another set of rules has compiled, to be played in place of the loop fields.
 * Release does nothing to them, and nothing stays on screen after them. */
struct AnimSchedule
{
  const AnimRun *runs;
  int n_runs;
  AnimTime end;         /* of the last run, or ANIM_FOREVER */
  int cycle;            /* the run that follows the last one, or -1 */
  int64_t cycle_passes; /* how many passes one time round adds */
  int64_t passes;       /* ANIM_FOREVER when endless */
};

/* The first pass, the second (whose way home can differ), the middle ones, and the last. */
#define ANIM_MAX_RUNS 4

typedef struct
{
  const AnimDefinition *definition;
  AnimBounds bounds;
  AnimRun runs[ANIM_MAX_RUNS]; /* none if the definition has a schedule */
  int n_runs;
  int64_t passes;    /* ANIM_FOREVER when endless */
  AnimTime duration; /* ANIM_FOREVER when endless */
} AnimClip;

/* A cel, for one of the times that it is on screen. */
typedef struct
{
  const AnimDefinition *definition;
  int32_t cel, entry;
  int32_t frame;        /* a schedule's may be outside the sprite, and is then not drawn */
  int32_t shadow_frame; /* -1 for none */
  int64_t pass;
  AnimPhase phase;
  AnimTime start;
  AnimTime duration; /* ANIM_FOREVER when frozen */
  bool held;         /* the time is past the end, and this last cel stays up */
  bool hidden;       /* only with a schedule: nothing is drawn */
} AnimSample;

/* Turns a cel into its entry, or an entry into its cel. */
int32_t anim_definition_entry (const AnimDefinition *definition, int32_t cel);
int32_t anim_definition_frame (const AnimDefinition *definition, int32_t cel);

/* How long the cels first..last take together. */
AnimTime anim_definition_span (const AnimDefinition *definition, int32_t first, int32_t last);

AnimBounds anim_definition_bounds (const AnimDefinition *definition);

/* The clip borrows @definition. */
AnimClip anim_clip_compile (const AnimDefinition *definition);

/* @clip as it plays when it is released at @time. Nothing before @time changes. */
AnimClip anim_clip_release (const AnimClip *clip, AnimTime time);

/* What is on screen at @time. Only parameterized clips read @parameter. */
AnimSample anim_clip_seek (const AnimClip *clip, AnimTime time, double parameter);

/* Adds two lengths of time, stopping at ANIM_FOREVER. */
static inline AnimTime
anim_time_add (AnimTime a, AnimTime b)
{
  return a + b < ANIM_FOREVER ? a + b : ANIM_FOREVER;
}
