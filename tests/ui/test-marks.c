#include "model/marks/anim-mark-editor.h"
#include "render/anim-paint-mark-lanes.h"
#include "support/marked.h"
#include "support/scratch.h"
#include "ui/marks/anim-frame-data-card.h"
#include "ui/support/editor.h"
#include "ui/widgets/anim-canvas.h"

typedef struct
{
  Scratch *scratch;
  Editor *editor;
  AnimCanvas *stage;
} Fixture;

/* Four 8×8 cels of a second each. The pivot makes the stage's world the same as the canvas. */
static void
set_up (Fixture *f, gconstpointer lines)
{
  g_autofree char *text = g_strconcat ("[Project]\nVersion=1\n[Sprite s]\nFile=s.png\nGrid=8x8\n"
                                       "[Animation a]\nSprite=s\nFps=1\nMode=oneshot\nPivot=0,0\n",
                                       lines, NULL);

  f->scratch = scratch_new ();
  scratch_write_sheet (f->scratch, "s.png", 4);
  f->editor = editor_new (scratch_write (f->scratch, "p.animproj", text, -1));
  f->stage = editor_find (f->editor, ANIM_TYPE_CANVAS, NULL);
}

static void
tear_down (Fixture *f, gconstpointer lines)
{
  editor_free (f->editor);
  scratch_free (f->scratch);
}

static void
assert_key (Fixture *f, const char *key, const char *expected)
{
  marked_assert_key (marked_find (anim_session_get_snapshot (f->editor->session), "a"), key,
                     expected);
}

static void
begin_drag (Fixture *f, double x, double y, double to_x, double to_y)
{
  AnimCamera camera = anim_canvas_get_camera (f->stage);

  editor_begin_drag (f->editor, f->stage, camera.origin_x + x * camera.zoom,
                     camera.origin_y + y * camera.zoom, camera.origin_x + to_x * camera.zoom,
                     camera.origin_y + to_y * camera.zoom);
}

static void
drag (Fixture *f, double x, double y, double to_x, double to_y)
{
  begin_drag (f, x, y, to_x, to_y);
  editor_end_drag (f->editor);
}

static void
click (Fixture *f, GType type, const char *name)
{
  editor_click_middle (f->editor, editor_find (f->editor, type, name));
}

static void
enter (Fixture *f, const char *text)
{
  editor_type (f->editor, text);
  editor_press (f->editor, "Return");
}

/* For what may be scrolled out of the pointer's reach. */
static void
focus (Fixture *f, GType type, const char *name)
{
  g_assert_true (gtk_widget_grab_focus (editor_find (f->editor, type, name)));
}

static void
test_pointer (Fixture *f, gconstpointer lines)
{
  click (f, GTK_TYPE_BUTTON, "Box Tool (B)");
  drag (f, 1, 2, 5, 7);
  assert_key (f, "Box box", "0:1,2,4x5;");

  drag (f, 5, 7, 7, 6);
  assert_key (f, "Box box", "0:1,2,6x4;");

  begin_drag (f, 4, 4, 5, 3);
  assert_key (f, "Box box", "0:2,1,6x4;");
  editor_press (f->editor, "Escape");
  editor_end_drag (f->editor);
  assert_key (f, "Box box", "0:1,2,6x4;");

  editor_press (f->editor, "ctrl+z");
  assert_key (f, "Box box", "0:1,2,4x5;");
  editor_press (f->editor, "ctrl+z");
  g_assert_false (anim_project_is_dirty (f->editor->project));

  editor_press (f->editor, "n");
  drag (f, 3, 3, 6, 1);
  assert_key (f, "Point point", "0:6,1;");
  editor_press (f->editor, "t");
  drag (f, 2, 2, 4, 7);
  assert_key (f, "Pivot", "4,7");
}

static void
test_keyboard (Fixture *f, gconstpointer lines)
{
  focus (f, ANIM_TYPE_DRAWING, "Stage");
  editor_press (f->editor, "Page_Down period Right shift+Down period Delete");
  assert_key (f, "Box hit", "0:1,1,2x2;1:2,1,2x3;2:off;");

  editor_press (f->editor, "comma ctrl+c period period ctrl+v");
  editor_wait (anim_mark_editor_get_mark (anim_session_get_mark_editor (f->editor->session)).on);
  assert_key (f, "Box hit", "0:1,1,2x2;1:2,1,2x3;2:off;3:2,1,2x3;");

  editor_press (f->editor, "shift+Delete b Return");
  assert_key (f, "Box hit", "");
  g_assert_nonnull (
      anim_marks_find (anim_session_get_animation (f->editor->session), ANIM_MARK_BOX, "box"));
}

