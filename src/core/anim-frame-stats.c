#include "core/anim-frame-stats.h"

#include <math.h>
#include <string.h>

typedef struct
{
  double ms;
  double stamp; /* the clock at its end */
} Sample;

struct AnimFrameStats
{
  double window_ms, clock;
  int capacity, count, oldest;
  Sample *ring;
  double *sorted; /* the same durations, shortest first, so that the lows need no sorting */
  GArray *counters;
};

AnimFrameStats *
anim_frame_stats_new (double window_ms, int history_size)
{
  AnimFrameStats *stats = g_new0 (AnimFrameStats, 1);

  stats->window_ms = window_ms;
  stats->capacity = MAX (history_size, 1);
  stats->ring = g_new (Sample, stats->capacity);
  stats->sorted = g_new (double, stats->capacity);
  stats->counters = g_array_sized_new (FALSE, FALSE, sizeof (AnimCounter), 16);
  return stats;
}

void
anim_frame_stats_free (AnimFrameStats *stats)
{
  g_array_unref (stats->counters);
  g_free (stats->sorted);
  g_free (stats->ring);
  g_free (stats);
}

/* How many of the sorted durations are shorter than @ms. */
static int
rank (const AnimFrameStats *stats, double ms)
{
  int low = 0, high = stats->count;

  while (low < high)
    {
      int middle = low + (high - low) / 2;

      if (stats->sorted[middle] < ms)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static void
drop_oldest (AnimFrameStats *stats)
{
  int place = rank (stats, stats->ring[stats->oldest].ms);

  stats->count--;
  stats->oldest = (stats->oldest + 1) % stats->capacity;
  memmove (stats->sorted + place, stats->sorted + place + 1,
           (stats->count - place) * sizeof (double));
}

void
anim_frame_stats_add (AnimFrameStats *stats, double ms)
{
  int place;

  if (!(ms > 0) || !isfinite (ms))
    return;

  stats->clock += ms;
  while (stats->count == stats->capacity ||
         (stats->count > 0 && stats->ring[stats->oldest].stamp < stats->clock - stats->window_ms))
    drop_oldest (stats);

  place = rank (stats, ms);
  memmove (stats->sorted + place + 1, stats->sorted + place,
           (stats->count - place) * sizeof (double));
  stats->sorted[place] = ms;
  stats->ring[(stats->oldest + stats->count++) % stats->capacity] = (Sample){ ms, stats->clock };
}

void
anim_frame_stats_reset (AnimFrameStats *stats)
{
  stats->clock = 0;
  stats->count = 0;
  g_array_set_size (stats->counters, 0);
}

static double
low_fps (const AnimFrameStats *stats, double share)
{
  return 1000 / stats->sorted[(int) ceil (share * stats->count) - 1];
}

AnimFrameFigures
anim_frame_stats_get_figures (const AnimFrameStats *stats)
{
  AnimFrameFigures figures = { 0 };
  double total = 0;

  if (stats->count == 0)
    return figures;

  for (int i = 0; i < stats->count; i++)
    total += stats->sorted[i];
  figures.ms = anim_frame_stats_get_sample (stats, stats->count - 1);
  figures.average_ms = total / stats->count;
  figures.min_ms = stats->sorted[0];
  figures.max_ms = stats->sorted[stats->count - 1];
  figures.fps = 1000 / figures.ms;
  figures.average_fps = 1000 / figures.average_ms;
  figures.min_fps = 1000 / figures.max_ms;
  figures.max_fps = 1000 / figures.min_ms;
  figures.low1_fps = low_fps (stats, 0.99);
  figures.low01_fps = low_fps (stats, 0.999);
  return figures;
}

int
anim_frame_stats_get_n_samples (const AnimFrameStats *stats)
{
  return stats->count;
}

double
anim_frame_stats_get_sample (const AnimFrameStats *stats, int index)
{
  g_assert (index >= 0 && index < stats->count);

  return stats->ring[(stats->oldest + index) % stats->capacity].ms;
}

void
anim_frame_stats_set_counter (AnimFrameStats *stats, const char *name, double value)
{
  AnimCounter counter = { name, value };
  guint i = 0;

  while (i < stats->counters->len &&
         !g_str_equal (g_array_index (stats->counters, AnimCounter, i).name, name))
    i++;
  if (i == stats->counters->len)
    g_array_set_size (stats->counters, i + 1);
  g_array_index (stats->counters, AnimCounter, i) = counter;
}

const AnimCounter *
anim_frame_stats_get_counters (const AnimFrameStats *stats, int *count)
{
  *count = (int) stats->counters->len;
  return (const AnimCounter *) stats->counters->data;
}
