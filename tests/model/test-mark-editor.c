#include "model/anim-commands.h"
#include "model/marks/anim-event-commands.h"
#include "model/marks/anim-mark-commands.h"
#include "model/marks/anim-mark-drag.h"
#include "support/marked.h"

#define REACH 1

typedef struct
{
  AnimSession *session;
  AnimMarkEditor *editor;
  AnimProject *project;
  AnimPlayback *playback;
} Fixture;

static void
clear_fixture (Fixture *f)
{
  g_assert_finalize_object (f->session);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, clear_fixture)

/* Opens on the first animation, paused on @cel. */
static Fixture
open_on (const char *lines, int cel)
{
  g_autoptr (AnimSnapshot) snapshot = marked_snapshot_new (lines);
  AnimSession *session = anim_session_new ();
  Fixture f = { session, anim_session_get_mark_editor (session), anim_session_get_project (session),
                anim_session_get_playback (session) };

  anim_project_reset (f.project, snapshot, NULL);
  anim_playback_show_cel (f.playback, cel);
  return f;
}

static void
assert_key (Fixture *f, const char *key, const char *expected)
{
  marked_assert_key (marked_find (anim_session_get_snapshot (f->session), "a"), key, expected);
}

static void
assert_steps (Fixture *f, int count)
{
  for (; count > 0; count--)
    {
      g_assert_nonnull (anim_project_get_undo_label (f->project));
      anim_project_undo (f->project);
    }
  g_assert_null (anim_project_get_undo_label (f->project));
}

static void
drag (Fixture *f, AnimVec2 from, AnimVec2 to, gboolean constrain, gboolean keep)
{
  AnimMarkDrag *drag = anim_mark_drag_begin (f->editor, from, REACH, FALSE);

  g_assert_nonnull (drag);
  anim_mark_drag_update (drag, anim_vec2_add (to, (AnimVec2){ 3, 3 }), constrain);
  anim_mark_drag_update (drag, to, constrain);
  anim_mark_drag_end (drag, keep);
}

#define DRAG(f, x1, y1, x2, y2) drag (f, (AnimVec2){ x1, y1 }, (AnimVec2){ x2, y2 }, FALSE, TRUE)

static void
test_draw_move_resize (void)
{
  g_auto (Fixture) f = open_on ("[a]", 2);

  g_object_set (f.editor, "tool", "box", NULL);
  DRAG (&f, 12.4, 11.6, 1.7, 3.2);
  assert_key (&f, "Box box", "2:2,3,10x9;");
  DRAG (&f, 7, 7, 9.2, 5.9);
  assert_key (&f, "Box box", "2:4,2,10x9;");
  DRAG (&f, 14.5, 11.5, 15.5, 13.5);
  assert_key (&f, "Box box", "2:4,2,11x11;");
  DRAG (&f, 4, 7, 20, 0);
  assert_key (&f, "Box box", "2:15,2,5x11;");
  drag (&f, (AnimVec2){ 17.5, 7 }, (AnimVec2){ 10.5, 9 }, TRUE, TRUE);
  assert_key (&f, "Box box", "2:8,2,5x11;");
  assert_steps (&f, 5);
}

static void
test_tool_stays_chosen (void)
{
  g_auto (Fixture) f = open_on ("[a]", 0);

  g_object_set (f.editor, "tool", "box", NULL);
  DRAG (&f, 0, 0, 4, 4);
  DRAG (&f, 8, 8, 15, 15);
  assert_key (&f, "Box box 2", "0:8,8,7x7;");

  /* Only the selected box is in the tool's way, and not when the tool is chosen anew. */
  DRAG (&f, 2, 2, 6, 6);
  assert_key (&f, "Box box 3", "0:2,2,4x4;");
  g_object_set (f.editor, "tool", "box", NULL);
  DRAG (&f, 4, 4, 7, 7);
  assert_key (&f, "Box box 4", "0:4,4,3x3;");
}

