/* Commands and context menus act on what is on screen, or under the pointer. */

#include "document/marks/anim-marks-edit.h"
#include "model/marks/anim-mark-editor.h"
#include "render/anim-paint-cels.h"
#include "support/marked.h"
#include "support/project-text.h"
#include "support/scratch.h"
#include "ui/support/editor.h"
#include "ui/widgets/anim-canvas.h"
#include "ui/window/anim-project-button.h"

#define FRAME_LANE_HEIGHT 56

typedef struct
{
  Scratch *scratch;
  Editor *editor;
} Fixture;

/* Four 8×8 cels of a second each. The pivot makes the stage's world the same as the canvas. */
static void
set_up (Fixture *f, gconstpointer lines)
{
  g_autofree char *text =
      g_strconcat (PROJECT_TEXT_START
                   "[Sprite s]\nFile=s.png\nGrid=8x8\n"
                   "[Animation a]\nSprite=s\nFrames=0;1;2;3\nFps=1\nMode=oneshot\nPivot=0,0\n",
                   lines, "\n[Animation b]\nSprite=s\nFps=1\nPivot=0,0\n", NULL);

  f->scratch = scratch_new ();
  scratch_write_sheet (f->scratch, "s.png", 4);
  f->editor = editor_new (scratch_write (f->scratch, "p.animproj", text, -1));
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

static gpointer
find_drawing (Fixture *f, const char *name)
{
  return editor_find (f->editor, ANIM_TYPE_DRAWING, name);
}

typedef void (*Click) (Editor *editor, gpointer widget, double x, double y);

static void
click_cel (Fixture *f, Click click, int cel)
{
  click (f->editor, find_drawing (f, "Cel Strip"), (cel + 0.5) * ANIM_STRIP_PITCH,
         ANIM_STRIP_HEIGHT - 10);
}

static void
click_art (Fixture *f, Click click, double x, double y)
{
  AnimCanvas *canvas = editor_find (f->editor, ANIM_TYPE_CANVAS, NULL);
  AnimCamera camera = anim_canvas_get_camera (canvas);

  click (f->editor, canvas, camera.origin_x + x * camera.zoom, camera.origin_y + y * camera.zoom);
}

/* Waits for the menu, and clicks its item. */
static void
choose (Fixture *f, const char *label)
{
  GtkWidget *menu = editor_find (f->editor, GTK_TYPE_POPOVER_MENU, NULL);
  GtkWidget *item = editor_find_in (menu, GTK_TYPE_LABEL, label);

  g_assert_nonnull (item);
  editor_wait (gtk_widget_get_width (item) > 0);
  editor_click_middle (f->editor, item);
  editor_wait (gtk_window_is_active (GTK_WINDOW (f->editor->window)));
}

static void
test_step_and_delete (Fixture *f, gconstpointer lines)
{
  click_cel (f, editor_click, 0);
  editor_press (f->editor, "period period period Delete");
  assert_key (f, "Frames", "0;1;2;");

  /* The next step is into the animation that follows. */
  editor_press (f->editor, "period Delete");
  editor_find (f->editor, GTK_TYPE_LABEL, "“b” is on screen. Select a cel of “a” first.");
  g_assert_cmpuint (anim_project_count_steps (f->editor->project), ==, 1);
}

static void
test_point_tool (Fixture *f, gconstpointer lines)
{
  editor_press (f->editor, "n");
  for (int cel = 0; cel < 3; cel++)
    {
      click_cel (f, editor_click, cel);
      click_art (f, editor_click, 2 + cel, 3);
    }
  assert_key (f, "Point point", "0:2,3;1:3,3;2:4,3;");

  editor_press (f->editor, "period");
  editor_hold (f->editor, "ctrl", TRUE);
  click_art (f, editor_click, 6, 6);
  editor_hold (f->editor, "ctrl", FALSE);
  assert_key (f, "Point point 2", "3:6,6;");
}

static void
test_cel_menu (Fixture *f, gconstpointer lines)
{
  GdkRectangle at;
  GtkWidget *menu;
  double x, y;

  click_cel (f, editor_right_click, 2);
  menu = editor_find (f->editor, GTK_TYPE_POPOVER_MENU, NULL);
  gtk_popover_get_pointing_to (GTK_POPOVER (menu), &at);
  gtk_widget_translate_coordinates (gtk_widget_get_parent (menu), find_drawing (f, "Cel Strip"),
                                    at.x, at.y, &x, &y);
  g_assert_cmpfloat_with_epsilon (x, 2.5 * ANIM_STRIP_PITCH, 1.5);
  g_assert_cmpfloat_with_epsilon (y, ANIM_STRIP_HEIGHT - 10, 1.5);
  choose (f, "Delete");
  assert_key (f, "Frames", "0;1;3;");

  editor_press (f->editor, "Left shift+F10");
  choose (f, "Duplicate");
  assert_key (f, "Frames", "0;1;1;3;");
}

static void
test_stage_menu (Fixture *f, gconstpointer lines)
{
  AnimMark box;

  editor_press (f->editor, "period");
  click_art (f, editor_right_click, 2, 2);
  choose (f, "Switch Off From This Cel");
  assert_key (f, "Box hit", "0:1,1,2x2;1:off;");

  editor_press (f->editor, "Menu");
  choose (f, "Delete From All Cels");
  assert_key (f, "Box hit", "");

  click_art (f, editor_right_click, 6, 2);
  choose (f, "Add a Point");
  assert_key (f, "Point point", "1:6,2;");

  click_art (f, editor_right_click, 2, 5);
  choose (f, "Add a Box");
  box = anim_mark_editor_get_mark (anim_session_get_mark_editor (f->editor->session));
  g_assert_cmpfloat (box.x + box.width / 2, ==, 2);
  g_assert_cmpfloat (box.y + box.height / 2, ==, 5);
}

static void
test_rename_mark (Fixture *f, gconstpointer lines)
{
  editor_press (f->editor, "F9");
  click_art (f, editor_click, 2, 2);
  editor_press (f->editor, "F2 x Return Escape");
  assert_key (f, "Box x", "#102030;0:1,1,2x2;");

  editor_press (f->editor, "Menu");
  choose (f, "Rename");
  editor_press (f->editor, "y Return");
  assert_key (f, "Box y", "#102030;0:1,1,2x2;");

  editor_click (f->editor, find_drawing (f, "Timeline"), 200, FRAME_LANE_HEIGHT + 8);
  editor_press (f->editor, "F2 z Return");
  assert_key (f, "Box z", "#102030;0:1,1,2x2;");

  editor_right_click (f->editor, editor_find (f->editor, GTK_TYPE_LIST_BOX_ROW, "z"), 5, 5);
  choose (f, "Rename");
  editor_press (f->editor, "w Return");
  assert_key (f, "Box w", "#102030;0:1,1,2x2;");

  /* The box is still selected, but the keyboard is not with it. */
  click_cel (f, editor_click, 0);
  editor_press (f->editor, "F2 c Return");
  g_assert_cmpstr (anim_session_get_animation (f->editor->session)->record.name, ==, "c");
}

/* Presses @keys in the popover that is opening, and then Ctrl+S, which must save @line. */
static void
assert_saves (Fixture *f, const char *keys, const char *line)
{
  g_autofree char *text = NULL;

  editor_find (f->editor, GTK_TYPE_POPOVER, NULL);
  editor_press (f->editor, keys);
  editor_press (f->editor, "ctrl+s");
  editor_wait (!anim_project_is_dirty (f->editor->project));
  g_assert_null (editor_find_in (f->editor->window, GTK_TYPE_POPOVER, NULL));
  g_assert_true (
      g_file_get_contents (anim_project_get_path (f->editor->project), &text, NULL, NULL));
  if (strstr (text, line) == NULL)
    g_error ("“%s” is not in:\n%s", line, text);
}

static void
click_button (Fixture *f, GType type, const char *name)
{
  editor_click_middle (f->editor, editor_find (f->editor, type, name));
}

static void
test_save_in_popovers (Fixture *f, gconstpointer lines)
{
  guint steps;

  click_cel (f, editor_click, 0);
  editor_press (f->editor, "p");
  assert_saves (f, "7 5", "Durations=75ms");

  /* Text that was only shown is not entered, and text that is refused stays with its reason. */
  steps = anim_project_count_steps (f->editor->project);
  editor_press (f->editor, "ctrl+a p");
  assert_saves (f, "End", "Durations=75ms");
  editor_press (f->editor, "p");
  editor_find (f->editor, GTK_TYPE_POPOVER, NULL);
  editor_press (f->editor, "0 ctrl+s");
  editor_find (f->editor, GTK_TYPE_LABEL, "A duration must be more than 0");
  g_assert_cmpuint (anim_project_count_steps (f->editor->project), ==, steps);
  assert_saves (f, "ctrl+a 9 0", "Durations=90ms");

  editor_press (f->editor, "ctrl+z");
  click_cel (f, editor_right_click, 0);
  assert_saves (f, "Down", "Durations=75ms");

  click_button (f, ANIM_TYPE_PROJECT_BUTTON, NULL);
  assert_saves (f, "ctrl+a 3 0", "TickRate=30");

  /* The button that resets it has come before the field. */
  click_button (f, ANIM_TYPE_PROJECT_BUTTON, NULL);
  assert_saves (f, "2 4 Return", "TickRate=24");

  editor_press (f->editor, "alt+3");
  click_button (f, GTK_TYPE_MENU_BUTTON, "Named Curve");
  assert_saves (f, "h o p", "[Curve hop]");
}

/* As in a file chooser, where Enter would rename a file. */
static void
test_save_key_elsewhere (Fixture *f, gconstpointer lines)
{
  GtkWidget *entry = gtk_entry_new ();
  GtkMenuButton *button = g_object_new (
      GTK_TYPE_MENU_BUTTON, "popover", g_object_new (GTK_TYPE_POPOVER, "child", entry, NULL), NULL);
  GtkWindow *window =
      g_object_new (GTK_TYPE_WINDOW, "transient-for", f->editor->window, "child", button, NULL);

  g_signal_connect (entry, "activate", G_CALLBACK (abort), NULL);
  gtk_window_present (window);
  editor_wait (gtk_window_is_active (window));
  gtk_menu_button_popup (button);
  editor_press (f->editor, "a ctrl+s b");
  editor_wait (g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), "ab"));
  editor_press (f->editor, "Escape");
  editor_wait (!gtk_widget_get_mapped (entry));
  gtk_window_destroy (window);
  editor_wait (gtk_window_is_active (GTK_WINDOW (f->editor->window)));
}

