/* Frame data, as fighting games list it: when a box is out, in ticks, and how far it reaches. */

#pragma once

#include "document/marks/anim-marks-read.h"

typedef enum
{
  ANIM_MEASURED_WHOLE,
  ANIM_MEASURED_ONE_PASS, /* the loop is endless or very long, so it was released at once */
  ANIM_MEASURED_UNTIMED,  /* it is parameterized or never ends, and has a reach but no ticks */
} AnimMeasured;

/* A tick is active if the box is on at the instant that the tick begins. */
typedef struct
{
  AnimMeasured measured;

  /* These four add up to the total, unless no tick is active; then they are 0. */
  gint64 startup;  /* before the first active tick */
  gint64 active;   /* all of them */
  gint64 gaps;     /* between runs of active ticks */
  gint64 recovery; /* after the last, up to the end; Next does not count */
  gint64 total;
  int n_runs;

  gint64 cancel; /* ticks before the first on which any cancel window is open; -1 if none is */

  /* Whether a cel that plays has the box, and if so, the furthest that it gets from that cel's
   * pivot, in pixels. A side is negative when the box stays short of the pivot. */
  gboolean shown;
  double left, right, up, down;
  double reach; /* the larger of left and right */
} AnimFrameData;

/* @box is one of the boxes of @compiled. */
AnimFrameData
anim_frame_data_measure (const AnimCompiled *compiled, const AnimPlaces *box, AnimRate tick_rate);
