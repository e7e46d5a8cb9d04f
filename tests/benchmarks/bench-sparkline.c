/* What the transport's statistics add to each frame: sampling into full collectors, the counters,
 * the sparkline, and the summary's text, though the window renews that less often. */

#include <time.h>

#include "render/anim-paint-stats.h"
#include "support/bench.h"

#define FRAMES 2000
#define ROUNDS 5

static double
read_clock (gpointer now)
{
  return *(double *) now += g_random_double_range (0.1, 9);
}

static void
do_nothing (gpointer data)
{
}

static double
processor_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

int
main (void)
{
  double now = 0, best = G_MAXDOUBLE;
  g_autoptr (AnimFrameMeter) meter = anim_frame_meter_new (read_clock, &now);
  PangoContext *text = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  AnimTheme theme = anim_theme_make (text, TRUE, FALSE);
  AnimStatsLook look = { 200, 0, NULL, { 100, 24 }, ANIM_STATS_TARGET_MS };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 300, 24);
  cairo_t *cr = cairo_create (surface);

  for (int round = 0; round < ROUNDS; round++)
    {
      double start = processor_ms (), taken;

      for (int frame = 0; frame < FRAMES; frame++)
        {
          g_autofree char *summary = anim_stats_summarize (meter->render);

          anim_frame_meter_tick (meter, do_nothing, NULL);
          anim_frame_meter_draw (meter, do_nothing, NULL);
          anim_frame_stats_set_counter (meter->render, "Draws", frame);
          anim_paint_sparkline (cr, &theme, meter->render, &look);
          anim_paint_text (cr, &theme, summary, 0, 12, 0, ANIM_TEXT_START);
        }
      taken = (processor_ms () - start) / FRAMES;

      /* The first round only fills the collectors. */
      if (round > 0)
        best = MIN (best, taken);
    }

  g_print ("  %-58s %10.3f ms\n", "sampling, the sparkline and the summary", best);
  bench_expect_at_most ("per cent of a 60 Hz frame", best / (1000.0 / 60) * 100, 2);
  g_object_unref (text);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return bench_finish ();
}
