/* An edit to the first of several selected animations is made to all of them. */

#include "document/characters/anim-facing.h"
#include "model/anim-commands.h"
#include "model/library/anim-many.h"
#include "model/marks/anim-event-commands.h"
#include "model/marks/anim-mark-commands.h"
#include "support/marked.h"
#include "support/sessions.h"

/* With "a", "b" and "c" selected. */
static AnimSession *
open_three (const char *lines)
{
  AnimSession *session = sessions_open (lines);

  anim_session_select_many (session,
                            (AnimId[]){ sessions_find (session, "a"), sessions_find (session, "b"),
                                        sessions_find (session, "c") },
                            3);
  anim_playback_set_playing (anim_session_get_playback (session), FALSE);
  return session;
}

static void
assert_key (AnimSession *session, const char *name, const char *key, const char *expected)
{
  marked_assert_key (marked_find (anim_session_get_snapshot (session), name), key, expected);
}

static void
test_fields (void)
{
  g_autoptr (AnimSession) session =
      open_three ("[a]\n[b]\nMode=oneshot\nFps=5\n[c]\nMirror=d\n[d]\n[e]");

  g_assert_true (anim_many_is_mixed (session, ANIM_ANIMATION_FIELD (MODE)));
  g_assert_false (anim_many_is_mixed (session, ANIM_ANIMATION_FIELD (DIRECTION)));

  /* The first has that mode already. */
  sessions_set (session, "a", "Mode", "loop");
  g_assert_false (anim_many_is_mixed (session, ANIM_ANIMATION_FIELD (MODE)));
  assert_key (session, "b", "Fps", "5");

  sessions_set (session, "a", "Fps", "30");
  sessions_set (session, "a", "Next", "e");
  assert_key (session, "b", "Fps", "30");
  assert_key (session, "d", "Fps", "30");
  assert_key (session, "e", "Fps", "12");
  assert_key (session, "c", "Next", "e");
  assert_key (session, "d", "Next", "");

  for (int i = 0; i < 3; i++)
    anim_session_undo (session);
  g_assert_false (anim_project_is_dirty (anim_session_get_project (session)));
}

static void
test_cels (void)
{
  g_autoptr (AnimSession) session =
      open_three ("[a]\nFrames=0;1\n[b]\nFrames=2;3;4\nDurations=1t;2t;3t\n[c]\nFrames=5");

  anim_session_select_cels (session, 1, 1);
  anim_commands_time_cels (session, (AnimDuration){ 9, ANIM_UNIT_TICKS });
  assert_key (session, "b", "Durations", "1t;9t;3t;");
  assert_key (session, "c", "Durations", "");
  anim_session_select_cels (session, 0, 2);
  anim_commands_time_cels (session, (AnimDuration){ 4, ANIM_UNIT_TICKS });
  assert_key (session, "b", "Durations", "4t;4t;4t;");

  anim_commands_duplicate_cels (session);
  assert_key (session, "b", "Frames", "2;3;4;");
  assert_key (session, "b", "Durations", "4t;4t;4t;");
}

static void
test_marks (void)
{
  g_autoptr (AnimSession) session =
      open_three ("[a]\nFrames=0;1\nBox hit=0:1,1,2x2;1:2,2,2x2\n"
                  "[b]\nFrames=2;3;4\nBox hit=0:5,5,1x1\nBox own=0:0,0,1x1\n"
                  "[c]\nFrames=5;6\nDirection=reverse");
  AnimMarkEditor *editor = anim_session_get_mark_editor (session);

  anim_playback_show_cel (anim_session_get_playback (session), 1);
  anim_mark_editor_select (editor, ANIM_MARK_BOX, "hit");
  anim_mark_editor_set_mark (editor, (AnimMark){ TRUE, 7, 7, 3, 3 }, "Move", FALSE);
  assert_key (session, "b", "Box hit", "0:5,5,1x1;1:7,7,3x3;");
  assert_key (session, "c", "Box hit", "0:7,7,3x3;1:1,1,2x2;");

  anim_mark_editor_rename (editor, "blow", NULL);
  assert_key (session, "b", "Box blow", "0:5,5,1x1;1:7,7,3x3;");
  anim_mark_editor_delete (editor);
  assert_key (session, "b", "Box blow", "");
  assert_key (session, "b", "Box own", "0:0,0,1x1;");

  anim_mark_editor_select (editor, ANIM_MARK_PIVOT, NULL);
  anim_mark_editor_set_mark (editor, (AnimMark){ TRUE, 3, 4 }, "Move", FALSE);
  assert_key (session, "b", "Pivot", "3,4");
  g_assert_cmpuint (anim_project_count_steps (anim_session_get_project (session)), ==, 4);
}

