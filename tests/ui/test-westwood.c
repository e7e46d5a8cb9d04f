/* Mending an art.ini in the window, with the real pointer and real keys. */

#include "render/anim-paint-cels.h"
#include "document/anim-settings.h"
#include "support/mods.h"
#include "ui/support/editor.h"
#include "ui/sheet/anim-sheet-canvas.h"
#include "ui/widgets/anim-field-row.h"

static const char art_ini[] = "[TANK]\r\nCameo=TANKICON\r\n\r\n"
                              "[SPARK] ; lights the fire\r\nEnd=2\r\nRate=450\r\nNext=fire\r\n\r\n"
                              "[FIRE]\r\nImage=FLAME\r\nStart = 4 ; the tall flames\r\nEnd=5\r\n"
                              "LoopStart=4\r\nLoopEnd=8\r\nLoopCount=3\r\n\r\n"
                              "[SMOKE]\r\nEnd=3\r\nRate=300\r\n";

static Editor *
open_mod (Scratch *scratch)
{
  mod_write (scratch, "Spark.SHP", shp_new_plain (2, "rr/rr"));
  mod_write (scratch, "flame.shp", shp_new_plain (12, "gg/gg"));
  mod_write (scratch, "anim.pal", pal_new_jasc ());
  return editor_new (scratch_write (scratch, "art.ini", art_ini, -1));
}

static void
select_section (Editor *editor, const char *name)
{
  editor_click_middle (editor, editor_find_in (editor_find (editor, GTK_TYPE_LIST_VIEW, NULL),
                                               GTK_TYPE_LABEL, name));
  g_assert_cmpstr (anim_session_get_animation (editor->session)->record.name, ==, name);
}

static guint
count_listed (Editor *editor)
{
  return g_list_model_get_n_items (
      G_LIST_MODEL (gtk_list_view_get_model (editor_find (editor, GTK_TYPE_LIST_VIEW, NULL))));
}

static int
get_first_frame (Editor *editor)
{
  return anim_playthrough_seek (anim_playback_get_playthrough (editor->playback), 0, 0)
      .sample.frame;
}

static void
test_listing (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_mod (scratch);

  g_assert_cmpstr (anim_session_get_animation (editor->session)->record.name, ==, "SPARK");
  g_assert_cmpuint (count_listed (editor), ==, 3);
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_CHECK_BUTTON,
                                            "List units, buildings and other sections too"));
  g_assert_cmpuint (count_listed (editor), ==, 4);
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_CHECK_BUTTON,
                                            "List only sections whose image was found"));
  g_assert_cmpuint (count_listed (editor), ==, 2);

  editor_press (editor, "ctrl+f");
  editor_type (editor, "flam");
  editor_press (editor, "Return");
  g_assert_cmpuint (count_listed (editor), ==, 1);
  g_assert_cmpstr (anim_session_get_animation (editor->session)->record.name, ==, "FIRE");
}

static void
test_search (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GString) text = g_string_new ("[FIRE_X]\nRate=300\n[FIRE]\nRate=300\n");
  g_autoptr (Editor) editor = NULL;
  GtkAdjustment *scroll;

  for (int i = 0; i < 80; i++)
    g_string_append_printf (text, "[FIRE_%d]\nRate=300\n", i);
  editor = editor_new (scratch_write (scratch, "art.ini", text->str, -1));
  scroll = gtk_scrollable_get_vadjustment (editor_find (editor, GTK_TYPE_LIST_VIEW, NULL));
  editor_press (editor, "ctrl+f");
  editor_type (editor, "fire_7");
  g_assert_cmpuint (count_listed (editor), ==, 11);
  editor_press (editor, "9 Return ctrl+f ctrl+a BackSpace");
  editor_wait (gtk_adjustment_get_value (scroll) > 0);

  editor_type (editor, "fire");
  editor_wait (gtk_adjustment_get_value (scroll) == 0);
  editor_press (editor, "Return");
  g_assert_cmpstr (anim_session_get_animation (editor->session)->record.name, ==, "FIRE");
}

static void
test_doubled_start (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_mod (scratch);

  select_section (editor, "FIRE");
  g_assert_cmpint (get_first_frame (editor), ==, 4);
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_TOGGLE_BUTTON, "After Next"));
  g_assert_cmpint (get_first_frame (editor), ==, 8);

  editor_click_middle (editor, editor_find (editor, GTK_TYPE_BUTTON, "Halve Start"));
  g_assert_cmpint (get_first_frame (editor), ==, 4);
  g_assert_cmpuint (
      anim_problems_count (anim_session_get_problems (editor->session), ANIM_SEVERITY_WARNING), ==,
      0);
  editor_assert_saves (editor, art_ini, "4 ; the tall flames\r\nEnd=5",
                       "2 ; the tall flames\r\nEnd=7");

  select_section (editor, "SMOKE");
  g_assert_true (
      gtk_toggle_button_get_active (editor_find (editor, GTK_TYPE_TOGGLE_BUTTON, "As Created")));
}

static void
test_handle (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_mod (scratch);
  double y = 1.5 * ANIM_STRIP_HANDLE_HEIGHT + 3;

  select_section (editor, "FIRE");
  editor_drag (editor, editor_find (editor, ANIM_TYPE_DRAWING, "Cel Strip"),
               8 * ANIM_STRIP_PITCH - 2, y, 7 * ANIM_STRIP_PITCH - 2, y);
  editor_assert_saves (editor, art_ini, "LoopEnd=8", "LoopEnd=7");
}

