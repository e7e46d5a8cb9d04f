#include "core/anim-frame-meter.h"

/* The 0.1% low is no more than the worst frame until there are 1,000 samples. */
#define WINDOW_MS 60000
#define HISTORY 2000

#define BEATS_WHEN_HIDDEN 3

AnimFrameMeter *
anim_frame_meter_new (AnimClockFunc clock, gpointer clock_data)
{
  AnimFrameMeter *meter = g_new0 (AnimFrameMeter, 1);

  meter->render = anim_frame_stats_new (WINDOW_MS, HISTORY);

  /* Costs add up far more slowly than real time, so their histories are what bounds them. */
  meter->logic = anim_frame_stats_new (ANIM_FRAME_STATS_WINDOW_MS, ANIM_FRAME_STATS_HISTORY);
  meter->drawing = anim_frame_stats_new (ANIM_FRAME_STATS_WINDOW_MS, ANIM_FRAME_STATS_HISTORY);
  meter->clock = clock;
  meter->clock_data = clock_data;
  return meter;
}

void
anim_frame_meter_free (AnimFrameMeter *meter)
{
  anim_frame_stats_free (meter->render);
  anim_frame_stats_free (meter->logic);
  anim_frame_stats_free (meter->drawing);
  g_free (meter);
}

void
anim_frame_meter_tick (AnimFrameMeter *meter, AnimWorkFunc logic, gpointer data)
{
  double start = meter->clock (meter->clock_data);

  if (meter->running)
    anim_frame_stats_add (meter->render, start - meter->last_tick);
  meter->last_tick = start;
  meter->running = TRUE;
  meter->idle_beats = 0;

  logic (data);
  anim_frame_stats_add (meter->logic, meter->clock (meter->clock_data) - start);
}

void
anim_frame_meter_draw (AnimFrameMeter *meter, AnimWorkFunc draw, gpointer data)
{
  double start = meter->clock (meter->clock_data);

  draw (data);
  if (meter->running)
    anim_frame_stats_add (meter->drawing, meter->clock (meter->clock_data) - start);
}

void
anim_frame_meter_suspend (AnimFrameMeter *meter)
{
  meter->running = FALSE;
}

void
anim_frame_meter_beat (AnimFrameMeter *meter)
{
  if (meter->running && ++meter->idle_beats >= BEATS_WHEN_HIDDEN)
    anim_frame_meter_suspend (meter);
}

void
anim_frame_meter_reset (AnimFrameMeter *meter)
{
  anim_frame_stats_reset (meter->render);
  anim_frame_stats_reset (meter->logic);
  anim_frame_stats_reset (meter->drawing);
  anim_frame_meter_suspend (meter);
}