static void
test_character_menus (Fixture *f, gconstpointer lines)
{
  GtkWidget *list = editor_find (f->editor, GTK_TYPE_LIST_VIEW, NULL), *menu;
  const AnimSnapshot *snapshot = anim_session_get_snapshot (f->editor->session);
  AnimId ids[] = { marked_find (snapshot, "a")->record.id, marked_find (snapshot, "b")->record.id };

  g_assert_false (
      g_action_group_get_action_enabled (G_ACTION_GROUP (f->editor->window), "gather-character"));
  anim_session_select_many (f->editor->session, ids, 2);
  editor_right_click (f->editor, editor_find_in (list, GTK_TYPE_LABEL, "b"), 2, 2);
  choose (f, "New Character");
  g_assert_nonnull (marked_find (anim_session_get_snapshot (f->editor->session), "character/b"));

  click_art (f, editor_right_click, 5, 5);
  choose (f, "Add a Box");
  click_art (f, editor_right_click, 5, 5);
  menu = editor_find (f->editor, GTK_TYPE_POPOVER_MENU, NULL);
  g_assert_null (editor_find_in (menu, GTK_TYPE_LABEL, "Switch Off From This Cel"));
  g_assert_null (editor_find_in (menu, GTK_TYPE_LABEL, "Copy to All Cels"));
  choose (f, "Rename");
  editor_press (f->editor, "x Return");
  g_assert_nonnull (anim_record_find_track (
      anim_session_get_selected (f->editor->session, &anim_character_kind), ANIM_MARK_BOX, "x"));
}

