#include "model/anim-tweening.h"
#include "model/marks/anim-mark-editor.h"
#include "render/anim-paint-easing.h"
#include "render/anim-paint-tweens.h"
#include "support/marked.h"
#include "support/scratch.h"
#include "ui/easing/anim-easing-picker.h"
#include "ui/support/editor.h"
#include "ui/tweens/anim-tweens-section.h"
#include "ui/widgets/anim-canvas.h"

#define TICK (ANIM_SECOND / 60)
#define TWEEN "x 0 to 100 over 20t cubic-bezier(0.3,0.3,0.7,0.7)"

typedef struct
{
  Scratch *scratch;
  Editor *editor;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->scratch = scratch_new ();
  scratch_write_sheet (fixture->scratch, "s.png", 4);
  fixture->editor =
      editor_new (scratch_write (fixture->scratch, "p.animproj",
                                 "[Project]\nVersion=1\n[Sprite s]\nFile=s.png\nGrid=8x8\n"
                                 "[Animation a]\nSprite=s\nFps=6\nMode=oneshot\nTweens=" TWEEN "\n",
                                 -1));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  editor_free (fixture->editor);
  scratch_free (fixture->scratch);
}

static void
click (Editor *editor, GType type, const char *name)
{
  editor_click_middle (editor, editor_find (editor, type, name));
}

static void
enter (Editor *editor, const char *text)
{
  editor_press (editor, "ctrl+a");
  editor_type (editor, text);
  editor_press (editor, "Return");
}

static void
assert_key (Editor *editor, const char *key, const char *expected)
{
  marked_assert_key (anim_session_get_original (editor->session), key, expected);
}

/* Where the stage puts the sprite's pivot, which is 4 pixels into its canvas. */
static double
find_sprite_x (Editor *editor)
{
  AnimScene scene = { .world = { 1, 0, 0, 1 },
                      .playthrough = anim_playback_get_playthrough (editor->playback),
                      .time = anim_playback_get_time (editor->playback) };

  anim_scene_resolve (&scene);
  return scene.canvas.x0 + 4;
}

static void
begin_handle_drag (Editor *editor, AnimVec2 to)
{
  GtkWidget *drawing = editor_find (editor, ANIM_TYPE_DRAWING, "Easing Graph");
  AnimEasing easing = anim_tweening_get_easing (anim_session_get_tweening (editor->session));
  AnimEasingGraph graph = {
    gtk_widget_get_width (drawing), gtk_widget_get_height (drawing), .easing = &easing,
    .tween = anim_tweening_get_subject (anim_session_get_tweening (editor->session))
  };
  AnimVec2 from;

  graph.range = anim_easing_graph_fit (&graph);
  from = anim_easing_graph_place (&graph, anim_easing_get_handle (&easing, 0));
  to = anim_easing_graph_place (&graph, to);
  editor_begin_drag (editor, drawing, from.x, from.y, to.x, to.y);
}

/* With x1 + x2 = 1, halfway is at ⅛ + ⅜ (y1 + y2): 0.5 at first, and 0.76 once y1 is 1. */
static void
test_drag_handle (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;

  anim_session_set_view (editor->session, "easing");
  anim_playback_seek (editor->playback, 10 * TICK);
  editor_settle (editor);
  g_assert_cmpfloat (find_sprite_x (editor), ==, 50);

  begin_handle_drag (editor, (AnimVec2){ 0.3, 1 });
  g_assert_cmpfloat_with_epsilon (find_sprite_x (editor), 76, 1.5);
  editor_end_drag (editor);
  g_assert_true (anim_project_is_dirty (editor->project));

  editor_press (editor, "ctrl+z");
  g_assert_cmpfloat (find_sprite_x (editor), ==, 50);
  g_assert_false (anim_project_is_dirty (editor->project));

  begin_handle_drag (editor, (AnimVec2){ 0.8, 0 });
  editor_press (editor, "Escape");
  editor_end_drag (editor);
  assert_key (editor, "Tweens", TWEEN);

  editor_press (editor, "2 Right shift+Up");
  assert_key (editor, "Tweens", "x 0 to 100 over 20t cubic-bezier(0.3,0.3,0.71,0.8)");
}

