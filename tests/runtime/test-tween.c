#include <glib.h>
#include <math.h>

#include "runtime/anim-tween.h"

#define UNMOVED (-99)
#define HORIZON 150

static AnimTween
move_x (double from, double to, int ticks)
{
  return (AnimTween){ .ticks = ticks, .from = { from }, .to = { to } };
}

/* Forwards and then backwards, since no sample may depend on the one before. */
static void
assert_plays (AnimTween *tree, const double *expected, int count)
{
  anim_tween_measure (tree);
  for (int i = 0; i < 2 * count; i++)
    {
      int tick = i < count ? i : 2 * count - 1 - i;
      double values[ANIM_N_CHANNELS] = { UNMOVED };

      anim_tween_sample (tree, tick, values);
      g_assert_cmpfloat_with_epsilon (values[ANIM_CHANNEL_X], expected[tick], 1e-12);
    }
}

#define ASSERT_PLAYS(tree, ...) \
  assert_plays (tree, (double[]){ __VA_ARGS__ }, G_N_ELEMENTS (((double[]){ __VA_ARGS__ })))

static void
test_one (void)
{
  AnimTween tween = move_x (0, 6, 3);

  ASSERT_PLAYS (&tween, 0, 2, 4, 6, 6);
  tween.repeat = 1;
  ASSERT_PLAYS (&tween, 0, 2, 4, 0, 2, 4, 6, 6);
  tween.yoyo = true;
  ASSERT_PLAYS (&tween, 0, 2, 4, 6, 4, 2, 0, 2, 4, 6, 4, 2, 0, 0);
  tween.delay = 2;
  tween.repeat = -1;
  ASSERT_PLAYS (&tween, UNMOVED, UNMOVED, 0, 2, 4, 6, 4, 2, 0, 2);
  g_assert_true (isinf (tween.length));

  tween = move_x (0, 6, 0);
  ASSERT_PLAYS (&tween, 0, 6, 6);
  tween = move_x (0, 16, 4);
  tween.easing.kind = ANIM_EASING_QUAD;
  ASSERT_PLAYS (&tween, 0, 1, 4, 9, 16);
}

static void
test_vector_between_ticks (void)
{
  AnimTween tween = { .ticks = 2, .vector = true, .from = { 0.1, 10 }, .to = { 0.3, 30 } };
  double values[ANIM_N_CHANNELS] = { UNMOVED, UNMOVED, UNMOVED };

  anim_tween_measure (&tween);
  anim_tween_sample (&tween, NAN, values);
  anim_tween_sample (&tween, -1, values);
  g_assert_cmpfloat (values[ANIM_CHANNEL_Y], ==, UNMOVED);
  anim_tween_sample (&tween, 0.5, values);
  g_assert_cmpfloat (values[ANIM_CHANNEL_Y], ==, 15);
  anim_tween_sample (&tween, INFINITY, values);
  g_assert_cmpfloat (values[ANIM_CHANNEL_X], ==, 0.3);
  g_assert_cmpfloat (values[ANIM_CHANNEL_SCALE_X], ==, UNMOVED);
}

static void
test_groups (void)
{
  AnimTween tree[] = {
    { ANIM_TWEEN_SEQUENCE, 5, .repeat = 1 },
    { ANIM_TWEEN_DELAY, .ticks = 1 },
    { ANIM_TWEEN_PARALLEL, 2 },
    move_x (0, 2, 2),
    { ANIM_TWEEN_DELAY, .ticks = 3 },
    move_x (10, 20, 2),
  };

  ASSERT_PLAYS (tree, UNMOVED, 0, 1, 2, 10, 15, 20, 0, 1, 2, 10, 15, 20, 20);
  g_assert_cmpfloat (tree[0].length, ==, 12);
  g_assert_cmpfloat (tree[5].start, ==, 4);
}

/* The oracle: every play written out, tick by tick, on a score with a row for each tween. */
typedef struct
{
  const AnimTween *tree;
  double running[64][HORIZON], ending[64][HORIZON]; /* NAN where it writes nothing */
} Score;

static int
write_plays (Score *score, const AnimTween *tween, int now)
{
  int row = (int) (tween - score->tree);

  now += tween->delay;
  for (int play = 0;
       now < HORIZON && play < HORIZON && (tween->repeat < 0 || play <= tween->repeat); play++)
    {
      int start = now, length = tween->ticks * (tween->yoyo ? 2 : 1);

      for (const AnimTween *m = tween + 1; m < anim_tween_skip (tween); m = anim_tween_skip (m))
        {
          int end = write_plays (score, m, tween->kind == ANIM_TWEEN_SEQUENCE ? now : start);

          now = MAX (now, end);
        }
      for (int i = 0; tween->kind == ANIM_TWEEN_VALUE && i <= length && now + i < HORIZON; i++)
        (i < length ? score->running : score->ending)[row][now + i] =
            tween->from[0] +
            (tween->to[0] - tween->from[0]) * MIN (i, 2 * tween->ticks - i) / tween->ticks;
      now += length;
    }
  return now;
}

static int
grow (AnimTween *tree, int depth)
{
  static const int repeats[] = { 0, 0, 0, 0, 0, 0, 1, 1, 2, -1 };
  int count = 1;

  *tree = (AnimTween){
    .kind =
        depth == 0 ? g_test_rand_int_range (2, 4) : g_test_rand_int_range (0, depth < 3 ? 4 : 1),
    .delay = g_test_rand_bit () ? g_test_rand_int_range (0, 6) : 0,
    .repeat = repeats[g_test_rand_int_range (0, G_N_ELEMENTS (repeats))],
  };
  if (tree->kind <= ANIM_TWEEN_DELAY)
    tree->ticks = g_test_rand_int_range (1, 8);
  if (tree->kind == ANIM_TWEEN_VALUE)
    {
      tree->yoyo = g_test_rand_bit ();
      tree->from[0] = g_test_rand_double ();
      tree->to[0] = g_test_rand_double ();
    }
  for (int i = tree->kind > ANIM_TWEEN_DELAY ? g_test_rand_int_range (0, 4) : 0; i > 0; i--)
    count += grow (tree + count, depth + 1);
  tree->n_inside = count - 1;
  return count;
}

static void
test_random_trees (void)
{
  g_autofree Score *score = g_new (Score, 1);

  for (int round = 0; round < 2000; round++)
    {
      AnimTween tree[64];
      int count = grow (tree, 0);
      double expected[HORIZON], value = UNMOVED;

      for (int i = 0; i < count * HORIZON; i++)
        score->running[i / HORIZON][i % HORIZON] = score->ending[i / HORIZON][i % HORIZON] = NAN;
      score->tree = tree;
      write_plays (score, tree, 0);

      for (int tick = 0; tick < HORIZON; tick++)
        {
          for (int i = 0; i < 2 * count; i++)
            {
              double written = (i < count ? score->ending : score->running)[i % count][tick];

              value = isnan (written) ? value : written;
            }
          expected[tick] = value;
        }
      assert_plays (tree, expected, HORIZON);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tween/one", test_one);
  g_test_add_func ("/tween/vector-between-ticks", test_vector_between_ticks);
  g_test_add_func ("/tween/groups", test_groups);
  g_test_add_func ("/tween/random-trees", test_random_trees);
  return g_test_run ();
}
