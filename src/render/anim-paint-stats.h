/* Draws frame statistics. It only reads the collectors. */

#pragma once

#include "core/anim-frame-meter.h"
#include "render/anim-paint.h"

#define ANIM_STATS_TARGET_MS 16.6

typedef struct
{
  double x, y;                      /* the top left */
  const PangoFontDescription *font; /* NULL for the theme's */
  AnimSize graph;
  double target_ms;
  gboolean idle; /* nothing plays, so there are no current figures */
} AnimStatsLook;

/* The latest frames as bars, with a line at the target. Its scale is twice the target, or the
 * worst frame in view. A bar that has missed its frame is in the colour of errors. */
void anim_paint_sparkline (cairo_t *cr,
                           const AnimTheme *theme,
                           const AnimFrameStats *stats,
                           const AnimStatsLook *look);

/* The sparkline, and under it, as wide, every figure, @memory (in bytes) and the counters. A
 * counter is labelled with its name, translated. Returns the height used; with no @cr it only
 * measures. */
int anim_paint_stats (cairo_t *cr,
                      const AnimTheme *theme,
                      const AnimFrameMeter *meter,
                      guint64 memory,
                      const AnimStatsLook *look);

/* One line, such as “60 fps · 16.7 ms · 1% low 57”, for the last half second. */
char *anim_stats_summarize (const AnimFrameStats *stats);
