/* The playback rules, case by case. Every list is worked out from the rules' own words. */

#include <glib.h>
#include <math.h>

#include "runtime/anim-clip.h"

#define CEL 10
#define ENDLESS_LISTED 12

/* A loop over @n_cels, with Start, End, LoopStart, LoopEnd and LoopCount as a file has them. */
static AnimDefinition
loop (int n_cels, int start, int end, int loop_start, int loop_end, int loop_count)
{
  return (AnimDefinition){ .n_cels = n_cels,
                           .cel_duration = CEL,
                           .mode = ANIM_MODE_LOOP,
                           .start = start,
                           .end = end,
                           .loop_start = loop_start,
                           .loop_end = loop_end,
                           .loop_count = loop_count };
}

static AnimDefinition
as (AnimMode mode, AnimDefinition definition)
{
  definition.mode = mode;
  return definition;
}

static AnimDefinition
going (AnimDirection direction, AnimDefinition definition)
{
  definition.direction = direction;
  return definition;
}

/* @expected has a digit for each frame shown, and ends in dots if the clip never does. */
static void
assert_clip (const AnimClip *clip, const char *expected)
{
  g_autoptr (GString) shown = g_string_new (NULL);
  gboolean endless = clip->duration == ANIM_FOREVER;

  for (AnimTime time = 0; time < (endless ? (AnimTime) ENDLESS_LISTED * CEL : clip->duration);
       time += CEL)
    {
      AnimSample sample = anim_clip_seek (clip, time, 0);

      g_assert_cmpint (sample.start, ==, time);
      g_assert_cmpint (sample.duration, ==, CEL);
      g_assert_false (sample.held);
      g_assert_cmpint (anim_clip_seek (clip, time + CEL - 1, 0).start, ==, time);
      g_string_append_printf (shown, "%d", sample.frame);
    }
  if (endless)
    g_string_append (shown, "...");
  g_assert_cmpstr (shown->str, ==, expected);

  if (!endless)
    {
      AnimSample held = anim_clip_seek (clip, clip->duration, 0);

      g_assert_true (held.held);
      g_assert_cmpint (held.frame, ==, expected[shown->len - 1] - '0');
    }
}

static void
assert_plays (AnimDefinition definition, const char *expected)
{
  AnimClip clip = anim_clip_compile (&definition);

  assert_clip (&clip, expected);
}

/* Releases on the first, and then on the last, instant of a showing that is counted from 0. */
static void
assert_released (AnimDefinition definition, AnimTime showing, const char *expected)
{
  AnimClip clip = anim_clip_compile (&definition);
  AnimClip early = anim_clip_release (&clip, showing * CEL);
  AnimClip late = anim_clip_release (&clip, (showing + 1) * CEL - 1);

  assert_clip (&early, expected);
  assert_clip (&late, expected);
}

static AnimSample
sample_at (const AnimDefinition *definition, AnimTime time, double parameter)
{
  AnimClip clip = anim_clip_compile (definition);

  return anim_clip_seek (&clip, time, parameter);
}

static void
test_loop_counts (void)
{
  assert_plays (as (ANIM_MODE_ONESHOT, loop (7, 0, 7, 2, 5, 6)), "0123456");
  assert_plays (loop (7, 0, 7, 2, 5, 0), "0123456");
  assert_plays (loop (7, 0, 7, 2, 5, 1), "0123456");
  assert_plays (loop (7, 0, 7, 2, 5, 2), "0123423456");
  assert_plays (loop (7, 0, 7, 2, 5, 3), "0123423423456");
  assert_plays (loop (7, 0, 7, 2, 5, 6), "0123423423423423423456");
  assert_plays (loop (7, 0, 7, 2, 5, -1), "012342342342...");
  assert_plays (loop (9, 2, 3, 2, 5, 2), "234234");
  assert_plays (loop (1, 0, 1, 0, 1, 3), "000");
}