static void
test_facings (void)
{
  g_autoptr (AnimSession) session =
      open_three ("[a]\nFrames=0\nBox hit=0:1,1,1x1\n[Facing N]\nFrames=1\n"
                  "[b]\nFrames=2\nBox hit=0:5,5,1x1\n[Facing N]\nFrames=3\n[c]\nFrames=4");
  AnimMarkEditor *editor = anim_session_get_mark_editor (session);
  const AnimAnimation *other;
  AnimBearing north;
  g_autofree char *text = NULL;

  anim_bearing_parse ("N", &north, NULL);
  anim_playback_face (anim_session_get_playback (session), north);
  anim_mark_editor_select (editor, ANIM_MARK_BOX, "hit");
  anim_mark_editor_set_mark (editor, (AnimMark){ TRUE, 7, 7, 3, 3 }, "Move", FALSE);

  other = marked_find (anim_session_get_snapshot (session), "b");
  text = anim_record_get (&anim_animation_get_facing (other, north)->record, "Box hit");
  g_assert_cmpstr (text, ==, "0:7,7,3x3;");
  assert_key (session, "b", "Box hit", "0:5,5,1x1;");
  assert_key (session, "c", "Box hit", "");
}

static void
test_events (void)
{
  g_autoptr (AnimSession) session =
      open_three ("[a]\nFrames=0;1\n[b]\nFrames=2;3;4\nEvents=1:own\n[c]\nFrames=5");

  anim_session_change_event (session, anim_session_add_event (session, 1), "step", "", NULL);
  assert_key (session, "b", "Events", "1:own;1:step;");
  assert_key (session, "c", "Events", "");
  anim_session_move_events (session, 0, 1, 0);
  assert_key (session, "b", "Events", "0:step;1:own;");
  anim_session_delete_events (session, 0, 1);
  assert_key (session, "b", "Events", "1:own;");
}

static void
test_drawings (void)
{
  g_autoptr (AnimSession) session =
      open_three ("[a]\nFrames=0;1\n[Facing N]\nFrames=4;5\n[b]\nFrames=2;3;4\n[c]\nFrames=5\n[d]");
  g_autofree char *north = NULL;

  g_assert_false (anim_many_is_mixed (session, ANIM_ANIMATION_FIELD (FRAMES)));
  sessions_set (session, "a", "Frames", "1");
  north = anim_record_get (
      &anim_record_get_facing (&anim_session_get_animation (session)->record, 0)->record, "Frames");
  g_assert_cmpstr (north, ==, "5;");
  assert_key (session, "b", "Frames", "2;3;4;");
  sessions_set (session, "a", "Mirror", "d");
  assert_key (session, "b", "Mirror", "");
}

