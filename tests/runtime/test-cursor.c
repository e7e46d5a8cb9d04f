#include <glib.h>

#include "runtime/anim-cursor.h"

#define MS ANIM_MILLISECOND

typedef struct
{
  AnimLink links[4];
  AnimChain chain;
  AnimCursor cursor;
  GString *log;
} Player;

static AnimDefinition
define (int n_cels, AnimTime each, AnimMode mode)
{
  return (AnimDefinition){ .n_cels = n_cels,
                           .cel_duration = each,
                           .mode = mode,
                           .end = n_cels,
                           .loop_end = n_cels,
                           .loop_count = -1 };
}

static void
start (Player *player, const AnimDefinition *first)
{
  *player = (Player){ .log = g_string_new (NULL) };
  player->chain = anim_chain_build (first, player->links);
}

static void
play_to (Player *player, AnimTime time, double parameter)
{
  AnimSample sample;

  while (anim_cursor_advance (&player->cursor, &player->chain, time, parameter, &sample))
    g_string_append_printf (player->log, "%d", sample.frame);
}

static void
release (Player *player)
{
  player->chain = anim_chain_release (&player->chain, player->cursor.time, player->links);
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
  AnimDefinition definition = define (4, 50 * MS, ANIM_MODE_LOOP);

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      Player player;

      start (&player, &definition);
      for (AnimTime time = 0; rates[i] > 0 && time < 1075 * MS; time += ANIM_SECOND / rates[i])
        play_to (&player, time, 0);
      play_to (&player, 1075 * MS, 0);
      finish (&player, "0123012301230123012301");
    }
}

static void
test_boundaries (void)
{
  AnimDefinition definition = define (3, 10, ANIM_MODE_ONESHOT);
  Player player;

  start (&player, &definition);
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
  AnimDefinition definition = define (1, 10, ANIM_MODE_LOOP);
  Player player;

  start (&player, &definition);
  play_to (&player, 35, 0);
  finish (&player, "0000");
}

static void
test_release (void)
{
  AnimDefinition next = define (1, 10, ANIM_MODE_ONESHOT), first = define (4, 10, ANIM_MODE_LOOP);
  Player player;

  next.frames = (int32_t[]){ 9 };
  first.loop_start = 1;
  first.loop_end = 3;
  first.next = &next;
  start (&player, &first);
  play_to (&player, 50, 0);
  release (&player);
  play_to (&player, 1000, 0);
  finish (&player, "012121239");
}

static void
test_parameter (void)
{
  AnimDefinition next = define (1, 10, ANIM_MODE_ONESHOT);
  AnimDefinition first = define (4, 10, ANIM_MODE_PARAMETERIZED);
  Player player;

  next.frames = (int32_t[]){ 9 };
  first.next = &next;
  start (&player, &first);
  play_to (&player, 100, 0);
  play_to (&player, 200, 0.1);
  play_to (&player, 200, 0.8);
  play_to (&player, 300, 0);
  release (&player);
  play_to (&player, 300, 0);
  play_to (&player, 400, 0.5);
  finish (&player, "0309");
}

/* Writes out the showings of the rules one by one, until they pass @until. */
static void
unroll (const AnimDefinition *definition, AnimTime until, GString *out)
{
  for (AnimTime time = 0; definition != NULL && time <= until; definition = definition->next)
    for (int pass = 1; pass <= definition->loop_count; pass++)
      {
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
      AnimDefinition definitions[3];
      AnimTime offsets[3][8] = { 0 }, time = 0;
      Player player;

      for (int i = 0; i < 3; i++)
        {
          AnimDefinition *definition = &definitions[i];
          int next = g_rand_int_range (rand, 0, 4);

          *definition = define (g_rand_int_range (rand, 1, 8), 0, ANIM_MODE_LOOP);
          for (int cel = 0; cel < definition->n_cels; cel++)
            offsets[i][cel + 1] = offsets[i][cel] + g_rand_int_range (rand, 1, 9);
          definition->offsets = offsets[i];
          definition->loop_end = g_rand_int_range (rand, 1, definition->n_cels + 1);
          definition->loop_start = g_rand_int_range (rand, 0, definition->loop_end);
          definition->loop_count = g_rand_int_range (rand, 1, 5);
          definition->next = next < 3 ? &definitions[next] : NULL;
        }

      start (&player, &definitions[0]);
      for (int step = 0; step < 20; step++)
        {
          time += g_rand_int_range (rand, 0, 1 << g_rand_int_range (rand, 1, 8));
          play_to (&player, time, 0);
        }
      unroll (&definitions[0], time, expected);
      finish (&player, expected->str);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cursor/any-rate", test_any_rate);
  g_test_add_func ("/cursor/boundaries", test_boundaries);
  g_test_add_func ("/cursor/one-cel-fires-each-pass", test_one_cel_fires_each_pass);
  g_test_add_func ("/cursor/release", test_release);
  g_test_add_func ("/cursor/parameter", test_parameter);
  g_test_add_func ("/cursor/random-steps", test_random_steps);
  return g_test_run ();
}
