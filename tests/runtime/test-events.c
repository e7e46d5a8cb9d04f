#include <glib.h>

#include "runtime/anim-player.h"

#define MS ANIM_MILLISECOND

static const AnimPlace pivots[8];
static const AnimCue events[] = { { 0 }, { 1 }, { 2 }, { 3 }, { 4 }, { 5 }, { 6 }, { 7 } };

typedef struct
{
  AnimPlayer player;
  AnimData data;
  GString *log; /* the frame on screen at each event */
} Player;

/* Each of its cels has one event. */
static AnimInfo
define (int n_cels, AnimTime each, AnimMode mode)
{
  return (AnimInfo){ .definition = { .n_cels = n_cels,
                                     .cel_duration = each,
                                     .mode = mode,
                                     .end = n_cels,
                                     .loop_end = n_cels,
                                     .loop_count = -1 },
                     .next = -1,
                     .pivots = pivots,
                     .events = events,
                     .n_events = n_cels };
}

static void
note_frame (AnimPlayer *player, const char *name, const char *text)
{
  g_string_append_printf (player->user_data, "%d", player->frame);
}

static void
start (Player *player, const AnimInfo *infos, int count)
{
  player->data = (AnimData){ 60, 1, .animations = infos, count };
  anim_player_init (&player->player, &player->data, 0);
  player->player.on_event = note_frame;
  player->player.user_data = player->log = g_string_new (NULL);
}

static void
play_to (Player *player, AnimTime time, double parameter)
{
  anim_player_set_parameter (&player->player, parameter);
  anim_player_advance (&player->player, (double) (time - player->player.now) / ANIM_SECOND);
}

static void
finish (Player *player, const char *expected)
{
  g_assert_cmpstr (player->log->str, ==, expected);
  g_string_free (player->log, TRUE);
}

static void
test_any_rate (void)
{
  static const int rates[] = { 30, 60, 144, 0 };
  AnimInfo info = define (4, 50 * MS, ANIM_MODE_LOOP);

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      Player player;

      start (&player, &info, 1);
      for (AnimTime time = 0; rates[i] > 0 && time < 1075 * MS; time += ANIM_SECOND / rates[i])
        play_to (&player, time, 0);
      play_to (&player, 1075 * MS, 0);
      finish (&player, "0123012301230123012301");
    }
}

static void
test_boundaries (void)
{
  AnimInfo info = define (3, 10, ANIM_MODE_ONESHOT);
  Player player;

  start (&player, &info, 1);
  play_to (&player, 9, 0);
  g_assert_cmpstr (player.log->str, ==, "0");
  play_to (&player, 10, 0);
  play_to (&player, 10, 0);
  play_to (&player, 0, 0);
  g_assert_cmpstr (player.log->str, ==, "01");
  play_to (&player, INT64_MAX, 0);
  play_to (&player, INT64_MAX, 0);
  finish (&player, "012");
}

static void
test_one_cel_fires_each_pass (void)
{
  AnimInfo info = define (1, 10, ANIM_MODE_LOOP);
  Player player;

  start (&player, &info, 1);
  play_to (&player, 35, 0);
  finish (&player, "0000");
}

static void
test_release (void)
{
  AnimInfo infos[] = { define (4, 10, ANIM_MODE_LOOP), define (1, 10, ANIM_MODE_ONESHOT) };
  Player player;

  infos[1].definition.frames = (int32_t[]){ 9 };
  infos[0].definition.loop_start = 1;
  infos[0].definition.loop_end = 3;
  infos[0].next = 1;
  start (&player, infos, 2);
  play_to (&player, 50, 0);
  anim_player_release (&player.player);
  play_to (&player, 1000, 0);
  finish (&player, "012121239");
}

static void
test_parameter (void)
{
  AnimInfo infos[] = { define (4, 10, ANIM_MODE_PARAMETERIZED), define (1, 10, ANIM_MODE_ONESHOT) };
  Player player;

  infos[1].definition.frames = (int32_t[]){ 9 };
  infos[0].next = 1;
  start (&player, infos, 2);
  play_to (&player, 100, 0);
  play_to (&player, 200, 0.1);
  play_to (&player, 200, 0.8);
  play_to (&player, 300, 0);
  anim_player_release (&player.player);
  play_to (&player, 300, 0);
  play_to (&player, 400, 0.5);
  finish (&player, "0309");
}

/* Writes out the cels of the rules one by one, until they pass @until. */
static void
unroll (const AnimInfo *infos, AnimTime until, GString *out)
{
  AnimTime time = 0;

  for (int i = 0; i >= 0 && time <= until; i = infos[i].next)
    for (int pass = 1; pass <= infos[i].definition.loop_count; pass++)
      {
        const AnimDefinition *definition = &infos[i].definition;
        int last = pass == definition->loop_count ? definition->n_cels : definition->loop_end;

        for (int cel = pass == 1 ? 0 : definition->loop_start; cel < last && time <= until; cel++)
          {
            g_string_append_printf (out, "%d", cel);
            time += definition->offsets[cel + 1] - definition->offsets[cel];
          }
      }
}

static void
test_random_steps (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (GString) expected = g_string_new (NULL);
      AnimInfo infos[3];
      AnimTime offsets[3][8] = { 0 }, time = 0;
      Player player;

      for (int i = 0; i < 3; i++)
        {
          AnimDefinition *definition = &infos[i].definition;

          infos[i] = define (g_rand_int_range (rand, 1, 8), 0, ANIM_MODE_LOOP);
          for (int cel = 0; cel < definition->n_cels; cel++)
            offsets[i][cel + 1] = offsets[i][cel] + g_rand_int_range (rand, 1, 9);
          definition->offsets = offsets[i];
          definition->loop_end = g_rand_int_range (rand, 1, definition->n_cels + 1);
          definition->loop_start = g_rand_int_range (rand, 0, definition->loop_end);
          definition->loop_count = g_rand_int_range (rand, 1, 5);
          infos[i].next = g_rand_int_range (rand, -1, 3);
        }

      start (&player, infos, 3);
      for (int step = 0; step < 20; step++)
        {
          time += g_rand_int_range (rand, 0, 1 << g_rand_int_range (rand, 1, 8));
          play_to (&player, time, 0);
        }
      unroll (infos, time, expected);
      finish (&player, expected->str);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/events/any-rate", test_any_rate);
  g_test_add_func ("/events/boundaries", test_boundaries);
  g_test_add_func ("/events/one-cel-fires-each-pass", test_one_cel_fires_each_pass);
  g_test_add_func ("/events/release", test_release);
  g_test_add_func ("/events/parameter", test_parameter);
  g_test_add_func ("/events/random-steps", test_random_steps);
  return g_test_run ();
}