static void
test_drags_that_leave_nothing (void)
{
  g_auto (Fixture) f = open_on ("[a]\nBox b=2,2,10x10", 3);

  DRAG (&f, 7, 7, 7, 7);
  drag (&f, (AnimVec2){ 7, 7 }, (AnimVec2){ 1, 1 }, FALSE, FALSE);
  g_assert_null (anim_mark_drag_begin (f.editor, (AnimVec2){ 15, 1 }, REACH, FALSE));
  g_assert_cmpint (anim_mark_editor_get_selected (f.editor, NULL), ==, -1);

  g_object_set (f.editor, "tool", "box", NULL);
  drag (&f, (AnimVec2){ 0, 0 }, (AnimVec2){ 5, 5 }, FALSE, FALSE);
  anim_mark_drag_end (anim_mark_drag_begin (f.editor, (AnimVec2){ 1, 1 }, REACH, FALSE), TRUE);
  g_assert_false (anim_project_is_dirty (f.project));
}

static void
test_tool_fills_in_the_selected_track (void)
{
  g_auto (Fixture) f = open_on ("[a]\nBox hit=0:1,1,1x1;1:off", 4);

  anim_mark_editor_select (f.editor, ANIM_MARK_BOX, "hit");
  g_object_set (f.editor, "tool", "box", NULL);
  drag (&f, (AnimVec2){ 8, 8 }, (AnimVec2){ 4, 9 }, TRUE, TRUE);
  assert_key (&f, "Box hit", "0:1,1,1x1;1:off;4:4,8,4x4;");
}

static void
test_smallest_is_picked (void)
{
  g_auto (Fixture) f = open_on ("[a]\nBox small=4,4,6x6\nBox big=0,0,14x14\nPoint p=5,5", 0);
  AnimTrackInfo info;

  anim_mark_editor_select (f.editor, ANIM_MARK_BOX, "big");
  anim_mark_editor_pick (f.editor, (AnimVec2){ 8, 8 }, REACH, &info);
  g_assert_cmpstr (info.name, ==, "small");
  anim_mark_editor_pick (f.editor, (AnimVec2){ 5.5, 5 }, REACH, &info);
  g_assert_cmpstr (info.name, ==, "p");
  g_object_set (f.editor, "visible", FALSE, NULL);
  g_assert_cmpint (anim_mark_editor_pick (f.editor, (AnimVec2){ 8, 8 }, REACH, &info), ==,
                   ANIM_GRIP_NONE);
}

static void
assert_hint (Fixture *f, const char *expected, const char *with_ctrl)
{
  g_autofree char *other = NULL;
  g_autofree char *text = anim_mark_editor_describe_tool (f->editor, &other);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpstr (other, ==, with_ctrl);
}

static void
test_point_follows_a_hand (void)
{
  g_auto (Fixture) f = open_on ("[a]\nPoint hand=0:5,5@90", 0);

  g_object_set (f.editor, "tool", "point", NULL);
  assert_hint (&f, "New point", NULL);
  anim_mark_editor_select (f.editor, ANIM_MARK_POINT, "hand");
  assert_hint (&f, "New point", "With Ctrl: Key “hand”");

  /* The last click is within reach of where the point was. */
  for (int cel = 1; cel <= 2; cel++)
    {
      anim_playback_step (f.playback, 1);
      assert_hint (&f, "Key “hand”", "With Ctrl: New point");
      anim_mark_drag_end (anim_mark_drag_begin (f.editor, (AnimVec2){ 8 + cel, 5 }, REACH, FALSE),
                          TRUE);
    }
  anim_mark_drag_end (anim_mark_drag_begin (f.editor, (AnimVec2){ 1, 1 }, REACH, TRUE), TRUE);
  assert_key (&f, "Point hand", "0:5,5@90;1:9,5@90;2:1,1@90;");
  assert_steps (&f, 3);
}