static void
test_odd_bounds (void)
{
  assert_plays (loop (7, 0, 7, 5, 3, 3), "012556");
  assert_plays (loop (7, 4, 3, 1, 3, 3), "412123456");
  assert_plays (loop (7, 0, 3, 1, 6, 2), "01234512");
  assert_plays (loop (7, 0, 2, 4, 6, 2), "0123454");
  assert_plays (loop (7, 3, 0, 3, 3, 1), "3");
  assert_plays (loop (7, 3, -2, 3, 3, 1), "3");
  assert_plays (loop (4, 9, 2, 9, 11, 1), "3");
  assert_plays (loop (4, -2, 4, 0, 4, 1), "01");
  assert_plays (loop (4, 1, 99, -5, 99, 2), "1230123");
}

static void
test_no_cels (void)
{
  for (AnimMode mode = ANIM_MODE_ONESHOT; mode <= ANIM_MODE_PARAMETERIZED; mode++)
    for (AnimDirection way = ANIM_DIRECTION_FORWARD; way <= ANIM_DIRECTION_PINGPONG_REVERSE; way++)
      for (AnimTime time = -25; time < 100; time += 25)
        {
          AnimDefinition definition = going (way, as (mode, loop (0, 0, 0, 0, 0, -1)));

          g_assert_cmpint (sample_at (&definition, time, 0.5).frame, ==, 0);
        }
}

static void
test_directions (void)
{
  const AnimDirection pingpong = ANIM_DIRECTION_PINGPONG;

  assert_plays (going (pingpong, loop (4, 0, 4, 0, 4, -1)), "012321012321...");
  assert_plays (going (pingpong, loop (4, 0, 4, 0, 4, 2)), "0123210123");
  assert_plays (going (pingpong, loop (7, 0, 7, 2, 5, 3)), "012343234323456");
  assert_plays (going (pingpong, loop (7, 5, 2, 1, 4, 3)), "54321232123456");
  assert_plays (going (pingpong, loop (2, 0, 2, 0, 2, 3)), "010101");
  assert_plays (going (pingpong, as (ANIM_MODE_ONESHOT, loop (4, 0, 4, 0, 4, -1))), "0123210");
  assert_plays (going (pingpong, as (ANIM_MODE_ONESHOT, loop (1, 0, 1, 0, 1, -1))), "0");
  assert_plays (going (ANIM_DIRECTION_REVERSE, loop (7, 1, 5, 2, 4, 2)), "5434321");
  assert_plays (going (ANIM_DIRECTION_PINGPONG_REVERSE, loop (4, 0, 4, 0, 4, -1)),
                "321012321012...");
}

static void
test_release (void)
{
  AnimDefinition endless = loop (7, 0, 7, 2, 5, -1), overhang = loop (7, 0, 3, 1, 6, -1);
  AnimDefinition pingpong = going (ANIM_DIRECTION_PINGPONG, loop (5, 0, 5, 0, 4, -1));

  assert_released (endless, 0, "0123456");
  assert_released (endless, 4, "0123456");
  assert_released (endless, 5, "0123423456");
  assert_released (endless, 12, "0123423423423456");
  assert_released (loop (7, 0, 7, 2, 5, 6), 6, "0123423456");
  assert_released (loop (7, 0, 7, 2, 5, 2), 8, "0123423456");
  assert_released (loop (7, 0, 7, 2, 5, 2), 50, "0123423456");
  assert_released (as (ANIM_MODE_ONESHOT, endless), 3, "0123456");

  assert_released (overhang, 1, "012");
  assert_released (overhang, 4, "01234");
  assert_released (overhang, 8, "012345123");

  assert_released (pingpong, 3, "01234");
  assert_released (pingpong, 4, "01232101234");
  assert_released (as (ANIM_MODE_ONESHOT, pingpong), 1, "012343210");
}

