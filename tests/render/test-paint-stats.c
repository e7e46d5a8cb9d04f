#include "render/anim-paint-stats.h"

#define WIDTH 20
#define HEIGHT 40

/* A column of the sparkline, top down: '-' for the target line, 'b' for a bar, 'm' for one that
 * missed, and '.' for the background, each with how many pixels it takes. */
static void
assert_column (const AnimFrameStats *stats, int x, const char *expected)
{
  AnimTheme theme = { .foreground = { 0, 1, 0 }, .accent = { 0, 0, 1 }, .error = { 1, 0, 0 } };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 30, 50);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GString) found = g_string_new (NULL);
  char column[HEIGHT + 1] = "";

  anim_paint_sparkline (cr, &theme, stats, &(AnimStatsLook){ 10, 5, NULL, { WIDTH, HEIGHT }, 10 });
  cairo_surface_flush (surface);
  for (int y = 0; y < HEIGHT; y++)
    {
      guint32 pixel = pixels[(y + 5) * 30 + x + 10];

      column[y] = pixel & 0x8000 ? '-' : pixel & 0x80 ? 'b' : pixel & 0x800000 ? 'm' : '.';
    }
  for (int y = 0, start = 0; y < HEIGHT; y++)
    if (column[y + 1] != column[y])
      {
        g_string_append_printf (found, "%c%d", column[y], y + 1 - start);
        start = y + 1;
      }
  g_assert_cmpstr (found->str, ==, expected);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_sparkline (void)
{
  g_autoptr (AnimFrameStats) stats = anim_frame_stats_new (1000, 120);

  anim_frame_stats_add (stats, 5);
  assert_column (stats, 0, ".20-1.19");
  assert_column (stats, WIDTH - 1, ".20-1.9b10");

  anim_frame_stats_add (stats, 40);
  assert_column (stats, WIDTH - 3, ".30-1.4b5");
  assert_column (stats, WIDTH - 1, "m30-1m9");
}

static void
test_summary (void)
{
  g_autoptr (AnimFrameStats) stats = anim_frame_stats_new (10000, 120);
  g_autofree char *summary = NULL;

  anim_frame_stats_add (stats, 100);
  for (int i = 0; i < 50; i++)
    anim_frame_stats_add (stats, 20);
  summary = anim_stats_summarize (stats);
  g_assert_cmpstr (summary, ==, "50 fps · 20.0 ms · 1% low 10");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paint-stats/sparkline", test_sparkline);
  g_test_add_func ("/paint-stats/summary", test_summary);
  return g_test_run ();
}