static void
test_take_menu (Fixture *f, gconstpointer lines)
{
  editor_press (f->editor, "F5");
  editor_right_click (f->editor, find_drawing (f, "Take"), 200, 30);
  choose (f, "Copy as a Trace Command");
  editor_find (f->editor, GTK_TYPE_LABEL, "Command copied");
}

static void
test_wheel (Fixture *f, gconstpointer lines)
{
  AnimCanvas *canvas;
  AnimCamera before, after;

  editor_press (f->editor, "alt+2 6");
  click_art (f, editor_click, 16, 4);
  canvas = editor_find (f->editor, ANIM_TYPE_CANVAS, NULL);
  before = anim_canvas_get_camera (canvas);
  g_assert_true (g_spawn_command_line_sync (
      "xdotool click --repeat 30 --delay 1 7 click --repeat 30 --delay 1 5", NULL, NULL, NULL,
      NULL));
  editor_settle (f->editor);

  /* The sheet is wider than the view, and not as high. */
  after = anim_canvas_get_camera (canvas);
  g_assert_cmpfloat (after.origin_x, <, before.origin_x);
  g_assert_cmpfloat (after.origin_x + 32 * after.zoom, >,
                     gtk_widget_get_width (GTK_WIDGET (canvas)) - 50);
  g_assert_cmpfloat (after.origin_y, >=, 0);
}