static void
test_drawing_during_next (void)
{
  g_auto (Fixture) f = open_on ("[a]\nFrames=0\nMode=oneshot\nNext=b\n[b]", 0);

  anim_playback_seek (f.playback, ANIM_SECOND * 3 / 12);
  anim_playback_set_playing (f.playback, TRUE);
  g_object_set (f.editor, "tool", "point", NULL);
  DRAG (&f, 0, 0, 3.4, 4.6);
  assert_key (&f, "Point point", "0:3,5;");
  g_assert_true (anim_playback_get_playing (f.playback));

  anim_playback_set_playing (f.playback, FALSE);
  anim_playback_seek (f.playback, ANIM_SECOND * 3 / 12);
  assert_hint (&f, "New point in “b”", NULL);
  DRAG (&f, 9, 9, 1, 2);
  marked_assert_key (marked_find (anim_session_get_snapshot (f.session), "b"), "Point point",
                     "2:1,2;");
}

static void
assert_cels (Fixture *f, int first, int last, int shown)
{
  int from, to;

  anim_session_get_cel_range (f->session, &from, &to);
  g_assert_cmpint (from, ==, first);
  g_assert_cmpint (to, ==, last);
  g_assert_cmpint (anim_session_get_shown_cel (f->session), ==, shown);
}

static void
test_selection_is_on_screen (void)
{
  g_auto (Fixture) f = open_on ("[a]\nFps=1\nMode=oneshot\nEnd=7\nNext=b\n[b]", 0);

  anim_session_select_cels (f.session, 2, 2);
  assert_cels (&f, 2, 3, 2);
  anim_playback_step (f.playback, 1);
  assert_cels (&f, 2, 3, 3);
  anim_commands_time_cels (f.session, (AnimDuration){ 100, ANIM_UNIT_MILLISECONDS });
  assert_cels (&f, 2, 3, 2);
  anim_commands_nudge_cels (f.session, 1);
  assert_cels (&f, 3, 4, 3);

  /* The selection lasts through playing, but not through a pause somewhere else. */
  anim_playback_set_playing (f.playback, TRUE);
  anim_playback_advance (f.playback, ANIM_SECOND);
  assert_cels (&f, 3, 4, 5);
  anim_playback_set_playing (f.playback, FALSE);
  assert_cels (&f, 5, 5, 5);

  anim_session_select_cels (f.session, 7, 1);
  assert_cels (&f, 7, 7, 5);
  anim_playback_seek (f.playback, 10 * ANIM_SECOND);
  assert_cels (&f, -1, -1, -1);
}

static void
test_pivot (void)
{
  g_auto (Fixture) f = open_on ("[a]", 3);

  g_object_set (f.editor, "tool", "pivot", NULL);
  DRAG (&f, 0, 0, 5, 6);
  assert_key (&f, "Pivot", "5,6");
  anim_mark_editor_set_pivot_by_cel (f.editor, TRUE);
  anim_mark_editor_nudge (f.editor, 1, 0, FALSE);
  assert_key (&f, "Pivot", "0:5,6;3:6,6;");
  anim_mark_editor_spread (f.editor, ANIM_CELS_ALL);
  assert_key (&f, "Pivot", "6,6");
  anim_mark_editor_delete (f.editor);
  assert_key (&f, "Pivot", "");
}

static void
test_editing_a_mirror (void)
{
  g_auto (Fixture) f = open_on ("[left]\nMirror=a\n[a]", 0);

  anim_mark_editor_add (f.editor, ANIM_MARK_BOX, "hurt", (AnimMark){ 0 });
  g_assert_cmpfloat (anim_mark_editor_get_mark (f.editor).x, ==, 10);
  anim_mark_editor_nudge (f.editor, 1, 0, FALSE);
  anim_mark_editor_nudge (f.editor, 1, 0, FALSE);
  assert_key (&f, "Box hurt", "0:0,9,4x4;");

  anim_mark_editor_select (f.editor, ANIM_MARK_PIVOT, NULL);
  anim_mark_editor_set_mark (f.editor, (AnimMark){ .on = TRUE, .anchor = ANIM_ANCHOR_TOP_LEFT },
                             "Move", FALSE);
  assert_key (&f, "Pivot", "top-right");
  assert_steps (&f, 3);
}