static void
test_what_an_ini_lacks (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_mod (scratch);
  AnimId spark = anim_session_get_animation (editor->session)->record.id;

  editor_click_middle (editor, editor_find (editor, GTK_TYPE_TOGGLE_BUTTON, "Drawing"));
  editor_find (editor, GTK_TYPE_LABEL, "Spark.SHP, 2 frames");
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_TOGGLE_BUTTON, "Game"));
  editor_find (editor, ANIM_TYPE_FIELD_ROW, "Game Speed");

  editor_press (editor, "Escape Delete ctrl+d ctrl+Right alt+3");
  anim_project_set_field (editor->project, spark, ANIM_ANIMATION_FIELD (FRAMES), NULL, "1", NULL);
  anim_project_set_field (editor->project, ANIM_SETTINGS_ID, ANIM_SETTINGS_FIELD (RULES), NULL,
                          "standard", NULL);
  g_assert_cmpuint (anim_project_count_steps (editor->project), ==, 0);
  g_assert_cmpstr (anim_session_get_view (editor->session), ==, "sprite");

  anim_project_set_field (editor->project, ANIM_SETTINGS_ID, ANIM_SETTINGS_FIELD (GAME_SPEED), NULL,
                          "1", NULL);
  editor_settle (editor);
  g_assert_cmpuint (anim_project_count_steps (editor->project), ==, 1);
  g_assert_false (anim_project_is_dirty (editor->project));
}

static void
test_infantry (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = NULL;
  double y = 1.5 * ANIM_STRIP_HANDLE_HEIGHT + 3;

  mod_write (scratch, "dog.shp", shp_new_plain (40, "gg/gg"));
  editor = editor_new (
      scratch_write (scratch, "artmd.ini", "[DOG]\nSequence=S\n[S]\nWalk=1,2,2 ; trot\n", -1));
  editor_find (editor, ANIM_TYPE_FIELD_ROW, "Stride");
  g_assert_null (editor_find_in (editor->window, GTK_TYPE_BUTTON, "Reset Count"));
  editor_press (editor, "shift+d");
  g_assert_cmpint (get_first_frame (editor), ==, 3);

  editor_drag (editor, editor_find (editor, ANIM_TYPE_DRAWING, "Cel Strip"),
               5 * ANIM_STRIP_PITCH - 2, y, 6 * ANIM_STRIP_PITCH - 2, y);
  editor_press (editor, "alt+2 ctrl+s");
  editor_wait (!anim_project_is_dirty (editor->project));
  g_assert_true (g_str_has_suffix (scratch_read (scratch, "artmd.ini"), "\nWalk=1,3,2 ; trot\n"));
  editor_find (editor, GTK_TYPE_LABEL, "In this animation");
}

/* The second message replaces the first, which takes longer to slide in than to slide out. */
static void
test_undo_under_a_new_message (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_mod (scratch);

  editor_activate (editor, "delete", NULL);
  editor_activate (editor, "delete", NULL);
  editor_activate (editor, "undo", NULL);
  editor_wait (editor_find_in (editor->window, GTK_TYPE_LABEL, "Deleted “FIRE”") == NULL &&
               editor_find_in (editor->window, GTK_TYPE_LABEL, "Deleted “SPARK”") == NULL);
  g_assert_cmpuint (count_listed (editor), ==, 2);
}

static void
test_many_frames (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = NULL;
  GtkWidget *stage;
  AnimSheetCanvas *sheet;
  AnimCamera camera;
  AnimRect cell;
  g_autofree char *picture = g_strnfill (49 * 48 - 1, 'g');

  for (int row = 1; row < 48; row++)
    picture[49 * row - 1] = '/';
  mod_write (scratch, "dog.shp", shp_new_plain (900, picture));
  editor = editor_new (
      scratch_write (scratch, "artmd.ini", "[DOG]\nSequence=S\n[S]\nWalk=400,2,2\n", -1));

  /* A click on any tile but the first turns it from north. */
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_TOGGLE_BUTTON, "Show All Facings"));
  stage = editor_find (editor, ANIM_TYPE_DRAWING, "Stage");
  editor_click (editor, stage, gtk_widget_get_width (stage) * 0.75,
                gtk_widget_get_height (stage) * 0.6);
  g_assert_cmpint (get_first_frame (editor), >, 400);

  editor_press (editor, "alt+2");
  sheet = editor_find (editor, ANIM_TYPE_SHEET_CANVAS, NULL);
  camera = anim_canvas_get_camera (anim_sheet_canvas_get_canvas (sheet));
  cell = anim_sheet_canvas_get_layout (sheet)->cells[400].area;
  g_assert_cmpfloat (camera.zoom, >=, 0.75);
  g_assert_cmpfloat (camera.origin_y + cell.y * camera.zoom, >=, 0);
  g_assert_cmpfloat (camera.origin_y + (cell.y + cell.height) * camera.zoom, <=,
                     gtk_widget_get_height (GTK_WIDGET (sheet)));
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add_func ("/westwood/listing", test_listing);
  g_test_add_func ("/westwood/search", test_search);
  g_test_add_func ("/westwood/doubled-start", test_doubled_start);
  g_test_add_func ("/westwood/handle", test_handle);
  g_test_add_func ("/westwood/what-an-ini-lacks", test_what_an_ini_lacks);
  g_test_add_func ("/westwood/infantry", test_infantry);
  g_test_add_func ("/westwood/undo-under-a-new-message", test_undo_under_a_new_message);
  g_test_add_func ("/westwood/many-frames", test_many_frames);
  return g_test_run ();
}
