#include "document/anim-timing.h"

static void
test_rates (void)
{
  g_assert_cmpint (anim_rate_to_time ((AnimRate){ 12, 1 }, 1), ==, 58800000);
  g_assert_cmpint (anim_rate_to_time ((AnimRate){ 30000, 1001 }, 1), ==, 23543520);
  g_assert_cmpint (anim_rate_to_time ((AnimRate){ 11, 1 }, 1), ==, 64145454);
  g_assert_cmpint (anim_rate_to_time ((AnimRate){ 11, 1 }, 11), ==, ANIM_SECOND);
  g_assert_cmpint (anim_rate_to_time ((AnimRate){ 1e300, 1 }, 1), ==, 1);
  g_assert_cmpint (anim_rate_to_time ((AnimRate){ 1e-300, 1 }, 1), ==, ANIM_FOREVER);
  g_assert_cmpfloat (anim_rate_count ((AnimRate){ 60, 1 }, ANIM_SECOND / 8), ==, 7.5);
}

/* Whole numbers are the oracle for what is typed as a decimal. */
static void
test_decimals_round_down_once (void)
{
  for (gint64 hundredths = 1; hundredths < 20000; hundredths++)
    {
      double typed = (double) hundredths / 100;

      g_assert_cmpint (anim_time_from_ms (typed), ==, hundredths * ANIM_MILLISECOND / 100);
      g_assert_cmpint (anim_rate_to_time ((AnimRate){ typed, 1 }, 1), ==,
                       ANIM_SECOND * 100 / hundredths);
    }
}

static void
test_beats (void)
{
  const int rates[][2] = { { 60, 1 }, { 11, 1 }, { 60000, 1001 }, { 13, 2 } };

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    for (gint64 beat = 1; beat < 2000; beat++)
      {
        AnimRate rate = { rates[i][0], rates[i][1] };
        AnimTime start = beat * ANIM_SECOND * rates[i][1] / rates[i][0];

        g_assert_cmpint (anim_rate_beat_at (rate, start), ==, beat);
        g_assert_cmpint (anim_rate_beat_at (rate, start - 1), ==, beat - 1);
      }
}

static void
assert_duration (const char *text, const char *written, AnimTime time)
{
  g_autoptr (GString) out = g_string_new (NULL);
  AnimDuration duration;

  g_assert_true (anim_duration_parse (text, &duration, NULL));
  anim_duration_append (out, duration);
  g_assert_cmpstr (out->str, ==, written);
  g_assert_cmpint (anim_duration_to_time (duration, (AnimRate){ 50, 1 }, 7), ==, time);
}

static void
test_durations (void)
{
  const char *const bad[] = { "100", "ms", "1s", "1,5ms", "nant", "5 5t" };

  assert_duration ("100ms", "100ms", ANIM_SECOND / 10);
  assert_duration (" 2.50 T ", "2.5t", ANIM_SECOND / 20);
  assert_duration ("", "", 7);
  assert_duration ("-3MS", "-3ms", 7);
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (anim_duration_parse (bad[i], &(AnimDuration){ 0 }, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/timing/rates", test_rates);
  g_test_add_func ("/timing/decimals-round-down-once", test_decimals_round_down_once);
  g_test_add_func ("/timing/beats", test_beats);
  g_test_add_func ("/timing/durations", test_durations);
  return g_test_run ();
}
