/* What the conformance traces can't say about the C player: floats, copies and wrong numbers. */

#include <glib.h>

#include "runtime/anim-player.h"

static const AnimRegion regions[4];
static const AnimPlace pivots[4];
static const AnimCue events[] = { { 0, "a", "" }, { 1, "b", "" }, { 2, "c", "" }, { 3, "d", "" } };

/* Four looping cels of 50 ms. */
static const AnimInfo beat = {
  .name = "beat",
  .definition = { .n_cels = 4,
                  .cel_duration = 50 * ANIM_MILLISECOND,
                  .mode = ANIM_MODE_LOOP,
                  .end = 4,
                  .loop_end = 4,
                  .loop_count = -1 },
  .next = -1,
  .regions = regions,
  .pivots = pivots,
  .events = events,
  .n_events = G_N_ELEMENTS (events),
};
static const AnimData data = { 60, 1, .animations = &beat, .n_animations = 1 };

static void
note_event (AnimPlayer *player, const char *name, const char *text)
{
  g_string_append (player->user_data, name);
}

static void
assert_steps (int steps, double step, double rest)
{
  g_autoptr (GString) fired = g_string_new (NULL);
  AnimPlayer player;

  g_assert_true (anim_player_init (&player, &data, 0));
  player.on_event = note_event;
  player.user_data = fired;
  for (int i = 0; i < steps; i++)
    anim_player_advance (&player, step);
  anim_player_advance (&player, rest);

  g_assert_cmpint (player.frame, ==, 1);
  g_assert_cmpstr (fired->str, ==, "abcdabcdabcdabcdabcdab");
}

static void
test_rates (void)
{
  static const int rates[] = { 30, 60, 144 };

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      assert_steps (rates[i], 1.0 / rates[i], 0.075);
      assert_steps (rates[i], 1.0F / (float) rates[i], 0.075F);
    }
  assert_steps (0, 0, 1.075);
}

/* After ten minutes of float steps, the next cel begins on exactly the right one. */
static void
test_no_drift (void)
{
  static const int rates[] = { 25, 30, 50, 60, 100, 120, 144 };

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      AnimPlayer player;

      anim_player_init (&player, &data, 0);
      for (int step = 0; step < 600 * rates[i] - 1; step++)
        anim_player_advance (&player, 1.0F / (float) rates[i]);
      g_assert_cmpint (player.frame, ==, 3);
      anim_player_advance (&player, 1.0F / (float) rates[i]);
      g_assert_cmpint (player.frame, ==, 0);
      g_assert_cmpfloat (player.time, ==, 600);
    }
}

static void
test_copy (void)
{
  AnimPlayer player, saved;

  anim_player_init (&player, &data, 0);
  anim_player_advance (&player, 0.06);
  saved = player;
  anim_player_release (&player);
  anim_player_advance (&player, 0.2);
  anim_player_advance (&saved, 0.2);

  g_assert_true (player.finished);
  g_assert_cmpint (player.frame, ==, 3);
  g_assert_false (saved.finished);
  g_assert_cmpint (saved.frame, ==, 1);
}

static void
test_unknown (void)
{
  AnimPlayer player;

  g_assert_false (anim_player_init (&player, &data, 1));
  g_assert_true (anim_player_play (&player, anim_player_find (&data, "beat")));
  anim_player_advance (&player, 0.1);
  g_assert_false (anim_player_play (&player, anim_player_find (&data, "Beat")));
  g_assert_cmpint (player.frame, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player/rates", test_rates);
  g_test_add_func ("/player/no-drift", test_no_drift);
  g_test_add_func ("/player/copy", test_copy);
  g_test_add_func ("/player/unknown", test_unknown);
  return g_test_run ();
}