static void
test_phases (void)
{
  AnimDefinition definition = loop (4, 0, 4, 1, 3, 2), once = loop (4, 0, 4, 1, 3, 1);
  const AnimPhase phases[] = { ANIM_PHASE_INTRO, ANIM_PHASE_LOOP, ANIM_PHASE_LOOP,
                               ANIM_PHASE_LOOP,  ANIM_PHASE_LOOP, ANIM_PHASE_OUTRO };

  for (AnimTime i = 0; i < 6; i++)
    {
      g_assert_cmpint (sample_at (&definition, i * CEL, 0).phase, ==, phases[i]);
      g_assert_cmpint (sample_at (&definition, i * CEL, 0).pass, ==, i < 3 ? 1 : 2);
    }
  g_assert_cmpint (sample_at (&once, CEL, 0).phase, ==, ANIM_PHASE_ONCE);
}

static void
test_parameter (void)
{
  const double cases[][2] = { { 0, 2 },    { 0.24, 2 },     { 0.25, 3 },     { 0.5, 4 },
                              { 0.99, 5 }, { 1, 5 },        { 7, 5 },        { -1, 2 },
                              { NAN, 2 },  { INFINITY, 5 }, { -INFINITY, 2 } };
  AnimDefinition definition = as (ANIM_MODE_PARAMETERIZED, loop (8, 2, 4, 2, 6, -1));
  AnimClip clip = anim_clip_compile (&definition);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpint (anim_clip_seek (&clip, 0, cases[i][0]).frame, ==, (int) cases[i][1]);
      g_assert_cmpint (anim_clip_seek (&clip, 12345, cases[i][0]).frame, ==, (int) cases[i][1]);
    }
  g_assert_cmpint (clip.duration, ==, ANIM_FOREVER);
  g_assert_cmpint (anim_clip_release (&clip, 123).duration, ==, 123);
}

static void
test_frames_and_shadows (void)
{
  AnimDefinition definition = loop (4, 0, 4, 0, 4, 1);

  definition.frames = (const int32_t[]){ 2, 2, 99, -1 };
  definition.n_frames = 7;
  assert_plays (definition, "2260");
  g_assert_cmpint (sample_at (&definition, 0, 0).shadow_frame, ==, -1);

  definition.shadow = true;
  g_assert_cmpint (sample_at (&definition, 0, 0).shadow_frame, ==, 5);
  g_assert_cmpint (sample_at (&definition, 25, 0).shadow_frame, ==, -1);
}

static void
test_durations_stay_with_cels (void)
{
  AnimDefinition definition = going (ANIM_DIRECTION_PINGPONG_REVERSE, loop (3, 0, 3, 0, 3, -1));
  const AnimTime showings[][3] = {
    { 2, 0, 100 }, { 1, 100, 10 }, { 0, 110, 1 }, { 1, 111, 10 }, { 2, 121, 100 }
  };

  definition.offsets = (const AnimTime[]){ 0, 1, 11, 111 };
  for (gsize i = 0; i < G_N_ELEMENTS (showings); i++)
    {
      AnimSample sample = sample_at (&definition, showings[i][1], 0);

      g_assert_cmpint (sample.entry, ==, showings[i][0]);
      g_assert_cmpint (sample.start, ==, showings[i][1]);
      g_assert_cmpint (sample.duration, ==, showings[i][2]);
    }
}

static void
test_negative_time (void)
{
  AnimDefinition plain = loop (4, 0, 4, 0, 4, -1),
                 pingpong = going (ANIM_DIRECTION_PINGPONG, plain);
  AnimDefinition intro = loop (6, 1, 5, 3, 6, -1), counted = loop (4, 1, 3, 1, 4, 5);

  for (AnimTime back = 1; back <= 8; back++)
    {
      g_assert_cmpint (sample_at (&plain, -back * CEL, 0).frame, ==, "32103210"[back - 1] - '0');
      g_assert_cmpint (sample_at (&pingpong, -back * CEL, 0).frame, ==, "12321012"[back - 1] - '0');
      g_assert_cmpint (sample_at (&intro, -back * CEL, 0).frame, ==, 1);
      g_assert_cmpint (sample_at (&counted, -back * CEL, 0).frame, ==, 1);
    }
  g_assert_cmpint (sample_at (&plain, -1, 0).frame, ==, 3);
}

