/* A seek costs the same however many passes lie before it, and is bounded in a random cycle. */

#include "runtime/anim-player.h"
#include "support/bench.h"

#define SEEKS 2000000
#define RANDOM_SEEKS 5000
#define ROUNDS 5

static volatile int32_t shown;

/* The cels are short, so that a billion passes stay below what counts as endless. */
static AnimDefinition
define (int loop_count)
{
  return (AnimDefinition){ .n_cels = 7,
                           .cel_duration = ANIM_MILLISECOND,
                           .mode = ANIM_MODE_LOOP,
                           .end = 7,
                           .loop_start = 2,
                           .loop_end = 5,
                           .loop_count = loop_count };
}

static void
seek_throughout (gpointer definition)
{
  AnimClip clip = anim_clip_compile (definition);
  AnimTime step = clip.duration / SEEKS;

  g_assert (clip.duration < ANIM_FOREVER);
  for (int i = 0; i < SEEKS; i++)
    shown = anim_clip_seek (&clip, i * step, 0).frame;
}

/* An idle and a yawn of three quarters of a second each. */
static void
seek_in_random_cycle (gpointer seconds)
{
  static const AnimChoice choices[] = { { 0, 8 }, { 1, 1 } };
  static const AnimPlace pivots[9];
  AnimDefinition definition = { .n_cels = 9, .cel_duration = ANIM_SECOND / 12, .end = 9 };
  AnimInfo infos[] = { { "idle", definition, -1, .pivots = pivots, .choices = choices,
                         .n_choices = 2 },
                       { "yawn", definition, 0, .pivots = pivots } };
  AnimData data = { 60, 1, .animations = infos, .n_animations = 2 };
  AnimPlayer player;

  anim_player_init (&player, &data, 0);
  for (player.seed = 0; player.seed < RANDOM_SEEKS; player.seed++)
    {
      anim_player_seek (&player, GPOINTER_TO_INT (seconds));
      shown = player.frame;
    }
}

int
main (void)
{
  AnimDefinition many = define (1000000000), few = define (10);
  double ratio =
      bench_compare ((BenchJob){ "seeks with LoopCount 1,000,000,000", seek_throughout, &many },
                     (BenchJob){ "seeks with LoopCount 10", seek_throughout, &few }, ROUNDS);

  bench_expect_at_most ("a billion passes against ten", ratio, 1.5);
  ratio = bench_compare (
      (BenchJob){ "seeks an hour into a random cycle", seek_in_random_cycle,
                  GINT_TO_POINTER (3600) },
      (BenchJob){ "seeks a minute into it", seek_in_random_cycle, GINT_TO_POINTER (60) }, ROUNDS);
  bench_expect_at_most ("an hour against a minute", ratio, 10);
  return bench_finish ();
}
