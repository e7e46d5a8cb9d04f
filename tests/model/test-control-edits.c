/* Editing cancel windows, random choices, attachments and angles, and laying out the flow. */

#include "document/anim-axis.h"
#include "document/anim-describe.h"
#include "model/control/anim-cancels.h"
#include "model/control/anim-flow.h"
#include "model/control/anim-follows.h"
#include "model/marks/anim-mark-commands.h"
#include "model/marks/anim-mark-drag.h"
#include "support/marked.h"
#include "support/sessions.h"

static AnimSession *
open_on (const char *name, const char *lines)
{
  AnimSession *session = sessions_open (lines);

  anim_session_select (session, sessions_find (session, name));
  anim_playback_set_playing (anim_session_get_playback (session), FALSE);
  return session;
}

static void
assert_key (AnimSession *session, const char *name, const char *key, const char *expected)
{
  marked_assert_key (marked_find (anim_session_get_snapshot (session), name), key, expected);
}

static void
test_windows (void)
{
  g_autoptr (AnimSession) session = open_on ("a", "[a]\nCancel b=1-2:a;6\n[b]\n[m]\nMirror=a");
  AnimId id = sessions_find (session, "a");

  /* The other window is in the way, and then the start of the list. */
  anim_cancels_move (session, id, 0, ANIM_CANCEL_BOTH, 9);
  assert_key (session, "a", "Cancel b", "4-5:a;6");
  anim_cancels_move (session, id, 0, ANIM_CANCEL_FIRST, -9);
  assert_key (session, "a", "Cancel b", "0-5:a;6");
  anim_cancels_move (session, id, 0, ANIM_CANCEL_LAST, -9);
  anim_cancels_move (session, sessions_find (session, "m"), 1, ANIM_CANCEL_LAST, 9);
  assert_key (session, "a", "Cancel b", "0:a;6-7");
  assert_key (session, "m", "Cancel b", "");

  g_assert_cmpint (anim_cancels_change (session, id, 0, (AnimCancelSpan){ "a", "b", 2, 3 }), ==, 1);
  assert_key (session, "a", "Cancel a", "2-3:b");
  anim_cancels_delete (session, id, 0);
  assert_key (session, "a", "Cancel b", "");

  while (anim_project_count_steps (anim_session_get_project (session)) > 0)
    anim_session_undo (session);
  assert_key (session, "a", "Cancel b", "1-2:a;6");
}

/* Of eight entries played backwards, cel n is entry 7 - n. */
static void
test_reversed (void)
{
  g_autoptr (AnimSession) session = open_on ("a", "[a]\nDirection=reverse");

  anim_session_select_cels (session, 1, 2);
  anim_cancels_add_here (session);
  assert_key (session, "a", "Cancel a", "5-6");
  anim_cancels_move (session, sessions_find (session, "a"), 0, ANIM_CANCEL_LAST, 2);
  assert_key (session, "a", "Cancel a", "3-6");
}

static void
assert_share (AnimSession *session, guint index, const char *expected)
{
  g_autoptr (GArray) follows = anim_follows_list (anim_session_get_animation (session));
  g_autofree char *share = anim_follows_describe_share (follows, index);

  g_assert_cmpstr (share, ==, expected);
}

static void
test_choices (void)
{
  g_autoptr (AnimSession) session =
      open_on ("c/idle",
               "[Character c]\n[c/idle]\n[c/yawn]\nMode=oneshot\n[c/hit]\nMode=oneshot\nNext=idle");
  g_autoptr (GError) error = NULL;
  g_autofree char *next = NULL;

  anim_follows_add (session, "yawn");
  assert_key (session, "c/idle", "NextOneOf", "4:idle;1:yawn;");
  assert_key (session, "c/idle", "LoopCount", "3");
  assert_key (session, "c/yawn", "Priority", "0");
  assert_share (session, 1, "20%");
  g_assert_cmpuint (anim_project_count_steps (anim_session_get_project (session)), ==, 1);
  next = anim_describe_next (anim_session_get_animation (session));
  g_assert_cmpstr (next, ==, "idle or yawn");

  g_assert_true (anim_follows_weigh (session, 0, "7", NULL));
  assert_share (session, 0, "87.5%");
  g_assert_false (anim_follows_weigh (session, 0, "-1", &error));
  assert_key (session, "c/idle", "NextOneOf", "7:idle;1:yawn;");

  anim_session_select (session, sessions_find (session, "c/hit"));
  anim_follows_add (session, "yawn");
  assert_key (session, "c/hit", "Next", "");
  assert_key (session, "c/hit", "NextOneOf", "4:idle;1:yawn;");
  anim_follows_delete (session, 0);
  assert_key (session, "c/hit", "Next", "yawn");
  assert_key (session, "c/hit", "NextOneOf", "");
}

static void
test_random_timeline (void)
{
  g_autoptr (AnimSession) session = open_on (
      "a", "[a]\nFps=8\nMode=oneshot\nNextOneOf=999:a;1:b\n[b]\nFps=8\nMode=oneshot\nNext=a");
  AnimPlayback *playback = anim_session_get_playback (session);
  g_autoptr (AnimAxis) axis = anim_axis_new (anim_playback_get_playthrough (playback), 0);

  g_assert_cmpint (axis->ending, ==, ANIM_AXIS_RANDOM);
  g_assert_cmpint (axis->length, <=, 12 * ANIM_SECOND);

  g_object_set (playback, "replay", TRUE, NULL);
  anim_playback_set_playing (playback, TRUE);
  anim_playback_advance (playback, axis->length - 1);
  g_assert_cmpint (anim_playback_get_time (playback), ==, axis->length - 1);
  anim_playback_advance (playback, 1);
  g_assert_cmpint (anim_playback_get_time (playback), ==, 0);
}

