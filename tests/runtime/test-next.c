#include <glib.h>

#include "runtime/anim-player.h"

#define CEL INT64_C (10)

static const int32_t letters[] = { 'a', 'b', 'c', 'd', 'e', 'f', 'g' };
static const AnimPlace pivots[G_N_ELEMENTS (letters)];

/* Plays @count letters from @first, @passes times, and then the animation @next. */
static AnimInfo
spell (char first, int count, int passes, int next)
{
  return (AnimInfo){ .definition = { .n_cels = count,
                                     .frames = &letters[first - 'a'],
                                     .cel_duration = CEL,
                                     .mode = ANIM_MODE_LOOP,
                                     .end = count,
                                     .loop_end = count,
                                     .loop_count = passes },
                     .next = next,
                     .pivots = pivots };
}

static AnimPlayer
start (const AnimData *data)
{
  AnimPlayer player;

  g_assert_true (anim_player_init (&player, data, 0));
  return player;
}

static AnimPlayer
move (AnimPlayer player, AnimTime time)
{
  anim_player_move_to (&player, time);
  return player;
}

static AnimPlayer
release (AnimPlayer player, AnimTime time)
{
  anim_player_move_to (&player, time);
  anim_player_release (&player);
  return player;
}

/* @expected has a letter for each step from @from: a capital while the last cel is held. */
static void
assert_shows (AnimPlayer player, AnimTime from, const char *expected)
{
  g_autoptr (GString) shown = g_string_new (NULL);

  for (AnimTime time = from * CEL; expected[shown->len] != '\0'; time += CEL)
    {
      AnimSample sample = move (player, time).sample;

      g_assert_cmpint (move (player, time + CEL - 1).frame, ==, sample.frame);
      if (!sample.held && sample.definition->mode != ANIM_MODE_PARAMETERIZED)
        g_assert_cmpint (sample.start, ==, time);
      g_string_append_c (shown,
                         sample.held ? g_ascii_toupper ((char) sample.frame) : (char) sample.frame);
    }
  g_assert_cmpstr (shown->str, ==, expected);
}

static void
test_follows (void)
{
  AnimInfo infos[] = { spell ('a', 2, 2, 1), spell ('c', 3, 1, -1) };
  AnimData data = { 60, 1, .animations = infos, G_N_ELEMENTS (infos) };
  AnimPlayer player = start (&data);

  assert_shows (player, 0, "ababcdeEE");
  g_assert_false (move (player, 7 * CEL - 1).finished);
  g_assert_cmpint (move (player, 4 * CEL - 1).turn.start, ==, 0);
  g_assert_cmpint (move (player, 4 * CEL).turn.start, ==, 4 * CEL);
  g_assert_cmpint (move (player, -1).frame, ==, 'a');
  g_assert_cmpint (move (player, G_MAXINT64).frame, ==, 'e');
}

static void
test_cycles (void)
{
  AnimInfo infos[] = { spell ('a', 1, 1, 1), spell ('b', 2, 1, 2), spell ('d', 1, 2, 1) };
  AnimData data = { 60, 1, .animations = infos, G_N_ELEMENTS (infos) };

  assert_shows (start (&data), 0, "abcddbcddbc");
  assert_shows (start (&data), 1 + 4 * INT64_C (1000000000000), "bcddbc");

  infos[0] = spell ('b', 2, 1, 0);
  assert_shows (start (&data), 0, "bcbcbc");
}

static void
test_release (void)
{
  AnimInfo infos[] = { spell ('a', 3, -1, 1), spell ('d', 2, -1, 2), spell ('f', 1, 1, -1) };
  AnimData data = { 60, 1, .animations = infos, G_N_ELEMENTS (infos) };
  AnimPlayer player;

  infos[0].definition.loop_end = 2;
  player = start (&data);
  assert_shows (player, 0, "ababab");
  g_assert_cmpint (move (player, ANIM_FOREVER).animation, ==, 0);

  player = release (player, 2 * CEL);
  assert_shows (player, 0, "ababcdededed");
  assert_shows (release (player, 7 * CEL), 5, "dedefFF");
}

static void
test_release_lasts_one_turn (void)
{
  AnimInfo infos[] = { spell ('a', 2, 3, 1), spell ('c', 1, 1, 0) };
  AnimData data = { 60, 1, .animations = infos, G_N_ELEMENTS (infos) };

  assert_shows (release (start (&data), 8 * CEL), 7, "abcabababcabababc");
  assert_shows (start (&data), 7, "abababc");
}

static void
test_parameterized (void)
{
  AnimInfo infos[] = { spell ('a', 3, -1, 1), spell ('d', 2, 1, 0) };
  AnimData data = { 60, 1, .animations = infos, G_N_ELEMENTS (infos) };
  AnimPlayer player;

  infos[0].definition.mode = ANIM_MODE_PARAMETERIZED;
  player = start (&data);
  assert_shows (player, 0, "aaaaaa");
  assert_shows (release (player, 3 * CEL), 3, "deaaaaaaa");
  anim_player_set_parameter (&player, 1);
  g_assert_cmpint (move (player, ANIM_FOREVER - 1).frame, ==, 'c');
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/next/follows", test_follows);
  g_test_add_func ("/next/cycles", test_cycles);
  g_test_add_func ("/next/release", test_release);
  g_test_add_func ("/next/release-lasts-one-turn", test_release_lasts_one_turn);
  g_test_add_func ("/next/parameterized", test_parameterized);
  return g_test_run ();
}
