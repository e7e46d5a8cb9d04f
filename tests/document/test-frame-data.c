#include <string.h>

#include "document/marks/anim-frame-data.h"
#include "support/marked.h"

static const AnimRate sixty = { 60, 1 };

static AnimFrameData
measure (const AnimPlaythrough *playthrough)
{
  const AnimCompiled *compiled = playthrough->first;

  return anim_frame_data_measure (compiled, compiled->info.boxes, sixty);
}

static void
test_ticks (void)
{
  static const struct
  {
    const char *lines;
    AnimMeasured measured;
    gint64 startup, active, gaps, recovery, total, n_runs;
  } cases[] = {
    { "Mode=oneshot\nDurations=3t;4t;2t;11t\nNext=a", ANIM_MEASURED_WHOLE, 3, 4, 0, 13, 20, 1 },
    { "Mode=oneshot\nDurations=3t;4t;2t;11t\nDirection=reverse", ANIM_MEASURED_WHOLE, 13, 4, 0, 3,
      20, 1 },
    { "Mode=oneshot\nDirection=pingpong", ANIM_MEASURED_WHOLE, 5, 10, 15, 5, 35, 2 },
    { "LoopStart=1\nLoopEnd=2\nLoopCount=3", ANIM_MEASURED_WHOLE, 5, 15, 0, 10, 30, 1 },
    { "LoopStart=1\nLoopEnd=3", ANIM_MEASURED_ONE_PASS, 5, 5, 0, 10, 20, 1 },
    { "LoopCount=1000000000", ANIM_MEASURED_ONE_PASS, 5, 5, 0, 10, 20, 1 },
    { "Mode=oneshot\nDurations=20ms;1ms;29ms;50ms", ANIM_MEASURED_WHOLE, 0, 0, 0, 0, 6, 0 },
    { "Mode=oneshot\nStart=2", ANIM_MEASURED_WHOLE, 0, 0, 0, 0, 10, 0 },
    { "Mode=parameterized", ANIM_MEASURED_UNTIMED },
    { "Mode=oneshot\nFps=1e-9", ANIM_MEASURED_UNTIMED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *lines =
          g_strconcat ("[a]\nFrames=0;1;2;3\nBox hit=1:0,0,1x1;2:off\n", cases[i].lines, NULL);
      g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (lines);
      AnimFrameData data = measure (playthrough);

      g_test_message ("Case %d", (int) i);
      g_assert_cmpint (data.measured, ==, cases[i].measured);
      g_assert_cmpint (data.startup, ==, cases[i].startup);
      g_assert_cmpint (data.active, ==, cases[i].active);
      g_assert_cmpint (data.gaps, ==, cases[i].gaps);
      g_assert_cmpint (data.recovery, ==, cases[i].recovery);
      g_assert_cmpint (data.total, ==, cases[i].total);
      g_assert_cmpint (data.n_runs, ==, cases[i].n_runs);
    }
}

/* The oracle looks at the screen on every tick, as a game does. */
static void
assert_as_sampled (const AnimPlaythrough *playthrough)
{
  const AnimCompiled *compiled = playthrough->first;
  const AnimTrack *box = anim_marks_find (compiled->original, ANIM_MARK_BOX, "hit");
  g_autoptr (GString) ticks = g_string_new (NULL);
  AnimFrameData data = measure (playthrough);
  int active = 0;

  for (AnimTime time = 0; time < playthrough->end; time += ANIM_SECOND / 60)
    {
      gboolean on = anim_compiled_get_mark (compiled, box,
                                            anim_playthrough_seek (playthrough, time, 0).sample.cel)
                        .on;

      g_string_append_c (ticks, on ? '#' : '.');
      active += on;
    }

  g_assert_cmpint (data.total, ==, ticks->len);
  g_assert_cmpint (data.active, ==, active);
  if (active > 0)
    {
      g_assert_cmpint (data.startup, ==, strspn (ticks->str, "."));
      g_assert_cmpint (data.recovery, ==, strlen (strrchr (ticks->str, '#')) - 1);
      g_assert_cmpint (data.startup + data.active + data.gaps + data.recovery, ==, data.total);
    }
}

static void
test_against_every_tick (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int round = 0; round < 300; round++)
    {
      g_autoptr (GString) lines = g_string_new ("[a]\nDurations=");
      g_autoptr (AnimPlaythrough) playthrough = NULL;

      for (int cel = 0; cel < 8; cel++)
        g_string_append_printf (lines, "%dms;", g_rand_int_range (rand, 1, 120));
      g_string_append (lines, "\nBox hit=");
      for (int cel = 0; cel < 8; cel++)
        g_string_append_printf (lines, "%d:%s;", cel, g_rand_boolean (rand) ? "0,0,1x1" : "off");
      g_string_append_printf (lines, "\nLoopStart=%d\nLoopEnd=6\nLoopCount=%d\nDirection=%s",
                              round % 5, round % 7, round % 2 ? "pingpong-reverse" : "forward");
      playthrough = marked_playthrough_new (lines->str);
      assert_as_sampled (playthrough);
    }
}

static void
test_reach (void)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new (
      "[a]\nEnd=3\nPivot=0:4,16;2:6,16\nBox hit=1:9,2,6x4;2:9,5,7x4;3:0,0,99x99\n[b]\nMirror=a");
  g_autoptr (AnimPlaythrough) playthrough =
      anim_playthrough_new (snapshot, marked_find (snapshot, "a"));
  g_autoptr (AnimPlaythrough) mirror = anim_playthrough_new (snapshot, marked_find (snapshot, "b"));
  AnimFrameData data = measure (playthrough);

  g_assert_cmpfloat (data.right, ==, 11);
  g_assert_cmpfloat (data.left, ==, -3);
  g_assert_cmpfloat (data.up, ==, 14);
  g_assert_cmpfloat (data.down, ==, -7);
  g_assert_cmpfloat (data.reach, ==, 11);
  g_assert_cmpfloat (measure (mirror).left, ==, 11);
  g_assert_cmpfloat (measure (mirror).reach, ==, 11);
}

static void
test_cancel (void)
{
  static const struct
  {
    const char *lines;
    int cancel;
  } cases[] = {
    { "Priority=2", -1 },
    { "Cancel a=0", 0 },
    { "Cancel a=3\nCancel b=2\n[b]", 5 },
    { "Cancel gone=1", -1 },
    { "Direction=reverse\nCancel a=1", 9 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *lines = g_strconcat (
          "[a]\nFrames=0;1;2;3\nDurations=2t;3t;4t;5t\nMode=oneshot\nBox hit=1:0,0,1x1\n",
          cases[i].lines, NULL);
      g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (lines);

      g_assert_cmpint (measure (playthrough).cancel, ==, cases[i].cancel);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/frame-data/ticks", test_ticks);
  g_test_add_func ("/frame-data/against-every-tick", test_against_every_tick);
  g_test_add_func ("/frame-data/reach", test_reach);
  g_test_add_func ("/frame-data/cancel", test_cancel);
  return g_test_run ();
}
