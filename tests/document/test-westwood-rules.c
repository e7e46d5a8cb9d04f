#include "document/anim-axis.h"
#include "document/anim-describe.h"
#include "document/compile/anim-playthrough.h"
#include "support/marked.h"
#include "support/westwood-projects.h"
#include "support/westwood-stepper.h"

#define YR "yuris-revenge"

/* @expected has A's frame at each tick, or "-" where nothing shows. */
static void
assert_ticks (const char *rules, const char *sections, const char *expected)
{
  g_autoptr (AnimSnapshot) snapshot = westwood_project_new (rules, sections);
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new (snapshot, westwood_project_find (snapshot, "A"));
  g_autoptr (GString) shown = g_string_new (NULL);

  for (int tick = 0; shown->len < strlen (expected); tick++)
    {
      AnimSample sample = anim_playthrough_seek (playthrough, tick * GAME_TICK, 0).sample;

      g_string_append (shown, tick > 0 ? " " : "");
      g_string_append_printf (shown, sample.hidden ? "-" : "%d", sample.frame);
    }
  g_assert_cmpstr (shown->str, ==, expected);
}

static int
get_delay (const char *sections)
{
  g_autoptr (AnimSnapshot) snapshot = westwood_project_new (YR, sections);

  return anim_westwood_resolve (westwood_project_find (snapshot, "A"), snapshot).delay;
}

static void
test_time (void)
{
  assert_ticks (YR, "A N=3 Rate=350", "0 0 1 1 2 2 - -");
  assert_ticks (YR, "A N=2 Rate=300 LoopCount=2 RandomLoopDelay=2,2", "0 0 0 1 1 1 - - 0 1 1 1 -");
  assert_ticks (YR, "A N=3 Rate=-1", "0 1 2 -");
  assert_ticks (YR, "A N=3 Start=1 Rate=901 Next=A", "1 1 1 1 1 1");
  assert_ticks (YR, "A N=3 Rate=0 Normalized=yes", "0 0 0 0 0 0");

  g_assert_cmpint (get_delay ("Project GameSpeed=1; A Rate=200 Normalized=yes"), ==, 6);
  g_assert_cmpint (get_delay ("Project GameSpeed=4; A Rate=200 Normalized=yes"), ==, 4);
  g_assert_cmpint (get_delay ("Project GameSpeed=2; A Rate=100 Normalized=yes"), ==, 9 * 8 / 3);
  g_assert_cmpint (get_delay ("Project GameSpeed=2; A Rate=100"), ==, 9);
}

static void
test_random_rate (void)
{
  guint seen = 0;

  for (int seed = 0; seed < 60; seed++)
    {
      g_autofree char *fast_first = g_strdup_printf ("Project Seed=%d; A RandomRate=600,220", seed);
      g_autofree char *slow_first = g_strdup_printf ("Project Seed=%d; A RandomRate=220,600", seed);

      seen |= 1U << get_delay (fast_first);
      g_assert_cmpint (get_delay (fast_first), ==, get_delay (fast_first));
      g_assert_cmpint (get_delay (slow_first), ==, 900 / 600);
    }
  g_assert_cmphex (seen, ==, 1 << 1 | 1 << 2 | 1 << 3 | 1 << 4);
}

static void
test_projectiles (void)
{
  assert_ticks (YR, "A AnimHigh=3 AnimRate=2", "0 0 1 1 2 2 3 3 0 0 1 1");
  assert_ticks (YR, "A AnimLow=8 AnimHigh=12 AnimRate=1",
                "0 1 2 3 4 5 6 7 8 9 10 11 12 8 9 10 11 12 8");
  assert_ticks (YR, "A AnimLow=5 AnimHigh=2 AnimRate=1", "0 1 2 5 5 5");
  assert_ticks (YR, "A N=4 Role=projectile AnimRate=1", "0 0 0 0");
  g_assert_cmpint (get_delay ("A AnimHigh=3"), ==, 256);
}

static void
test_defaults (void)
{
  assert_ticks (YR, "A", "0 -");
  assert_ticks (YR, "A LoopStart=1 LoopEnd=3 LoopCount=-1", "0 1 2 1 2 1");
  assert_ticks (YR, "A N=3 End=0", "0 -");
  assert_ticks (YR, "A N=3 End=0 NewTheater=yes", "0 1 2 -");
  assert_ticks (YR, "A N=4 Shadow=yes", "0 1 -");
  assert_ticks ("tiberian-sun", "A N=4 Shadow=yes", "0 1 2 3 -");
  assert_ticks (YR, "A N=4 End=1 Next=b; B N=4 Start=1", "0 2 3 4 -");
}

static void
test_drawing (void)
{
  static const double fading[] = { 1, 1, 1, 0.75, 0.75, 0.5, 0.5, 0.25, 0.25, 0.25 };
  g_autoptr (AnimSnapshot) snapshot = westwood_project_new (
      YR, "A N=20 Shadow=yes Translucent=yes Translucency=50 YDrawOffset=-7 Next=B;"
          "B N=2 Shadow=yes Flat=yes Translucency=75 Next=C; C N=1 Translucency=60");
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new (snapshot, westwood_project_find (snapshot, "A"));

  for (int tick = 0; tick < 10; tick++)
    {
      g_assert_cmpfloat (marked_get_pose (playthrough, tick * GAME_TICK, 0).opacity, ==,
                         fading[tick]);
      g_assert_cmpfloat (marked_get_pose (playthrough, tick * GAME_TICK, 0).y, ==, -7);
      g_assert_cmpint (anim_playthrough_seek (playthrough, tick * GAME_TICK, 0).sample.shadow_frame,
                       ==, tick + 10);
    }
  g_assert_cmpfloat (marked_get_pose (playthrough, 10 * GAME_TICK, 0).opacity, ==, 0.25);
  g_assert_cmpint (anim_playthrough_seek (playthrough, 10 * GAME_TICK, 0).sample.shadow_frame, ==,
                   -1);
  g_assert_cmpfloat (marked_get_pose (playthrough, 11 * GAME_TICK, 0).opacity, ==, 1);
}