static void
test_steady_rates (void)
{
  const int rates[] = { 1, 5, 8, 10, 12, 15, 20, 24, 25, 30, 48, 50, 60, 90, 100, 120, 144, 240 };
  AnimDefinition definition = loop (7, 0, 7, 0, 7, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      definition.cel_duration = ANIM_SECOND / rates[i];
      for (gint64 step = 0; step < 4000; step++)
        {
          gint64 ms = step < 2000 ? step : step + 86400000;

          g_assert_cmpint (sample_at (&definition, ms * ANIM_MILLISECOND, 0).cel, ==,
                           ms * rates[i] / 1000 % 7);
        }
    }
}

static void
test_endless_limit (void)
{
  AnimDefinition definition = loop (2, 0, 2, 0, 2, (1 << 30) - 1);

  definition.cel_duration = 1 << 22;
  g_assert_cmpint (anim_clip_compile (&definition).duration, ==, ANIM_FOREVER - (1 << 23));
  definition.loop_count = (1 << 30) + 1;
  g_assert_cmpint (anim_clip_compile (&definition).duration, ==, ANIM_FOREVER);
  g_assert_cmpint (sample_at (&definition, ANIM_FOREVER - 1, 0).cel, ==, 1);
  g_assert_false (sample_at (&definition, ANIM_FOREVER - 1, 0).held);
}

/* The sanitizers see any overflow; the assertions see a cel that does not exist. */
static void
test_extreme_values (void)
{
  const int ints[] = { G_MININT, -1, 0, 1, 2, 5, G_MAXINT - 1, G_MAXINT };
  const AnimTime times[] = { G_MININT64, -ANIM_FOREVER, -1, 0, 1, 77, ANIM_FOREVER, G_MAXINT64 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 50000; round++)
    {
      int picks[11];
      AnimDefinition definition;
      AnimClip clips[2];

      for (gsize i = 0; i < G_N_ELEMENTS (picks); i++)
        picks[i] = g_rand_int_range (rand, 0, 8);
      definition = loop (ints[picks[0]], ints[picks[1]], ints[picks[2]], ints[picks[3]],
                         ints[picks[4]], ints[picks[5]]);
      definition = going (picks[6] % 4, as (picks[7] % 3, definition));
      definition.cel_duration = times[picks[8]];
      clips[0] = anim_clip_compile (&definition);
      clips[1] = anim_clip_release (&clips[0], times[picks[9]]);

      for (int i = 0; i < 2; i++)
        {
          AnimSample sample = anim_clip_seek (&clips[i], times[picks[10]], 0.5);

          g_assert_cmpint (sample.cel, >=, 0);
          g_assert_cmpint (sample.cel, <, MAX (definition.n_cels, 1));
          g_assert_cmpint (clips[i].duration, >=, 0);
          g_assert_cmpint (clips[i].duration, <=, ANIM_FOREVER);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clip/loop-counts", test_loop_counts);
  g_test_add_func ("/clip/odd-bounds", test_odd_bounds);
  g_test_add_func ("/clip/no-cels", test_no_cels);
  g_test_add_func ("/clip/directions", test_directions);
  g_test_add_func ("/clip/release", test_release);
  g_test_add_func ("/clip/phases", test_phases);
  g_test_add_func ("/clip/parameter", test_parameter);
  g_test_add_func ("/clip/frames-and-shadows", test_frames_and_shadows);
  g_test_add_func ("/clip/durations-stay-with-cels", test_durations_stay_with_cels);
  g_test_add_func ("/clip/negative-time", test_negative_time);
  g_test_add_func ("/clip/steady-rates", test_steady_rates);
  g_test_add_func ("/clip/endless-limit", test_endless_limit);
  g_test_add_func ("/clip/extreme-values", test_extreme_values);
  return g_test_run ();
}