static void
test_fit (void)
{
  g_auto (Fixture) f = open_on ("[a]\nFrames=0;0;3;7\nBox b=0,0,1x1", 3);

  anim_mark_editor_select (f.editor, ANIM_MARK_BOX, "b");
  anim_mark_editor_fit (f.editor, ANIM_CELS_CURRENT);
  g_assert_false (anim_project_is_dirty (f.project));
  anim_session_select_cels (f.session, 2, 1);
  anim_mark_editor_fit (f.editor, ANIM_CELS_SELECTED);
  assert_key (&f, "Box b", "0:0,0,1x1;2:5,9,4x4;3:0,0,1x1;");
  anim_mark_editor_fit (f.editor, ANIM_CELS_ALL);
  assert_key (&f, "Box b", "0:2,9,4x4;2:5,9,4x4;3:off;");
}

static void
test_keys (void)
{
  g_auto (Fixture) f = open_on ("[a]\nBox b=1:1,1,2x2", 4);

  anim_mark_editor_select (f.editor, ANIM_MARK_BOX, "b");
  anim_mark_editor_toggle_key (f.editor);
  anim_playback_show_cel (f.playback, 2);
  anim_mark_editor_switch (f.editor, FALSE, ANIM_CELS_CURRENT);
  assert_key (&f, "Box b", "1:1,1,2x2;2:off;4:1,1,2x2;");
  anim_mark_editor_move_key (f.editor, 4, 6);
  assert_key (&f, "Box b", "1:1,1,2x2;2:off;6:1,1,2x2;");
  anim_mark_editor_move_key (f.editor, 1, 0);
  assert_key (&f, "Box b", "0:1,1,2x2;2:off;6:1,1,2x2;");
  anim_mark_editor_move_key (f.editor, 6, 8);
  assert_key (&f, "Box b", "0:1,1,2x2;2:off;");
  anim_mark_editor_toggle_key (f.editor);
  assert_key (&f, "Box b", "0:1,1,2x2;");
  anim_mark_editor_switch (f.editor, FALSE, ANIM_CELS_ALONE);
  assert_key (&f, "Box b", "0:1,1,2x2;2:off;3:1,1,2x2;");
}

static void
test_copy_to_another_animation (void)
{
  g_auto (Fixture) f = open_on ("[from]\nBox x%3Dy=#123456;1,2,3x4\n[a]", 0);
  g_autofree char *line = NULL;

  anim_mark_editor_select_next (f.editor, 1);
  line = anim_mark_editor_copy (f.editor);
  anim_session_select (f.session,
                       marked_find (anim_session_get_snapshot (f.session), "a")->record.id);
  anim_session_select_cels (f.session, 2, 3);
  g_assert_true (anim_mark_editor_paste (f.editor, line, NULL));
  assert_key (&f, "Box x%3Dy", "#123456;2:1,2,3x4;5:off;");

  g_assert_false (anim_mark_editor_paste (f.editor, "Fps=12", NULL));
  g_assert_false (anim_mark_editor_paste (f.editor, "", NULL));
  assert_steps (&f, 1);
}

static void
test_rename (void)
{
  g_auto (Fixture) f = open_on ("[a]\nBox b=1,1,2x2\nBox c=off", 0);

  anim_mark_editor_select (f.editor, ANIM_MARK_BOX, "b");
  g_assert_false (anim_mark_editor_rename (f.editor, "c", NULL));
  g_assert_true (anim_mark_editor_rename (f.editor, "Hitbox", NULL));
  assert_key (&f, "Box Hitbox", "0:1,1,2x2;");
  g_assert_true (anim_mark_editor_rename (f.editor, "sword", NULL));
  assert_key (&f, "Box sword", "#f66151;0:1,1,2x2;");
  assert_steps (&f, 2);
}

