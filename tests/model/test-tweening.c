#include "document/tweens/anim-path.h"
#include "document/tweens/anim-tween-form.h"
#include "model/anim-tweening.h"
#include "support/marked.h"

#define TICK (ANIM_SECOND / 60)

static AnimSession *
open_session (const char *lines)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new (lines);
  AnimSession *session = anim_session_new ();

  anim_project_reset (anim_session_get_project (session), snapshot, NULL);
  anim_session_select (session, marked_find (snapshot, "a")->record.id);
  return session;
}

static void
assert_tweens (AnimSession *session, const char *expected)
{
  marked_assert_key (anim_session_get_original (session), "Tweens", expected);
}

static void
test_build_and_undo (void)
{
  g_autoptr (AnimSession) session =
      open_session ("[a]\nMirror=b\n[b]\nFrames=0;1;2;3\nMode=oneshot");
  AnimTweening *tweening = anim_session_get_tweening (session);
  AnimTween tween;

  anim_tweening_add (tweening, ANIM_TWEEN_SEQUENCE, NULL);
  anim_tweening_add (tweening, ANIM_TWEEN_DELAY, NULL);
  anim_tweening_add (tweening, ANIM_TWEEN_VALUE, &anim_tween_properties[0]);
  anim_tweening_move (tweening, -1);
  assert_tweens (session, "sequence(position 0,0 to 16,-16 over 10t outQuad yoyo; delay 5t)");

  tween = *anim_tweening_get_tween (tweening);
  g_assert_true (anim_tween_form_set (&tween, ANIM_TWEEN_FORM_TO_X, " 3", NULL));
  g_assert_true (anim_tween_form_set (&tween, ANIM_TWEEN_FORM_TO_Y, "4 ", NULL));
  g_assert_true (anim_tween_form_set (&tween, ANIM_TWEEN_FORM_REPEAT, "-1", NULL));
  g_assert_false (anim_tween_form_set (&tween, ANIM_TWEEN_FORM_TO_X, "1,2", NULL));
  g_assert_false (anim_tween_form_set (&tween, ANIM_TWEEN_FORM_TICKS, "0", NULL));
  anim_tweening_change (tweening, &tween, "test");
  assert_tweens (session,
                 "sequence(position 0,0 to 3,4 over 10t outQuad yoyo repeat forever; delay 5t)");

  anim_tweening_select (tweening, 1);
  anim_tweening_remove (tweening);
  g_assert_null (anim_tweening_get_tweens (tweening));
  for (int i = 0; i < 4; i++)
    anim_session_undo (session);
  assert_tweens (session, "sequence(delay 5t)");
}

static void
test_edits_are_seen_on_a_loop (void)
{
  g_autoptr (AnimSession) session = open_session ("[a]\nFrames=0;1\nTweens=x 0 to 1 over 4t");
  AnimTweening *tweening = anim_session_get_tweening (session);
  AnimPlayback *playback = anim_session_get_playback (session);

  anim_playback_set_playing (playback, TRUE);
  anim_playback_seek (playback, 99 * TICK);
  anim_tweening_use_easing (tweening, "ease");
  g_assert_cmpint (anim_playback_get_time (playback), ==, 0);

  anim_playback_seek (playback, 99 * TICK);
  anim_tweening_add (tweening, ANIM_TWEEN_VALUE, &anim_tween_properties[6]);
  assert_tweens (session, "x 0 to 1 over 4t ease; rotation 0 to 360 over 10t repeat forever");
  g_assert_cmpint (anim_playback_get_time (playback), ==, 99 * TICK);
}

static void
test_curves (void)
{
  g_autoptr (AnimSession) session =
      open_session ("[a]\nTweens=delay 1t; x 0 to 1 over 4t inQuad; y 0 to 1 over 4t");
  AnimTweening *tweening = anim_session_get_tweening (session);

  g_assert_cmpint (anim_tweening_get_selected (tweening), ==, 2);
  g_assert_false (anim_tweening_save_curve (tweening, "", NULL));
  g_assert_true (anim_tweening_save_curve (tweening, "hop", NULL));
  g_assert_false (anim_tweening_save_curve (tweening, "hop", NULL));

  anim_tweening_select (tweening, 3);
  anim_tweening_use_easing (tweening, "curve(hop)");
  anim_tweening_use_easing (tweening, "curve(gone)");
  anim_tweening_shape_easing (tweening, &(AnimEasing){ ANIM_EASING_SINE });
  assert_tweens (session, "delay 1t; x 0 to 1 over 4t curve(hop); y 0 to 1 over 4t curve(hop)");

  anim_tweening_delete_curve (tweening);
  assert_tweens (session, "delay 1t; x 0 to 1 over 4t inSine; y 0 to 1 over 4t inSine");
  anim_session_undo (session);
  anim_session_undo (session);
  g_assert_cmpint (anim_tweening_get_easing (tweening).kind, ==, ANIM_EASING_QUAD);
  g_assert_nonnull (anim_session_get_selected (session, &anim_animation_kind));
}

