#include "support/sessions.h"

#define S ANIM_SECOND
#define ROLL "[a]\nFps=1\nFrames=0;1;2;3\nLoopStart=1\nLoopEnd=3"

static void
assert_at (AnimPlayback *playback, AnimTime time, int frame)
{
  g_assert_cmpint (anim_playback_get_time (playback), ==, time);
  g_assert_cmpint (anim_playback_get_sample (playback).frame, ==, frame);
}

static void
test_advance (void)
{
  g_autoptr (AnimSession) session = sessions_open (ROLL "\nLoopCount=2");
  AnimPlayback *playback = anim_session_get_playback (session);

  anim_playback_advance (playback, S);
  assert_at (playback, S, 1);
  g_object_set (playback, "speed", 2.0, "replay", FALSE, NULL);
  anim_playback_advance (playback, S);
  assert_at (playback, 3 * S, 1);
  anim_playback_advance (playback, 9 * S);
  assert_at (playback, 6 * S, 3);
  g_assert_false (anim_playback_get_playing (playback));

  anim_playback_set_playing (playback, TRUE);
  assert_at (playback, 0, 0);
  g_object_set (playback, "replay", TRUE, NULL);
  anim_playback_advance (playback, 9 * S);
  assert_at (playback, 0, 0);
  g_assert_true (anim_playback_get_playing (playback));

  anim_playback_set_playing (playback, FALSE);
  anim_playback_advance (playback, S);
  assert_at (playback, 0, 0);
}

static void
test_steps (void)
{
  g_autoptr (AnimSession) session = sessions_open (ROLL "\nLoopCount=2");
  AnimPlayback *playback = anim_session_get_playback (session);

  for (int step = 1; step < 8; step++)
    {
      anim_playback_step (playback, 1);
      assert_at (playback, MIN (step, 5) * S, "01212333"[step] - '0');
    }
  g_assert_false (anim_playback_get_playing (playback));
  for (int step = 4; step > -3; step--)
    {
      anim_playback_step (playback, -1);
      g_assert_cmpint (anim_playback_get_time (playback), ==, MAX (step, 0) * S);
    }
  anim_playback_go_to_last (playback);
  assert_at (playback, 5 * S, 3);
  anim_playback_show_cel (playback, 2);
  assert_at (playback, 2 * S, 2);
}

static void
test_release (void)
{
  g_autoptr (AnimSession) session = sessions_open (ROLL);
  AnimPlayback *playback = anim_session_get_playback (session);

  anim_playback_seek (playback, 5 * S);
  g_assert_true (anim_playback_can_release (playback));
  anim_playback_release (playback);
  g_assert_false (anim_playback_can_release (playback));
  g_assert_cmpint (anim_playback_get_playthrough (playback)->end, ==, 8 * S);

  anim_playback_seek (playback, 3 * S);
  anim_playback_release (playback);
  g_assert_cmpuint (anim_playback_get_releases (playback)->len, ==, 1);
  g_assert_cmpint (anim_playback_get_playthrough (playback)->end, ==, 6 * S);

  anim_playback_rewind (playback);
  g_assert_cmpint (anim_playback_get_playthrough (playback)->end, ==, ANIM_FOREVER);
  anim_playback_show_cel (playback, 3);
  assert_at (playback, 3 * S, 3);
}

static void
test_edits_keep_the_playhead (void)
{
  g_autoptr (AnimSession) session = sessions_open (ROLL "\n[b]\nFrames=7");
  AnimPlayback *playback = anim_session_get_playback (session);

  anim_playback_seek (playback, 3 * S);
  anim_playback_release (playback);
  sessions_set (session, "a", "Frames", "4;5;6;7");
  assert_at (playback, 3 * S, 5);
  g_assert_cmpuint (anim_playback_get_releases (playback)->len, ==, 1);

  anim_session_select (session, sessions_find (session, "b"));
  assert_at (playback, 0, 7);
  g_assert_cmpuint (anim_playback_get_releases (playback)->len, ==, 0);
}

