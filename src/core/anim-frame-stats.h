/* Collects one measured duration a frame, over a rolling window. Sampling allocates nothing. */

#pragma once

#include <glib.h>

#define ANIM_FRAME_STATS_WINDOW_MS 1000
#define ANIM_FRAME_STATS_HISTORY 120

typedef struct AnimFrameStats AnimFrameStats;

/* Every figure is 0 when there are no samples. */
typedef struct
{
  double ms, average_ms, min_ms, max_ms;
  double fps, average_fps, min_fps, max_fps;
  double low1_fps, low01_fps; /* the 1% and 0.1% lows */
} AnimFrameFigures;

typedef struct
{
  const char *name;
  double value;
} AnimCounter;

/* The figures cover the last @window_ms of samples, and at most @history_size of them. The newest
 * is always kept. The clock is the sum of the samples. */
AnimFrameStats *anim_frame_stats_new (double window_ms, int history_size);
void anim_frame_stats_free (AnimFrameStats *stats);

/* Ignores a duration that is not positive and finite. */
void anim_frame_stats_add (AnimFrameStats *stats, double ms);

/* Forgets the samples and the counters. */
void anim_frame_stats_reset (AnimFrameStats *stats);

AnimFrameFigures anim_frame_stats_get_figures (const AnimFrameStats *stats);

/* The history, in which sample 0 is the oldest. */
int anim_frame_stats_get_n_samples (const AnimFrameStats *stats);
double anim_frame_stats_get_sample (const AnimFrameStats *stats, int index);

/* @name is borrowed until a reset. */
void anim_frame_stats_set_counter (AnimFrameStats *stats, const char *name, double value);

/* In the order that they were first set. */
const AnimCounter *anim_frame_stats_get_counters (const AnimFrameStats *stats, int *count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimFrameStats, anim_frame_stats_free)
