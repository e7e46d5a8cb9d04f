/* Wraps a source of ticks and times it: the real time between frames, what each tick's logic
 * costs, and what drawing costs, in a collector each. Sampling allocates nothing. */

#pragma once

#include "core/anim-frame-stats.h"

/* Milliseconds from any fixed moment. */
typedef double (*AnimClockFunc) (gpointer data);
typedef void (*AnimWorkFunc) (gpointer data);

typedef struct
{
  AnimFrameStats *render, *logic, *drawing; /* the counters are render's */

  /* Private. */
  AnimClockFunc clock;
  gpointer clock_data;
  double last_tick;
  gboolean running;
  int idle_beats;
} AnimFrameMeter;

AnimFrameMeter *anim_frame_meter_new (AnimClockFunc clock, gpointer clock_data);
void anim_frame_meter_free (AnimFrameMeter *meter);

/* Call once a frame. It runs @logic. */
void anim_frame_meter_tick (AnimFrameMeter *meter, AnimWorkFunc logic, gpointer data);

/* Runs @draw, and times it unless the ticks are suspended. */
void anim_frame_meter_draw (AnimFrameMeter *meter, AnimWorkFunc draw, gpointer data);

/* Says that the ticks have stopped on purpose, so the time until the next one is not a frame. */
void anim_frame_meter_suspend (AnimFrameMeter *meter);

/* A compositor stops the frames of a hidden window without saying so. Call this from a timer of
 * this interval: a slow frame holds the timer up as well, so beats with no tick between them mean
 * that nobody is asking for frames, and they suspend the meter. */
#define ANIM_FRAME_METER_BEAT_MS 100
void anim_frame_meter_beat (AnimFrameMeter *meter);

void anim_frame_meter_reset (AnimFrameMeter *meter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimFrameMeter, anim_frame_meter_free)