static void
test_type_and_name (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;

  anim_session_set_view (editor->session, "easing");
  editor_settle (editor);
  editor_click_middle (editor, editor_find_in (editor_find (editor, ANIM_TYPE_EASING_PICKER, NULL),
                                               GTK_TYPE_ENTRY, NULL));
  enter (editor, "spring(0,9,1)");
  editor_find (editor, GTK_TYPE_LABEL, "spring(0,9,1): A spring’s mass must be more than 0");
  assert_key (editor, "Tweens", TWEEN);

  enter (editor, "spring(1,90,9)");
  click (editor, GTK_TYPE_MENU_BUTTON, "Named Curve");
  enter (editor, "boing");
  assert_key (editor, "Tweens", "x 0 to 100 over 20t curve(boing)");

  gtk_widget_grab_focus (editor_find (editor, GTK_TYPE_SCALE, NULL));
  editor_press (editor, "Right");
  editor_find (editor, GTK_TYPE_LABEL, "Mass 1.1");
  assert_key (editor, "Tweens", "x 0 to 100 over 20t curve(boing)");
}

static AnimTime
scrub (Editor *editor, double x)
{
  editor_click (editor, editor_find (editor, ANIM_TYPE_DRAWING, "Ruler"), x, 10);
  return anim_playback_get_time (editor->playback);
}

static void
test_lane (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;
  GtkWidget *lanes = editor_find (editor, ANIM_TYPE_DRAWING, "Timeline");
  AnimTime near = scrub (editor, 200), far = scrub (editor, 500);
  double tick = 300.0 * ANIM_SECOND / 60 / (double) (far - near);
  double origin = 200 - 300.0 * (double) near / (double) (far - near), y;
  int height;

  gtk_widget_get_size_request (lanes, NULL, &height);
  y = height - ANIM_TWEEN_LANE_HEIGHT + 4;
  editor_drag (editor, lanes, origin + 10 * tick, y, origin + 15 * tick, y);
  assert_key (editor, "Tweens", TWEEN " delay 5t");
  editor_drag (editor, lanes, origin + 25 * tick - 3, y, origin + 29 * tick - 3, y);
  editor_press (editor, "ctrl+Left shift+Right");
  assert_key (editor, "Tweens", "x 0 to 100 over 25t cubic-bezier(0.3,0.3,0.7,0.7) delay 4t");

  editor_press (editor, "Delete");
  assert_key (editor, "Tweens", "");
}

static void
test_section (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;
  GtkWidget *section;

  click (editor, GTK_TYPE_BUTTON, "Tweens");
  section = editor_find (editor, ANIM_TYPE_TWEENS_SECTION, NULL);
  gtk_widget_activate_action (section, "tweens.add", "s", "opacity");
  editor_settle (editor);
  editor_click_middle (editor, editor_find_in (editor_find (editor, GTK_TYPE_LIST_BOX_ROW, "To"),
                                               GTK_TYPE_ENTRY, NULL));
  enter (editor, "half");
  editor_find (editor, GTK_TYPE_LABEL, "“half” is not a number");
  enter (editor, "0.5");
  click (editor, GTK_TYPE_BUTTON, "Move Tween Up");
  assert_key (editor, "Tweens", "opacity 1 to 0.5 over 40t; " TWEEN);
}

static void
test_try_out (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;

  anim_session_set_view (editor->session, "easing");
  anim_tweening_select (anim_session_get_tweening (editor->session), 0);
  editor_settle (editor);
  gtk_drop_down_set_selected (editor_find (editor, GTK_TYPE_DROP_DOWN, "Property to Try It On"), 7);
  g_assert_false (anim_project_is_dirty (editor->project));
  click (editor, GTK_TYPE_BUTTON, "Make a Tween");
  assert_key (editor, "Tweens", TWEEN "; opacity 1 to 0 over 40t cubic-bezier(0.3,0,0.3,1.3)");
}

/* Where a place in the world is on the stage. */
static AnimVec2
find_on_stage (GtkWidget *drawing, double x, double y)
{
  AnimCamera camera =
      anim_canvas_get_camera (ANIM_CANVAS (gtk_widget_get_ancestor (drawing, ANIM_TYPE_CANVAS)));

  return (AnimVec2){ camera.origin_x + x * camera.zoom, camera.origin_y + y * camera.zoom };
}