static void
assert_spelled (const char *sections, const char *expected)
{
  g_autoptr (AnimSnapshot) snapshot = westwood_project_new (YR, sections);
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new (snapshot, westwood_project_find (snapshot, "A"));
  g_autoptr (GArray) phrases = anim_describe_sequence (anim_playthrough_get_clip (playthrough), 0);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < phrases->len; i++)
    g_string_append_printf (text, "%s|", g_array_index (phrases, AnimPhrase, i).text);
  g_string_replace (text, "\u00a0", " ", 0);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_spelling (void)
{
  assert_spelled ("A N=3 LoopCount=-1", "(0 1 2) ∞|");
  assert_spelled ("A N=6 LoopStart=2 LoopEnd=4 LoopCount=5", "0 1|(2 3) ×5|4 5|");
  assert_spelled ("A N=6 End=3 LoopStart=2 LoopEnd=4 LoopCount=5", "0 1 2 3|(2 3) ×3|2|");
  assert_spelled ("A N=6 End=2 PingPong=yes", "(0 1 2 1) ∞|");
  assert_spelled ("A N=40", "0 1 2 … 39|");
  assert_spelled ("A N=4 Reverse=yes", "3 2 1|");
}

static void
test_far_and_long (void)
{
  g_autoptr (AnimSnapshot) snapshot =
      westwood_project_new (YR, "A N=4 Reverse=yes Next=B; B N=4; C N=4 End=1000000000");
  g_autoptr (AnimPlaythrough) falling =
      anim_playthrough_new (snapshot, westwood_project_find (snapshot, "A"));
  g_autoptr (AnimPlaythrough) rising =
      anim_playthrough_new (snapshot, westwood_project_find (snapshot, "C"));

  g_assert_cmpint (anim_playthrough_seek (falling, (3 + 100000000) * GAME_TICK, 0).sample.frame, ==,
                   -100000000);
  g_assert_cmpint (anim_playthrough_seek (rising, 100000000 * GAME_TICK, 0).sample.frame, ==,
                   100000000);
  g_assert_cmpint (falling->end, ==, ANIM_FOREVER);
  g_assert_false (anim_playthrough_release (rising, 0));
}

static void
compare_with_stepper (const AnimSnapshot *snapshot)
{
  const AnimAnimation *animations[3];
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new (snapshot, westwood_project_find (snapshot, "A"));
  g_autoptr (AnimAxis) axis = anim_axis_new (playthrough, 0);
  AnimWestwoodType types[3];
  WestwoodStepper stepper;
  int next[3];

  for (int i = 0; i < 3; i++)
    {
      animations[i] = westwood_project_find (snapshot, (char[]){ (char) ('A' + i), '\0' });
      types[i] = anim_westwood_resolve (animations[i], snapshot);
      next[i] = animations[i]->next.name != NULL ? animations[i]->next.name[0] - 'A' : -1;
    }

  stepper = westwood_stepper_new (types, next);
  for (int tick = 0; tick < 700; tick++, westwood_stepper_tick (&stepper))
    {
      AnimTime time = tick * GAME_TICK + (tick % 2) * (GAME_TICK - 1);
      AnimSample sample = anim_playthrough_seek (playthrough, time, 0).sample;

      g_assert_cmpint (sample.hidden, ==, stepper.gone || stepper.hidden > 0);
      g_assert_cmpint (sample.held, ==, stepper.gone);
      g_assert_cmpint (anim_axis_get_place (axis, time), <=, axis->length);
      if (sample.hidden)
        continue;

      g_assert_true (anim_compiled_of (sample.definition)->animation == animations[stepper.type]);
      g_assert_cmpint (sample.frame, ==, westwood_stepper_get_frame (&stepper));
      if (stepper.wait > 0)
        g_assert_cmpint (sample.start + sample.duration, ==, (tick + stepper.wait) * GAME_TICK);
      else
        g_assert_cmpint (sample.duration, ==, ANIM_FOREVER);
    }
  g_assert_cmpint (axis->length, <, 3600 * ANIM_SECOND);
}

static void
test_against_stepper (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1999);

  for (int round = 0; round < 3000; round++)
    {
      g_autoptr (AnimSnapshot) snapshot = westwood_project_new_random (rand);

      compare_with_stepper (snapshot);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/westwood-rules/time", test_time);
  g_test_add_func ("/westwood-rules/random-rate", test_random_rate);
  g_test_add_func ("/westwood-rules/projectiles", test_projectiles);
  g_test_add_func ("/westwood-rules/defaults", test_defaults);
  g_test_add_func ("/westwood-rules/drawing", test_drawing);
  g_test_add_func ("/westwood-rules/spelling", test_spelling);
  g_test_add_func ("/westwood-rules/far-and-long", test_far_and_long);
  g_test_add_func ("/westwood-rules/against-stepper", test_against_stepper);
  return g_test_run ();
}