static void
drag (AnimMarkEditor *editor, AnimVec2 from, AnimVec2 to, gboolean shift)
{
  AnimMarkDrag *held = anim_mark_drag_begin (editor, from, 1, FALSE);

  anim_mark_drag_update (held, to, shift);
  anim_mark_drag_end (held, TRUE);
}

static void
test_angle (void)
{
  g_autoptr (AnimSession) session = open_on ("a", "[a]\nPoint p=0:8,8\n[m]\nMirror=a");
  AnimMarkEditor *editor = anim_session_get_mark_editor (session);

  /* The handle is five reaches from the point. The first angle is 88°, and the next 31°. */
  anim_mark_editor_select (editor, ANIM_MARK_POINT, "p");
  drag (editor, (AnimVec2){ 8, 3 }, (AnimVec2){ 38, 7 }, FALSE);
  assert_key (session, "a", "Point p", "0:8,8@90;");
  drag (editor, (AnimVec2){ 13, 8 }, (AnimVec2){ 14, -2 }, TRUE);
  assert_key (session, "a", "Point p", "0:8,8@30;");

  drag (editor, (AnimVec2){ 8, 8 }, (AnimVec2){ 9, 10 }, FALSE);
  anim_mark_editor_nudge (editor, 1, 0, FALSE);
  assert_key (session, "a", "Point p", "0:10,10@30;");
  anim_mark_editor_fit (editor, ANIM_CELS_CURRENT);
  assert_key (session, "a", "Point p", "0:4,11@30;");

  anim_session_select (session, sessions_find (session, "m"));
  anim_mark_editor_select (editor, ANIM_MARK_POINT, "p");
  g_assert_cmpfloat (anim_mark_editor_get_mark (editor).angle, ==, -30);
  drag (editor, (AnimVec2){ 12, 11 }, (AnimVec2){ 13, 11 }, FALSE);
  assert_key (session, "a", "Point p", "0:3,11@30;");
}

static void
test_attachments (void)
{
  g_autoptr (AnimSession) session =
      open_on ("a", "[a]\nPoint p=1,1\nAttach p=fx;behind\n[m]\nMirror=a\nAttach p=a\n[fx]\n"
                    "[b]\nPoint p=1,1\nAttach p=fx");
  AnimMarkEditor *editor = anim_session_get_mark_editor (session);

  anim_mark_editor_select (editor, ANIM_MARK_POINT, "p");
  g_assert_true (anim_mark_editor_rename (editor, "hand", NULL));
  assert_key (session, "a", "Attach hand", "fx;behind");
  assert_key (session, "m", "Attach hand", "a");
  assert_key (session, "a", "Attach p", "");
  assert_key (session, "b", "Attach p", "fx");

  anim_mark_editor_delete (editor);
  assert_key (session, "a", "Attach hand", "");
  assert_key (session, "m", "Attach hand", "");
}

/* Twenty animations with random links: each has one node, each link one arrow that is followed by
 * its target, and nothing overlaps or sticks out. */
static void
test_flow (void)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autoptr (GString) lines = g_string_new ("[Character c]\n[outsider]\n");
      g_autoptr (AnimSession) session = NULL;
      g_autoptr (GHashTable) nodes = g_hash_table_new (NULL, NULL);
      g_autoptr (GArray) items = NULL;
      int width = g_rand_int_range (dice, 400, 1200), n_links = 0;

      for (int i = 0; i < 20; i++)
        {
          g_string_append_printf (lines, "[c/a%d]\n", i);
          for (int link = 0; link < 3; link++)
            if (g_rand_int_range (dice, 0, 3) == 0)
              {
                g_string_append (lines,
                                 (const char *[]){ "Next=", "Cancel a0=1:", "Cancel a1=2:" }[link]);
                g_string_append_printf (lines, "a%d\n", g_rand_int_range (dice, 0, 21));
                n_links++;
              }
        }
      session = open_on ("c/a0", g_strchomp (lines->str));
      items = anim_flow_lay_out (session, width);

      for (guint i = 0; i < items->len; i++)
        {
          const AnimFlowItem *item = &g_array_index (items, AnimFlowItem, i);
          AnimRect a = item->area;

          if (item->kind == ANIM_FLOW_NODE)
            g_assert_true (g_hash_table_add (nodes, GUINT_TO_POINTER (item->id)));
          if (item->kind == ANIM_FLOW_ARROW)
            g_assert_cmpuint (item[1].id, ==, item->target);
          n_links -= item->kind == ANIM_FLOW_ARROW;
          g_assert_cmpint (a.x + a.width, <=, width);
          for (guint j = 0; j < i; j++)
            {
              AnimRect b = g_array_index (items, AnimFlowItem, j).area;

              g_assert_true (a.x >= b.x + b.width || b.x >= a.x + a.width ||
                             a.y >= b.y + b.height || b.y >= a.y + a.height);
            }
        }
      g_assert_cmpuint (g_hash_table_size (nodes), ==, 20);
      g_assert_cmpint (n_links, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/control-edits/windows", test_windows);
  g_test_add_func ("/control-edits/reversed", test_reversed);
  g_test_add_func ("/control-edits/choices", test_choices);
  g_test_add_func ("/control-edits/random-timeline", test_random_timeline);
  g_test_add_func ("/control-edits/angle", test_angle);
  g_test_add_func ("/control-edits/attachments", test_attachments);
  g_test_add_func ("/control-edits/flow", test_flow);
  return g_test_run ();
}
