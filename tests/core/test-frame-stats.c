#include <string.h>

#include "core/anim-frame-meter.h"
#include "io/anim-process.h"
#include "support/vectors.h"

static double
number_or (const char *text, double fallback)
{
  return g_str_equal (text, "-") ? fallback : g_ascii_strtod (text, NULL);
}

static void
feed (AnimFrameStats *stats, const char *samples)
{
  g_auto (GStrv) words = g_strsplit (samples, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      const char *star = strchr (*word, '*');

      if (g_str_equal (*word, "reset"))
        anim_frame_stats_reset (stats);
      else if (!g_str_equal (*word, "-"))
        for (int i = star != NULL ? (int) number_or (star + 1, 0) : 1; i > 0; i--)
          anim_frame_stats_add (stats, g_ascii_strtod (*word, NULL));
    }
}

static void
assert_figures (AnimFrameFigures f, char **expected)
{
  const double found[] = { f.ms,          f.average_ms, f.min_ms,  f.max_ms,   f.fps,
                           f.average_fps, f.min_fps,    f.max_fps, f.low1_fps, f.low01_fps };

  for (gsize i = 0; i < G_N_ELEMENTS (found); i++)
    g_assert_cmpfloat_with_epsilon (found[i], g_ascii_strtod (expected[i], NULL), 1e-9);
}

static void
test_vectors (void)
{
  g_autoptr (GPtrArray) rows = read_vectors ("frame-stats.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autoptr (AnimFrameStats) stats =
          anim_frame_stats_new (number_or (row[1], ANIM_FRAME_STATS_WINDOW_MS),
                                (int) number_or (row[2], ANIM_FRAME_STATS_HISTORY));

      g_test_message ("%s", row[0]);
      feed (stats, row[3]);
      g_assert_cmpint (anim_frame_stats_get_n_samples (stats), ==, number_or (row[4], 0));
      if (!g_str_equal (row[5], "-"))
        g_assert_cmpfloat (anim_frame_stats_get_sample (stats, 0), ==, number_or (row[5], 0));
      assert_figures (anim_frame_stats_get_figures (stats), row + 6);
    }
}

static void
test_counters (void)
{
  g_autoptr (AnimFrameStats) stats = anim_frame_stats_new (1000, 8);
  const AnimCounter *counters;
  int count;

  anim_frame_stats_set_counter (stats, "draws", 1);
  anim_frame_stats_set_counter (stats, "bytes", 2);
  anim_frame_stats_set_counter (stats, "draws", 3);
  counters = anim_frame_stats_get_counters (stats, &count);
  g_assert_cmpint (count, ==, 2);
  g_assert_cmpstr (counters[0].name, ==, "draws");
  g_assert_cmpfloat (counters[0].value, ==, 3);

  anim_frame_stats_reset (stats);
  anim_frame_stats_get_counters (stats, &count);
  g_assert_cmpint (count, ==, 0);
}

typedef struct
{
  double now, cost;
} Clock;

static double
read_clock (gpointer clock)
{
  return ((Clock *) clock)->now;
}

static void
spend (gpointer data)
{
  Clock *clock = data;

  clock->now += clock->cost;
}

/* Each frame ends with the one heartbeat that a busy main loop lets through. */
static void
play (AnimFrameMeter *meter, Clock *clock, int frames, double logic, double drawing)
{
  for (int i = 0; i < frames; i++)
    {
      double next = clock->now + 16;

      clock->cost = logic;
      anim_frame_meter_tick (meter, spend, clock);
      clock->cost = drawing;
      anim_frame_meter_draw (meter, spend, clock);
      clock->now = MAX (clock->now, next);
      anim_frame_meter_beat (meter);
    }
}

static void
test_slow_logic_or_drawing (void)
{
  Clock clock = { 0 };
  g_autoptr (AnimFrameMeter) meter = anim_frame_meter_new (read_clock, &clock);

  play (meter, &clock, 20, 38, 2);
  g_assert_cmpfloat (anim_frame_stats_get_figures (meter->render).average_fps, ==, 25);
  g_assert_cmpfloat (anim_frame_stats_get_figures (meter->logic).average_ms, ==, 38);
  g_assert_cmpfloat (anim_frame_stats_get_figures (meter->drawing).average_ms, ==, 2);

  anim_frame_meter_reset (meter);
  play (meter, &clock, 20, 2, 38);
  g_assert_cmpfloat (anim_frame_stats_get_figures (meter->render).average_fps, ==, 25);
  g_assert_cmpfloat (anim_frame_stats_get_figures (meter->logic).average_ms, ==, 2);
  g_assert_cmpfloat (anim_frame_stats_get_figures (meter->drawing).average_ms, ==, 38);
}

static void
test_gaps (void)
{
  Clock clock = { 0 };
  g_autoptr (AnimFrameMeter) meter = anim_frame_meter_new (read_clock, &clock);

  play (meter, &clock, 10, 1, 1);
  anim_frame_meter_suspend (meter);
  clock.now += 5000;
  play (meter, &clock, 10, 1, 1);

  for (int i = 0; i < 50; i++)
    {
      clock.now += ANIM_FRAME_METER_BEAT_MS;
      anim_frame_meter_beat (meter);
    }
  play (meter, &clock, 10, 1, 1);
  g_assert_cmpint (anim_frame_stats_get_n_samples (meter->render), ==, 27);
  g_assert_cmpfloat (anim_frame_stats_get_figures (meter->render).low01_fps, ==, 62.5);

  /* A real stall, however long, is what the lows are for. */
  play (meter, &clock, 1, 1, 1999);
  play (meter, &clock, 1, 1, 1);
  g_assert_cmpfloat (anim_frame_stats_get_figures (meter->render).low01_fps, ==, 0.5);
}

static void
test_memory (void)
{
  const gsize size = 64 << 20;
  guint64 before = anim_measure_memory ();
  g_autofree char *block = g_malloc (size);

  for (gsize i = 0; i < size; i += 1024)
    ((volatile char *) block)[i] = 1;
  g_assert_cmpuint (anim_measure_memory () - before, >=, size * 0.9);
  g_assert_cmpuint (anim_measure_memory () - before, <=, size * 1.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/frame-stats/vectors", test_vectors);
  g_test_add_func ("/frame-stats/counters", test_counters);
  g_test_add_func ("/frame-stats/slow-logic-or-drawing", test_slow_logic_or_drawing);
  g_test_add_func ("/frame-stats/gaps", test_gaps);
  g_test_add_func ("/frame-stats/memory", test_memory);
  return g_test_run ();
}