static void
test_parameter (void)
{
  g_autoptr (AnimSession) session = sessions_open ("[a]\nMode=parameterized\nStart=2\nEnd=3");
  AnimPlayback *playback = anim_session_get_playback (session);

  for (int step = 0; step < 4; step++)
    {
      assert_at (playback, 0, MIN (2 + step, 4));
      anim_playback_step (playback, 1);
    }
  anim_playback_show_cel (playback, 3);
  assert_at (playback, 0, 3);
  g_assert_cmpfloat (anim_playback_get_parameter (playback), ==, 0.5);
}

#define CAST                                                           \
  "[Character hero]\nMirrored=true\n[Character bat]\n"                 \
  "[hero/walk]\nFps=1\nFrames=0;1\nFacing=S\n[Facing E]\nFrames=2;3\n" \
  "[hero/run]\nFrames=4\nFacing=E\n[bat/fly]\nFrames=6\n"              \
  "[Skin hero/orc]\n[Skin hero/elf]\n[Skin hero/hat]\nLayer=1\n[Skin bat/red]"

static void
test_facing (void)
{
  g_autoptr (AnimSession) session = sessions_open (CAST);
  AnimPlayback *playback = anim_session_get_playback (session);

  anim_playback_seek (playback, S);
  anim_playback_face (playback, anim_bearing_from_degrees (270));
  assert_at (playback, S, 3);
  g_assert_cmpint (anim_playback_get_playthrough (playback)->first->flip, ==, ANIM_FLIP_HORIZONTAL);
  sessions_set (session, "hero/walk", "Fps", "2");
  assert_at (playback, S, 2);
  anim_session_undo (session);
  assert_at (playback, S, 3);

  anim_session_select (session, sessions_find (session, "bat/fly"));
  assert_at (playback, 0, 6);
  anim_session_select (session, sessions_find (session, "hero"));
  assert_at (playback, 0, 2);
  anim_playback_face (playback, (AnimBearing){ 0 });
  assert_at (playback, 0, 0);
}

static void
assert_worn (AnimPlayback *playback, const char *expected)
{
  AnimPlayer player = anim_playthrough_seek (anim_playback_get_playthrough (playback), 0, 0);
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 0; i < player.n_worn; i++)
    g_string_append_printf (names, "%s;", player.data->skins[player.worn[i]].name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_skins (void)
{
  g_autoptr (AnimSession) session = sessions_open (CAST);
  AnimPlayback *playback = anim_session_get_playback (session);
  AnimProject *project = anim_session_get_project (session);
  g_autoptr (AnimDraft) draft = NULL;

  anim_session_select (session, sessions_find (session, "hero/run"));
  anim_session_select (session, sessions_find (session, "hero/hat"));
  anim_playback_wear (playback, sessions_find (session, "hero/elf"));
  anim_playback_wear (playback, sessions_find (session, "hero/orc"));
  assert_at (playback, 0, 4);
  assert_worn (playback, "hero/orc;hero/hat;");

  anim_session_select (session, sessions_find (session, "bat/red"));
  assert_at (playback, 0, 6);
  assert_worn (playback, "bat/red;");
  anim_session_select (session, sessions_find (session, "hero"));
  assert_worn (playback, "hero/orc;hero/hat;");

  draft = anim_project_edit (project);
  anim_draft_rename (draft, sessions_find (session, "hero/orc"), "hero/troll", NULL);
  anim_draft_remove (draft, sessions_find (session, "hero/hat"));
  anim_project_commit (project, draft, "Edit", NULL);
  assert_worn (playback, "hero/troll;");
  anim_project_undo (project);
  assert_worn (playback, "hero/orc;hero/hat;");
  anim_playback_take_off (playback, sessions_find (session, "hero/orc"));
  assert_worn (playback, "hero/hat;");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playback/advance", test_advance);
  g_test_add_func ("/playback/steps", test_steps);
  g_test_add_func ("/playback/release", test_release);
  g_test_add_func ("/playback/edits-keep-the-playhead", test_edits_keep_the_playhead);
  g_test_add_func ("/playback/parameter", test_parameter);
  g_test_add_func ("/playback/facing", test_facing);
  g_test_add_func ("/playback/skins", test_skins);
  return g_test_run ();
}
