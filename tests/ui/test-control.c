/* Cancel windows, choices, attachments and the flow, with the real pointer and keys. */

#include "model/control/anim-flow.h"
#include "render/anim-paint-cancels.h"
#include "support/marked.h"
#include "support/scratch.h"
#include "ui/support/editor.h"
#include "ui/timeline/anim-timeline.h"

typedef struct
{
  Scratch *scratch;
  Editor *editor;
} Fixture;

/* "c/jab" has eight cels of a second each, and is selected. */
static void
set_up (Fixture *f, gconstpointer lines)
{
  g_autofree char *text =
      g_strconcat ("[Project]\nVersion=2\n[Sprite s]\nFile=s.png\nGrid=8x8\n[Character c]\n"
                   "[Animation c/jab]\nSprite=s\nFps=1\nMode=oneshot\n",
                   lines,
                   "\n[Animation c/cross]\nSprite=s\nMode=oneshot\n"
                   "[Animation c/run]\nSprite=s\n",
                   NULL);

  f->scratch = scratch_new ();
  scratch_write_sheet (f->scratch, "s.png", 8);
  f->editor = editor_new (scratch_write (f->scratch, "p.animproj", text, -1));
}

static void
tear_down (Fixture *f, gconstpointer lines)
{
  editor_free (f->editor);
  scratch_free (f->scratch);
}

static const AnimAnimation *
find (Fixture *f, const char *name)
{
  return marked_find (anim_session_get_snapshot (f->editor->session), name);
}

static void
assert_key (Fixture *f, const char *key, const char *expected)
{
  marked_assert_key (find (f, "c/jab"), key, expected);
}

/* Along the first lane of windows. The timeline has 6 pixels before its cels, and 20 after. */
static void
drag_cels (Fixture *f, double from, double to)
{
  GtkWidget *timeline = editor_find (f->editor, ANIM_TYPE_DRAWING, "Timeline");
  double left = ANIM_TIMELINE_GUTTER + 6, cel = (gtk_widget_get_width (timeline) - left - 20) / 8;
  double y = anim_frame_lane.height + ANIM_CANCEL_LANE_HEIGHT / 2.0;

  editor_drag (f->editor, timeline, left + from * cel, y, left + to * cel, y);
}

/* Picks from the list of the button that has the keyboard. */
static void
pick (Fixture *f, const char *name)
{
  editor_press (f->editor, "space");
  editor_type (f->editor, name);
  editor_press (f->editor, "Return");
}

/* The animation is reversed, so the window is on cels 4 and 5. */
static void
test_lane (Fixture *f, gconstpointer lines)
{
  drag_cels (f, 5, 3);
  assert_key (f, "Cancel jab", "4-5:cross");
  g_assert_cmpuint (anim_project_count_steps (f->editor->project), ==, 1);
  drag_cels (f, 3.98, 7);
  assert_key (f, "Cancel jab", "1-5:cross");

  editor_press (f->editor, "ctrl+Left shift+Left ctrl+shift+Right");
  assert_key (f, "Cancel jab", "3-5:cross");
  editor_press (f->editor, "Home Insert");
  assert_key (f, "Cancel jab", "3-5:cross;7");
  editor_press (f->editor, "Delete");
  assert_key (f, "Cancel jab", "3-5:cross");

  editor_press (f->editor, "Return");
  pick (f, "run");
  assert_key (f, "Cancel jab", "");
  assert_key (f, "Cancel run", "3-5:cross");
}

static void
test_inspector (Fixture *f, gconstpointer lines)
{
  editor_click_middle (f->editor, editor_find (f->editor, GTK_TYPE_TOGGLE_BUTTON, "Control"));
  editor_click_middle (f->editor, editor_find (f->editor, GTK_TYPE_BUTTON, "Add a Cancel Window"));
  editor_press (f->editor, "Tab");
  pick (f, "cross");
  editor_press (f->editor, "Tab Up Up");
  assert_key (f, "Cancel jab", "2:cross");

  gtk_widget_grab_focus (editor_find (f->editor, GTK_TYPE_MENU_BUTTON, "Add a Choice"));
  pick (f, "cross");
  assert_key (f, "NextOneOf", "4:run;1:cross;");
  editor_find (f->editor, GTK_TYPE_LABEL, "80%");
  g_assert_true (
      anim_record_is_set (&find (f, "c/cross")->record, ANIM_ANIMATION_FIELD (PRIORITY)));
}

/* As a click on each of the problems does. */
static void
test_problems (Fixture *f, gconstpointer lines)
{
  AnimId id = find (f, "c/jab")->record.id;
  const AnimSnapshot *before;

  anim_session_reveal (f->editor->session, id, ANIM_ANIMATION_FIELD (NEXT_ONE_OF));
  editor_settle (f->editor);
  pick (f, "cross");
  assert_key (f, "NextOneOf", "1:run;2:cross;");

  anim_session_reveal (f->editor->session, id, ANIM_ANIMATION_FIELD (ATTACH));
  editor_settle (f->editor);
  pick (f, "run");
  assert_key (f, "Attach p", "run");
  before = anim_session_get_snapshot (f->editor->session);
  editor_press (f->editor, "Tab space");
  editor_wait (anim_session_get_snapshot (f->editor->session) != before);
  assert_key (f, "Attach p", "run;behind");
  editor_press (f->editor, "shift+Tab shift+Tab Up");
  assert_key (f, "Point p", "0:1,1@46;");
}

static void
test_flow (Fixture *f, gconstpointer lines)
{
  g_autoptr (GArray) items = NULL;
  GtkWidget *flow;
  AnimRect arrow;

  editor_press (f->editor, "alt+5");
  flow = editor_find (f->editor, ANIM_TYPE_DRAWING, "Flow");
  gtk_widget_grab_focus (flow);
  editor_press (f->editor, "Right Right Return");
  g_assert_true (anim_session_get_animation (f->editor->session) == find (f, "c/cross"));

  items = anim_flow_lay_out (f->editor->session, gtk_widget_get_width (flow));
  arrow = g_array_index (items, AnimFlowItem, 1).area;
  editor_click (f->editor, flow, arrow.x + arrow.width / 2.0, arrow.y + arrow.height / 2.0);
  pick (f, "run");
  assert_key (f, "Cancel run", "2-3:cross");
  g_assert_cmpstr (anim_session_get_view (f->editor->session), ==, "flow");
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add ("/control/lane", Fixture, "Direction=reverse\nCancel jab=2-3:cross", set_up,
              test_lane, tear_down);
  g_test_add ("/control/inspector", Fixture, "Next=run", set_up, test_inspector, tear_down);
  g_test_add ("/control/problems", Fixture, "NextOneOf=1:run;2:gone\nPoint p=1,1@45\nAttach p=gone",
              set_up, test_problems, tear_down);
  g_test_add ("/control/flow", Fixture, "Cancel jab=2-3:cross", set_up, test_flow, tear_down);
  return g_test_run ();
}