static void
test_events (void)
{
  g_auto (Fixture) f = open_on ("[a]\nDirection=reverse\nEvents=1:a;1:b;3:c", 0);

  anim_session_move_events (f.session, 0, 2, 4);
  assert_key (&f, "Events", "3:c;3:a;3:b;");
  anim_session_move_events (f.session, 1, 2, 7);
  assert_key (&f, "Events", "0:a;0:b;3:c;");
  g_assert_cmpint (anim_session_add_event (f.session, 6), ==, 2);
  g_assert_false (anim_session_change_event (f.session, 2, "", "", NULL));
  g_assert_true (anim_session_change_event (f.session, 2, "step", "left", NULL));
  anim_session_delete_events (f.session, 0, 2);
  assert_key (&f, "Events", "1:step=left;3:c;");
  assert_steps (&f, 5);
}

static void
test_add_mirror (void)
{
  g_auto (Fixture) f = open_on ("[a]\nNext=b\n[b]\n[b left]\nMirror=b", 0);

  anim_commands_new_mirror (f.session);
  g_assert_cmpstr (anim_session_get_animation (f.session)->record.name, ==, "a mirror");
  marked_assert_key (anim_session_get_animation (f.session), "Mirror", "a");
  marked_assert_key (anim_session_get_animation (f.session), "Next", "b left");
}

static void
test_what_follows_a_mirror (void)
{
  static const char *const cases[][3] = {
    { "[a]\nNext=b\n[b]", "Next", "b" },
    { "[a]\nNext=b left\n[b]\n[b left]\nMirror=b", "Next", "b" },
    { "[Character c]\n[c/a]\nNext=a", "Next", "a mirror" },
    { "[a]\nNextOneOf=3:b;1:c\n[b]\n[c]\n[d]\nMirror=c", "NextOneOf", "3:b;1:d;" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Fixture) f = open_on (cases[i][0], 0);

      anim_commands_new_mirror (f.session);
      marked_assert_key (anim_session_get_animation (f.session), cases[i][1], cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mark-editor/draw-move-resize", test_draw_move_resize);
  g_test_add_func ("/mark-editor/drags-that-leave-nothing", test_drags_that_leave_nothing);
  g_test_add_func ("/mark-editor/tool-stays-chosen", test_tool_stays_chosen);
  g_test_add_func ("/mark-editor/tool-fills-in-the-selected-track",
                   test_tool_fills_in_the_selected_track);
  g_test_add_func ("/mark-editor/smallest-is-picked", test_smallest_is_picked);
  g_test_add_func ("/mark-editor/point-follows-a-hand", test_point_follows_a_hand);
  g_test_add_func ("/mark-editor/drawing-during-next", test_drawing_during_next);
  g_test_add_func ("/mark-editor/selection-is-on-screen", test_selection_is_on_screen);
  g_test_add_func ("/mark-editor/what-follows-a-mirror", test_what_follows_a_mirror);
  g_test_add_func ("/mark-editor/pivot", test_pivot);
  g_test_add_func ("/mark-editor/editing-a-mirror", test_editing_a_mirror);
  g_test_add_func ("/mark-editor/fit", test_fit);
  g_test_add_func ("/mark-editor/keys", test_keys);
  g_test_add_func ("/mark-editor/copy-to-another-animation", test_copy_to_another_animation);
  g_test_add_func ("/mark-editor/rename", test_rename);
  g_test_add_func ("/mark-editor/events", test_events);
  g_test_add_func ("/mark-editor/add-mirror", test_add_mirror);
  return g_test_run ();
}