static void
test_inspector (Fixture *f, gconstpointer lines)
{
  click (f, GTK_TYPE_BUTTON, "Boxes");
  click (f, GTK_TYPE_LIST_BOX_ROW, "hit");
  g_assert_false (anim_project_is_dirty (f->editor->project));
  g_assert_nonnull (editor_find_in (editor_find (f->editor, ANIM_TYPE_FRAME_DATA_CARD, NULL),
                                    GTK_TYPE_LABEL, "120"));

  /* The letters are also the tools' keys. */
  editor_press (f->editor, "Tab Tab Tab");
  enter (f, "hitbvnt");
  assert_key (f, "Box hitbvnt", "0:1,1,2x2;2:off;");

  focus (f, GTK_TYPE_BUTTON, "Centre");
  editor_press (f->editor, "Return");
  editor_find (f->editor, GTK_TYPE_LABEL, "Extent");
  editor_press (f->editor, "Tab");
  enter (f, "5\t\t3");
  assert_key (f, "Box hitbvnt", "0:2,1,6x2;2:off;");

  enter (f, "px");
  editor_find (f->editor, GTK_TYPE_LABEL, "“3px” is not a number");
  assert_key (f, "Box hitbvnt", "0:2,1,6x2;2:off;");
}

static void
test_events_and_mirror (Fixture *f, gconstpointer lines)
{
  click (f, GTK_TYPE_BUTTON, "Events");
  anim_playback_show_cel (f->editor->playback, 2);
  focus (f, GTK_TYPE_BUTTON, "Add an Event on This Cel");
  editor_press (f->editor, "Return");
  editor_wait (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (f->editor->window))));
  enter (f, "step\t<b>;");
  assert_key (f, "Events", "2:step=<b>%3B;");

  click (f, GTK_TYPE_BUTTON, "Playback");
  focus (f, GTK_TYPE_BUTTON, "Add a Mirror of This Animation");
  editor_press (f->editor, "Return");
  editor_wait (anim_session_get_animation (f->editor->session)->mirror.id != 0);
  marked_assert_key (anim_session_get_animation (f->editor->session), "Mirror", "a");
}

/* The seconds at @x of the ruler. */
static double
scrub (Fixture *f, double x)
{
  editor_click (f->editor, editor_find (f->editor, ANIM_TYPE_DRAWING, "Ruler"), x, 10);
  return (double) anim_playback_get_time (f->editor->playback) / ANIM_SECOND;
}

static void
test_lanes (Fixture *f, gconstpointer lines)
{
  GtkWidget *timeline = editor_find (f->editor, ANIM_TYPE_DRAWING, "Timeline");
  double early = scrub (f, 150), second = 200 / (scrub (f, 350) - early),
         zero = 150 - early * second;
  double events_y;
  int height;

  /* The events are the last row, and the box is the one above. */
  gtk_widget_get_size_request (timeline, NULL, &height);
  events_y = height - ANIM_MARK_LANE_HEIGHT / 2.0;

  editor_drag (f->editor, timeline, zero + second, events_y, zero + 2.8 * second, events_y);
  assert_key (f, "Events", "3:step;");
  anim_playback_show_cel (f->editor->playback, 3);
  editor_press (f->editor, "shift+Left");
  assert_key (f, "Events", "2:step;");
  editor_press (f->editor, "F2");
  editor_wait (GTK_IS_EDITABLE (gtk_window_get_focus (GTK_WINDOW (f->editor->window))));
  enter (f, "hop");
  assert_key (f, "Events", "2:hop;");

  editor_drag (f->editor, timeline, zero + 2 * second, events_y - ANIM_MARK_LANE_HEIGHT,
               zero + 3.1 * second, events_y);
  assert_key (f, "Box hit", "0:1,1,2x2;3:off;");
}

static void
test_long_words (Fixture *f, gconstpointer lines)
{
  editor_find (f->editor, GTK_TYPE_LABEL, "Unused: every cel has a duration");
  click (f, GTK_TYPE_BUTTON, "Events");
  g_assert_cmpint (gtk_editable_get_position (
                       editor_find (f->editor, GTK_TYPE_ENTRY, "attack_animation_finished")),
                   ==, 0);
}

int
main (int argc, char **argv)
{
  const char *box = "Box hit=0:1,1,2x2;2:off;\nEvents=1:step;";

  editor_init (&argc, &argv);
  g_test_add ("/marks/pointer", Fixture, "", set_up, test_pointer, tear_down);
  g_test_add ("/marks/keyboard", Fixture, "Box hit=1,1,2x2", set_up, test_keyboard, tear_down);
  g_test_add ("/marks/inspector", Fixture, box, set_up, test_inspector, tear_down);
  g_test_add ("/marks/events-and-mirror", Fixture, "", set_up, test_events_and_mirror, tear_down);
  g_test_add ("/marks/lanes", Fixture, box, set_up, test_lanes, tear_down);
  g_test_add ("/marks/long-words", Fixture,
              "Frames=0;1\nDurations=90ms;80ms\nEvents=1:attack_animation_finished;", set_up,
              test_long_words, tear_down);
  return g_test_run ();
}