static double
scrub (Fixture *f, double x)
{
  editor_click (f->editor, find_drawing (f, "Ruler"), x, 10);
  return (double) anim_playback_get_time (f->editor->playback) / ANIM_SECOND;
}

/* Each lane goes with its last item, so the second row is each of them in turn. */
static void
test_lane_menus (Fixture *f, gconstpointer lines)
{
  static const struct
  {
    double seconds;
    const char *item, *key, *left;
  } steps[] = {
    { 1.5, "Delete", "Cancel b", "" },
    { 2.5, "Add or Remove a Key", "Box hit", "0:1,1,2x2;2:1,1,2x2;" },
    { 0.5, "Delete From All Cels", "Box hit", "" },
    { 1.5, "Delete", "Events", "" },
    { 0.5, "Delete", "Tweens", "" },
  };
  GtkWidget *timeline = find_drawing (f, "Timeline");
  double early = scrub (f, 150), second = 200 / (scrub (f, 350) - early);
  double zero = 150 - early * second;

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      editor_right_click (f->editor, timeline, zero + steps[i].seconds * second,
                          FRAME_LANE_HEIGHT + 8);
      choose (f, steps[i].item);
      assert_key (f, steps[i].key, steps[i].left);
    }

  editor_right_click (f->editor, timeline, zero + 1.5 * second, 20);
  choose (f, "Delete");
  assert_key (f, "Frames", "0;2;3;");
}

static void
test_sheet_menu (Fixture *f, gconstpointer lines)
{
  click_cel (f, editor_click, 1);
  click_cel (f, editor_click, 4);
  click_art (f, editor_right_click, 20, 4);
  choose (f, "Add to the Animation");
  assert_key (f, "Frames", "0;1;2;3;2;");
}