static void
test_sketch (void)
{
  g_autoptr (AnimSession) session = open_session ("[a]\nFrames=0;1;2;3");
  AnimTweening *tweening = anim_session_get_tweening (session);

  anim_tweening_use_easing (tweening, "outBack");
  g_assert_cmpint (anim_tweening_get_easing (tweening).kind, ==, ANIM_EASING_BACK);
  g_assert_false (anim_project_is_dirty (anim_session_get_project (session)));

  anim_playback_seek (anim_session_get_playback (session), 25 * TICK);
  g_assert_cmpfloat (anim_tweening_get_progress (tweening), ==, 0.25);

  g_assert_true (anim_tweening_save_curve (tweening, "pop", NULL));
  g_assert_cmpstr (anim_tweening_get_curve (tweening)->record.name, ==, "pop");
}

static void
test_progress (void)
{
  static const double expected[] = { 0, 0, 0.5, 1, 0.5, 0, 0, 0, 0.5, 1, 0.5, 0, 0, 0 };
  g_autoptr (AnimSession) session =
      open_session ("[a]\nTweens=sequence(x 0 to 1 over 2t yoyo delay 1t; delay 1t) repeat 1");
  AnimTweening *tweening = anim_session_get_tweening (session);
  AnimPlayback *playback = anim_session_get_playback (session);

  for (gsize tick = 0; tick < G_N_ELEMENTS (expected); tick++)
    {
      anim_playback_seek (playback, (AnimTime) tick * TICK);
      g_assert_cmpfloat (anim_tweening_get_progress (tweening), ==, expected[tick]);
    }
  anim_tweening_seek (tweening, 0.6);
  g_assert_cmpint (anim_playback_get_time (playback), ==, 2 * TICK);
}

static void
test_sketch_is_kept (void)
{
  g_autoptr (AnimSession) session = open_session ("[a]\nFrames=0;1\nMode=oneshot");
  AnimTweening *tweening = anim_session_get_tweening (session);

  anim_tweening_use_easing (tweening, "outBounce");
  anim_tweening_try_on (tweening,
                        anim_tween_get_property (&(AnimTween){ .channel = ANIM_CHANNEL_Y }));
  anim_tweening_keep_sketch (tweening);
  assert_tweens (session, "y 0 to -16 over 10t outBounce");
  g_assert_false (anim_tweening_is_sketching (tweening));

  anim_session_undo (session);
  g_assert_null (anim_tweening_get_tweens (tweening));
  g_assert_true (anim_tweening_save_curve (tweening, "drop", NULL));
  anim_tweening_keep_sketch (tweening);
  assert_tweens (session, "y 0 to -16 over 10t curve(drop)");
}

/* On a mirror, the joint at tick 10 is at -8,0. The last tween jumps, so it is no part of that. */
static void
test_path_joint (void)
{
  g_autoptr (AnimSession) session = open_session (
      "[a]\nMirror=b\n[b]\nTweens=y 5 to 6 over 2t delay 30t; sequence(x 0 to 8 over 10t; "
      "position 8,0 to 0.1,9 over 10t; x 50 to 60 over 5t)");
  AnimTweening *tweening = anim_session_get_tweening (session);
  const int joints[] = { 1, 3 };

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GArray) ends = anim_path_list_ends (
          anim_playback_get_playthrough (anim_session_get_playback (session))->first);
      const AnimPathEnd *end = &g_array_index (ends, AnimPathEnd, joints[i]);
      g_autoptr (AnimTweens) moved =
          anim_path_move (anim_tweening_get_tweens (tweening), ends, end, (AnimVec2){ -2, 3 });

      g_assert_cmpfloat (end->place.x, ==, i == 0 ? -8 : -0.1);
      anim_tweening_replace (tweening, moved, NULL);
    }
  assert_tweens (session, "y 5 to 6 over 2t delay 30t; sequence(x 0 to 10 over 10t; "
                          "position 10,3 to 2.1,12 over 10t; x 50 to 60 over 5t)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tweening/build-and-undo", test_build_and_undo);
  g_test_add_func ("/tweening/edits-are-seen-on-a-loop", test_edits_are_seen_on_a_loop);
  g_test_add_func ("/tweening/curves", test_curves);
  g_test_add_func ("/tweening/sketch", test_sketch);
  g_test_add_func ("/tweening/progress", test_progress);
  g_test_add_func ("/tweening/sketch-is-kept", test_sketch_is_kept);
  g_test_add_func ("/tweening/path-joint", test_path_joint);
  return g_test_run ();
}
