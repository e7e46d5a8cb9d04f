#include "document/anim-axis.h"
#include "support/marked.h"
#include "support/stepper.h"

#define S ANIM_SECOND
#define ROLL "[a]\nFps=1\nFrames=0;1;2;3\nLoopStart=1\nLoopEnd=3\n"

static const AnimStretch *
find (const AnimAxis *axis, AnimStretchKind kind)
{
  for (guint i = 0; i < axis->stretches->len; i++)
    if (g_array_index (axis->stretches, AnimStretch, i).kind == kind)
      return &g_array_index (axis->stretches, AnimStretch, i);
  return NULL;
}

static void
test_short_loop (void)
{
  g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (ROLL "LoopCount=3");
  g_autoptr (AnimAxis) axis = anim_axis_new (playthrough, 0);
  g_autoptr (AnimAxis) longer = anim_axis_new (playthrough, 20 * S);

  g_assert_cmpint (axis->length, ==, 8 * S);
  g_assert_cmpint (axis->ending, ==, ANIM_AXIS_STOPS);
  g_assert_cmpint (anim_axis_get_place (axis, 5 * S + 1), ==, 5 * S + 1);
  g_assert_cmpint (anim_axis_get_place (axis, -S), ==, 0);
  g_assert_cmpint (anim_axis_get_place (axis, 99 * S), ==, 8 * S);
  g_assert_cmpint (anim_axis_get_time (axis, 99 * S), ==, 8 * S - 1);
  g_assert_cmpint (longer->length, ==, 20 * S);
  g_assert_cmpint (find (longer, ANIM_STRETCH_HELD)->time, ==, 8 * S);
}

static void
test_folding (void)
{
  g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (ROLL "LoopCount=1000000");
  g_autoptr (AnimAxis) axis = anim_axis_new (playthrough, 0);
  g_autoptr (AnimAxis) longer = anim_axis_new (playthrough, 101 * S);
  const AnimStretch *fold = find (axis, ANIM_STRETCH_FOLDED);

  g_assert_cmpint (axis->length, <, 20 * S);
  g_assert_cmpint (fold->passes * 2 * S, ==, fold->duration);
  g_assert_cmpint (anim_axis_get_place (axis, 2000001 * S), ==, axis->length - S);
  g_assert_cmpint (anim_axis_get_time (axis, axis->length - S), ==, 2000001 * S);
  g_assert_cmpint (find (longer, ANIM_STRETCH_FOLDED)->time, >=, 101 * S);
}

static void
test_wrapping (void)
{
  g_autoptr (AnimPlaythrough) endless = marked_playthrough_new (ROLL "LoopCount=-1");
  g_autoptr (AnimPlaythrough) cycle =
      marked_playthrough_new (ROLL "LoopCount=1\nNext=b\n[b]\nFps=1\nLoopCount=1\nNext=b");
  g_autoptr (AnimAxis) wrapped = anim_axis_new (endless, 0);
  g_autoptr (AnimAxis) cyclic = anim_axis_new (cycle, 0);

  g_assert_cmpint (find (wrapped, ANIM_STRETCH_ENDLESS)->length, ==, 2 * S);
  g_assert_cmpint (anim_axis_get_place (wrapped, 1002 * S), ==, wrapped->length - S);
  g_assert_cmpint (cyclic->ending, ==, ANIM_AXIS_CYCLES);
  g_assert_cmpint (cyclic->cycle_time, ==, 4 * S);
  g_assert_cmpint (anim_axis_get_place (cyclic, 805 * S), ==, 5 * S);
}

static void
test_long_chain (void)
{
  g_autoptr (GString) text = g_string_new ("[0]");
  g_autoptr (AnimPlaythrough) playthrough = NULL;
  g_autoptr (AnimAxis) axis = NULL;

  for (int i = 1; i < 100; i++)
    g_string_append_printf (text, "\nLoopCount=1\nNext=%d\n[%d]", i, i);
  playthrough = marked_playthrough_new (text->str);
  axis = anim_axis_new (playthrough, 0);
  g_assert_cmpint (axis->ending, ==, ANIM_AXIS_CONTINUES);
  g_assert_cmpint (anim_axis_get_place (axis, 1000 * S), ==, axis->length);
}

static void
assert_seamless (const AnimAxis *axis)
{
  AnimTime time = 0, place = 0;

  for (guint i = 0; i < axis->stretches->len; i++)
    {
      const AnimStretch *stretch = &g_array_index (axis->stretches, AnimStretch, i);

      g_assert_cmpint (stretch->time, ==, time);
      g_assert_cmpint (stretch->place, ==, place);
      g_assert_cmpint (stretch->length, >, 0);
      time += stretch->duration;
      place += stretch->length;
    }
  g_assert_cmpint (axis->length, ==, place);
}

/* Wherever the playhead is drawn, the cel under it is the one on screen. */
static void
test_random_programs (void)
{
  for (guint32 seed = 0; seed < 1000; seed++)
    {
      g_autoptr (Stepped) stepped = stepped_new (seed);
      g_autoptr (AnimAxis) axis = anim_axis_new (stepped->playthrough, stepped->last_release);

      if (g_test_verbose ())
        g_test_message ("seed %u\n%s", seed, stepped->text);
      assert_seamless (axis);
      for (guint i = 0; axis->ending != ANIM_AXIS_CONTINUES && i < stepped->showings->len; i++)
        {
          const Showing *showing = &g_array_index (stepped->showings, Showing, i);
          AnimTime time = showing->start + MIN (showing->duration, S) / 2;
          AnimTime place = anim_axis_get_place (axis, time);
          AnimSample sample =
              anim_playthrough_seek (stepped->playthrough, anim_axis_get_time (axis, place),
                                     STEPPER_PARAMETER)
                  .sample;

          g_assert_cmpint (place, <=, axis->length);
          g_assert_cmpint (sample.frame, ==, showing->frame);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/axis/short-loop", test_short_loop);
  g_test_add_func ("/axis/folding", test_folding);
  g_test_add_func ("/axis/wrapping", test_wrapping);
  g_test_add_func ("/axis/long-chain", test_long_chain);
  g_test_add_func ("/axis/random-programs", test_random_programs);
  return g_test_run ();
}