static void
name_by_menu (Fixture *f, const char *row, const char *item, const char *name)
{
  GtkWidget *list = editor_find (f->editor, GTK_TYPE_LIST_VIEW, NULL);
  GtkWidget *label = editor_find_in (list, GTK_TYPE_LABEL, row);

  editor_right_click (f->editor, label, 2, 2);
  choose (f, item);
  g_assert_false (gtk_widget_get_state_flags (label) & GTK_STATE_FLAG_ACTIVE);
  g_assert_false (gtk_widget_get_state_flags (list) & GTK_STATE_FLAG_ACTIVE);
  editor_type (f->editor, name);
  editor_press (f->editor, "Return");
  g_assert_cmpstr (marked_find (anim_session_get_snapshot (f->editor->session), name)->record.name,
                   ==, name);
}

static void
test_library_menu (Fixture *f, gconstpointer lines)
{
  name_by_menu (f, "a", "Duplicate", "jab");
  name_by_menu (f, "b", "Rename", "rest");
}

static void
test_whole_pivot (Fixture *f, gconstpointer lines)
{
  g_autoptr (AnimImage) image = anim_image_new (5, 7, NULL);
  AnimMark pivot;

  editor_drop (f->editor, f->editor->window,
               (const char *[]){ scratch_write_png (f->scratch, "odd.png", image), NULL });
  editor_wait (g_str_equal (anim_session_get_animation (f->editor->session)->record.name, "odd"));
  pivot = anim_compiled_get_pivot (anim_playback_get_playthrough (f->editor->playback)->first, 0);
  g_assert_cmpfloat (pivot.x, ==, 2);
  g_assert_cmpfloat (pivot.y, ==, 7);

  /* A sprite without the key is as every earlier release saved it. */
  anim_project_set_field (f->editor->project,
                          anim_session_get_sprite (f->editor->session)->record.id,
                          ANIM_SPRITE_FIELD (WHOLE_PIVOT), NULL, "", NULL);
  pivot = anim_compiled_get_pivot (anim_playback_get_playthrough (f->editor->playback)->first, 0);
  g_assert_cmpfloat (pivot.x, ==, 2.5);
}

int
main (int argc, char **argv)
{
  const char *lanes = "Cancel b=1\nBox hit=1,1,2x2\nEvents=1:step\nTweens=x 0 to 8 over 60t";

  editor_init (&argc, &argv);
  g_test_add ("/aim/step-and-delete", Fixture, "Next=b", set_up, test_step_and_delete, tear_down);
  g_test_add ("/aim/point-tool", Fixture, "", set_up, test_point_tool, tear_down);
  g_test_add ("/aim/cel-menu", Fixture, "", set_up, test_cel_menu, tear_down);
  g_test_add ("/aim/stage-menu", Fixture, "Box hit=1,1,2x2", set_up, test_stage_menu, tear_down);
  g_test_add ("/aim/rename-mark", Fixture, "Box hit=#102030;1,1,2x2", set_up, test_rename_mark,
              tear_down);
  g_test_add ("/aim/save-in-popovers", Fixture, "", set_up, test_save_in_popovers, tear_down);
  g_test_add ("/aim/save-key-elsewhere", Fixture, "", set_up, test_save_key_elsewhere, tear_down);
  g_test_add ("/aim/character-menus", Fixture, "", set_up, test_character_menus, tear_down);
  g_test_add ("/aim/take-menu", Fixture, "", set_up, test_take_menu, tear_down);
  g_test_add ("/aim/wheel", Fixture, "", set_up, test_wheel, tear_down);
  g_test_add ("/aim/lane-menus", Fixture, lanes, set_up, test_lane_menus, tear_down);
  g_test_add ("/aim/sheet-menu", Fixture, "", set_up, test_sheet_menu, tear_down);
  g_test_add ("/aim/library-menu", Fixture, "", set_up, test_library_menu, tear_down);
  g_test_add ("/aim/whole-pivot", Fixture, "", set_up, test_whole_pivot, tear_down);
  return g_test_run ();
}
