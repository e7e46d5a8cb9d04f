/* A seek costs the same however many passes lie before it. */

#include "runtime/anim-clip.h"
#include "support/bench.h"

#define SEEKS 2000000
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

int
main (void)
{
  AnimDefinition many = define (1000000000), few = define (10);
  double ratio =
      bench_compare ((BenchJob){ "seeks with LoopCount 1,000,000,000", seek_throughout, &many },
                     (BenchJob){ "seeks with LoopCount 10", seek_throughout, &few }, ROUNDS);

  bench_expect_at_most ("a billion passes against ten", ratio, 1.5);
  return bench_finish ();
}