static void
test_path (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;
  GtkWidget *stage = editor_find (editor, ANIM_TYPE_DRAWING, "Stage");
  AnimVec2 from = find_on_stage (stage, 100, 0), to = find_on_stage (stage, 80, -5);

  editor_begin_drag (editor, stage, from.x, from.y, to.x, to.y);
  editor_press (editor, "Escape");
  editor_end_drag (editor);
  g_assert_false (anim_project_is_dirty (editor->project));

  editor_drag (editor, stage, from.x, from.y, to.x, to.y);
  assert_key (editor, "Tweens", "x 0 to 80 over 20t cubic-bezier(0.3,0.3,0.7,0.7)");
  g_assert_cmpfloat (find_sprite_x (editor), ==, 80);
  editor_press (editor, "ctrl+z");
  g_assert_false (anim_project_is_dirty (editor->project));

  editor_press (editor, "Left e ctrl+Right Escape Right");
  assert_key (editor, "Tweens", "x 8 to 99 over 20t cubic-bezier(0.3,0.3,0.7,0.7)");

  /* With a tool in hand, the same drag draws a box. */
  editor_press (editor, "b");
  from = find_on_stage (stage, 99, 0);
  editor_drag (editor, stage, from.x, from.y, to.x, to.y);
  assert_key (editor, "Tweens", "x 8 to 99 over 20t cubic-bezier(0.3,0.3,0.7,0.7)");
  g_assert_cmpint (
      anim_mark_editor_get_selected (anim_session_get_mark_editor (editor->session), NULL), >=, 0);
}

static void
test_distribute (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;

  anim_session_select_cels (editor->session, 0, 2);
  click (editor, GTK_TYPE_MENU_BUTTON, "Distribute Cels Along an Easing");
  editor_find (editor, GTK_TYPE_LABEL, "Distribute 2 Cels");
  enter (editor, "inQuad");
  assert_key (editor, "Durations", "14t;6t;;;");
  editor_press (editor, "Escape ctrl+z");
  assert_key (editor, "Durations", "");
}

static double
read_counter (const AnimFrameMeter *meter, const char *name)
{
  int count;
  const AnimCounter *counters = anim_frame_stats_get_counters (meter->render, &count);

  for (int i = 0; i < count; i++)
    if (g_str_equal (counters[i].name, name))
      return counters[i].value;
  return -1;
}

static void
test_crowd_and_statistics (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;
  const AnimFrameMeter *meter = anim_session_get_meter (editor->session);

  click (editor, GTK_TYPE_MENU_BUTTON, "Crowd");
  enter (editor, "2000");
  editor_press (editor, "Escape");
  editor_wait (read_counter (meter, "Instances") == 2000);
  g_assert_cmpfloat (read_counter (meter, "Draws"), ==, 2000);
  g_assert_cmpfloat (read_counter (meter, "Texture bytes"), ==, 32 * 8 * 4);
  g_assert_false (anim_project_is_dirty (editor->project));

  anim_playback_set_playing (editor->playback, TRUE);
  editor_wait (anim_frame_stats_get_n_samples (meter->render) >= 3);
  g_assert_cmpfloat (anim_frame_stats_get_figures (meter->logic).min_ms, >, 0);
  g_assert_cmpfloat (anim_frame_stats_get_figures (meter->drawing).min_ms, >, 0);

  anim_playback_set_playing (editor->playback, FALSE);
  g_assert_false (meter->running);
  click (editor, GTK_TYPE_MENU_BUTTON, "Frame Statistics");
  click (editor, GTK_TYPE_BUTTON, "Reset");
  g_assert_cmpint (anim_frame_stats_get_n_samples (meter->render), ==, 0);
}

/* A suspended meter takes the time until its next tick for no frame. */
static void
test_hidden_window (Fixture *fixture, gconstpointer data)
{
  Editor *editor = fixture->editor;
  const AnimFrameMeter *meter = anim_session_get_meter (editor->session);

  anim_playback_set_playing (editor->playback, TRUE);
  editor_wait (meter->running);
  gtk_window_minimize (GTK_WINDOW (editor->window));
  editor_wait (!meter->running);
  g_assert_true (anim_playback_get_playing (editor->playback));
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add ("/motion/drag-handle", Fixture, NULL, set_up, test_drag_handle, tear_down);
  g_test_add ("/motion/type-and-name", Fixture, NULL, set_up, test_type_and_name, tear_down);
  g_test_add ("/motion/lane", Fixture, NULL, set_up, test_lane, tear_down);
  g_test_add ("/motion/section", Fixture, NULL, set_up, test_section, tear_down);
  g_test_add ("/motion/try-out", Fixture, NULL, set_up, test_try_out, tear_down);
  g_test_add ("/motion/path", Fixture, NULL, set_up, test_path, tear_down);
  g_test_add ("/motion/distribute", Fixture, NULL, set_up, test_distribute, tear_down);
  g_test_add ("/motion/crowd-and-statistics", Fixture, NULL, set_up, test_crowd_and_statistics,
              tear_down);
  g_test_add ("/motion/hidden-window", Fixture, NULL, set_up, test_hidden_window, tear_down);
  return g_test_run ();
}