static void
test_control (void)
{
  g_autoptr (AnimSession) session =
      open_three ("[a]\nFrames=0;1;2\nCancel d=0\n[b]\nFrames=2;3;4\nCancel d=1\nCancel e=0\n"
                  "Attach foot=e\n[c]\nFrames=5\n[d]\n[e]\n[f]");
  AnimProject *project = anim_session_get_project (session);
  AnimId a = sessions_find (session, "a");
  g_autoptr (AnimDraft) draft = NULL;

  anim_project_set_field (project, a, ANIM_ANIMATION_FIELD (CANCEL), "d", "0;2:e", NULL);
  assert_key (session, "b", "Cancel d", "1;2:e");
  assert_key (session, "c", "Cancel d", "0");

  anim_record_set (anim_draft_edit (draft = anim_project_edit (project), a), "Cancel d", "", NULL);
  anim_record_set (anim_draft_edit (draft, a), "Cancel f", "0;2:e", NULL);
  anim_project_commit (project, draft, "Rename", NULL);
  assert_key (session, "b", "Cancel f", "1;2:e");
  anim_project_set_field (project, a, ANIM_ANIMATION_FIELD (CANCEL), "f", NULL, NULL);
  assert_key (session, "b", "Cancel f", "");
  assert_key (session, "b", "Cancel d", "");
  assert_key (session, "b", "Cancel e", "0");

  anim_project_set_field (project, a, ANIM_ANIMATION_FIELD (ATTACH), "hand", "d;behind", NULL);
  assert_key (session, "b", "Attach hand", "d;behind");
  assert_key (session, "b", "Attach foot", "e");
}

static void
test_characters (void)
{
  g_autoptr (AnimSession) session =
      sessions_open ("[Character h]\n[Character k]\n[h/a]\nFrames=0\n[Facing E]\nFrames=1\n"
                     "[k/a]\nFrames=2\n[Facing E]\nFrames=3");
  AnimPlayback *playback = anim_session_get_playback (session);
  AnimMarkEditor *editor = anim_session_get_mark_editor (session);
  const AnimAnimation *other;
  g_autofree char *pivot = NULL;

  anim_session_select_many (
      session, (AnimId[]){ sessions_find (session, "h/a"), sessions_find (session, "k/a") }, 2);
  anim_playback_face (playback, anim_bearing_from_degrees (90));
  anim_mark_editor_select (editor, ANIM_MARK_PIVOT, NULL);
  anim_mark_editor_set_mark (editor, (AnimMark){ TRUE, 3, 4 }, "Move", FALSE);
  anim_mark_editor_reveal (editor);
  anim_mark_editor_set_mark (editor, (AnimMark){ TRUE, 3, 5 }, "Move", FALSE);
  assert_key (session, "k/a", "Pivot", "3,5");
  other = marked_find (anim_session_get_snapshot (session), "k/a");
  g_assert_null (anim_record_get_facing (&other->record, 0)->pivot);

  anim_mark_editor_share (editor, ANIM_HOLDER_CHARACTER);
  assert_key (session, "k/a", "Pivot", "");
  pivot = anim_record_get (
      anim_snapshot_find (anim_session_get_snapshot (session), &anim_character_kind, "k"), "Pivot");
  g_assert_cmpstr (pivot, ==, "3,5");

  /* East looks the same after this undo, and is still what it was about. */
  anim_session_select (session, sessions_find (session, "h/a"));
  anim_mark_editor_select (editor, ANIM_MARK_PIVOT, NULL);
  anim_mark_editor_set_mark (editor, (AnimMark){ TRUE, 1, 1 }, "Move", FALSE);
  anim_mark_editor_share (editor, ANIM_HOLDER_CHARACTER);
  anim_session_undo (session);
  g_assert_nonnull (anim_session_get_facing (session));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/many/fields", test_fields);
  g_test_add_func ("/many/cels", test_cels);
  g_test_add_func ("/many/marks", test_marks);
  g_test_add_func ("/many/facings", test_facings);
  g_test_add_func ("/many/events", test_events);
  g_test_add_func ("/many/drawings", test_drawings);
  g_test_add_func ("/many/control", test_control);
  g_test_add_func ("/many/characters", test_characters);
  return g_test_run ();
}
