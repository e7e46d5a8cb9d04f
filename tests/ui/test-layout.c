/* How the window is laid out, down to 960×540, and how its stage and its style can be changed. */

#include <libintl.h>
#include <locale.h>

#include "config.h"
#include "document/anim-settings.h"
#include "io/anim-install.h"
#include "render/anim-paint-cancels.h"
#include "support/scratch.h"
#include "ui/inspector/anim-inspector.h"
#include "ui/stage/anim-background-button.h"
#include "ui/stage/anim-stage.h"
#include "ui/stats/anim-stats-panel.h"
#include "ui/support/editor.h"
#include "ui/widgets/anim-canvas.h"

#define SAMPLE SOURCE_ROOT "/data/sample/sample.animproj"
#define WIDTH 960
#define HEIGHT 540
#define FRAME_LANE_HEIGHT 56

static void
click (Editor *editor, GType type, const char *name)
{
  editor_click_middle (editor, editor_find (editor, type, name));
}

static void
activate (Editor *editor, const char *action, GVariant *parameter)
{
  g_action_group_activate_action (G_ACTION_GROUP (editor->window), action, parameter);
}

static void
assert_fits (Editor *editor)
{
  const AnimRecord *record = anim_session_get_selected (editor->session, NULL);
  int width, height;

  gtk_widget_measure (GTK_WIDGET (editor->window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL,
                      NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (editor->window), GTK_ORIENTATION_VERTICAL, MAX (width, WIDTH),
                      &height, NULL, NULL, NULL);
  if (width > WIDTH || height > HEIGHT)
    g_test_fail_printf ("The %s view of “%s” needs %d×%d", anim_session_get_view (editor->session),
                        record->name, width, height);
}

static void
assert_tabs_fit (Editor *editor, GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!gtk_widget_has_css_class (widget, "tabs"))
      assert_tabs_fit (editor, child);
    else if (gtk_widget_get_visible (child))
      {
        gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (child), TRUE);
        assert_fits (editor);
      }
}

/* Each record, in its own view with each of its tabs, and in Play mode. */
static void
assert_records_fit (Editor *editor)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (editor->project)); i++)
    {
      g_autoptr (AnimItem) item = g_list_model_get_item (G_LIST_MODEL (editor->project), i);

      anim_session_select (editor->session, anim_item_get_record (item)->id);
      assert_fits (editor);
      assert_tabs_fit (editor, editor_find (editor, ANIM_TYPE_INSPECTOR, NULL));
      if (anim_session_get_selected (editor->session, &anim_animation_kind) != NULL)
        {
          activate (editor, "play-mode", NULL);
          assert_fits (editor);
          activate (editor, "play-mode", NULL);
        }
    }
}

static void
test_fits (gconstpointer locale)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *const views[] = { "sheet", "easing", "volume", "flow", "sprite" };
  Editor *editor;

  if (setlocale (LC_ALL, locale) == NULL)
    {
      g_test_skip_printf ("The %s locale is not installed", (const char *) locale);
      return;
    }
  g_assert_cmpstr (gettext ("Save"), ==, g_str_equal (locale, "C") ? "Save" : "Speichern");

  editor = editor_new (SAMPLE);
  for (gsize i = 0; i < G_N_ELEMENTS (views); i++)
    {
      activate (editor, "view", g_variant_new_string (views[i]));
      assert_fits (editor);
    }
  editor_settle (editor);
  click (editor, GTK_TYPE_MENU_BUTTON, gettext ("Frame Statistics"));
  gtk_toggle_button_set_active (
      anim_stats_panel_get_pin (editor_find (editor, ANIM_TYPE_STATS_PANEL, NULL)), TRUE);
  assert_records_fit (editor);
  editor_free (editor);

  editor = editor_new (scratch_write (scratch, "art.ini", "[FIRE]\nLoopEnd=4\nNext=SMOKE\n", -1));
  assert_records_fit (editor);
  editor_free (editor);
  setlocale (LC_ALL, "C");
}

static void
resize (Editor *editor, int width, int height)
{
  GtkWidget *window = GTK_WIDGET (editor->window);

  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  editor_wait (ABS (gtk_widget_get_height (window) - height) < 20);
  editor_settle (editor);
}

static int
measure_lanes (Editor *editor)
{
  return gtk_widget_get_height (
      gtk_widget_get_parent (editor_find (editor, ANIM_TYPE_DRAWING, "Timeline")));
}

static void
test_lanes (void)
{
  g_autoptr (Editor) editor = editor_new (SAMPLE);
  AnimId roll = anim_session_get_animation (editor->session)->record.id;
  int roomy = measure_lanes (editor), width, height;

  gtk_window_get_default_size (GTK_WINDOW (editor->window), &width, &height);
  resize (editor, WIDTH, HEIGHT);
  g_assert_cmpint (gtk_widget_get_height (editor_find (editor, ANIM_TYPE_CANVAS, NULL)), >=, 195);
  editor_wait (gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (
                   editor_find (editor, GTK_TYPE_LIST_VIEW, NULL))) == 0);
  g_assert_cmpint (measure_lanes (editor), >=, FRAME_LANE_HEIGHT + ANIM_CANCEL_LANE_HEIGHT);
  editor_press (editor, "F5");
  g_assert_cmpint (measure_lanes (editor), >=, FRAME_LANE_HEIGHT + ANIM_CANCEL_LANE_HEIGHT);

  editor_press (editor, "F5 alt+3 alt+2 alt+4 alt+1");
  resize (editor, width, height);
  anim_session_select (editor->session, roll);
  editor_settle (editor);
  g_assert_cmpint (measure_lanes (editor), ==, roomy);
}

static const char *
write_picture (Scratch *scratch, const char *name, int width, int height)
{
  g_autoptr (AnimImage) image = anim_image_new (width, height, NULL);

  memset (image->pixels, 0xff, (gsize) width * height * 4);
  return scratch_write_png (scratch, name, image);
}

static void
test_tall_sheet (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = NULL;
  AnimCanvas *canvas;
  AnimCamera camera;

  write_picture (scratch, "a.png", 128, 2048);
  editor = editor_new (scratch_write (
      scratch, "p.animproj", "[Project]\nVersion=2\n[Sprite a]\nFile=a.png\nGrid=64x64\n", -1));
  canvas = editor_find (editor, ANIM_TYPE_CANVAS, NULL);
  camera = anim_canvas_get_camera (canvas);
  g_assert_cmpfloat (camera.zoom, ==, 1);
  g_assert_cmpfloat (camera.origin_y, >=, 0);

  editor_press (editor, "End");
  g_assert_cmpfloat (anim_canvas_get_camera (canvas).origin_y + 2048, <=,
                     gtk_widget_get_height (GTK_WIDGET (canvas)));
  editor_press (editor, "ctrl+0");
  g_assert_cmpfloat (anim_canvas_get_camera (canvas).origin_y, >=, 0);
}

/* The sprite “white” is of one colour, as shadows are. */
static void
test_rows (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = editor_new (SAMPLE);
  const AnimField *frames = ANIM_ANIMATION_FIELD (FRAMES);
  g_autofree char *typed = NULL;

  g_assert_null (editor_find_in (editor->window, GTK_TYPE_LABEL, "Shadow"));
  g_assert_null (editor_find_in (editor->window, GTK_TYPE_LABEL, "Rules"));
  click (editor, GTK_TYPE_TOGGLE_BUTTON, "Edit Frames as Text");
  editor_type (editor, "3;2;1");
  click (editor, GTK_TYPE_TOGGLE_BUTTON, "Edit Frames as Text");
  typed = anim_record_format (&anim_session_get_animation (editor->session)->record, frames, NULL);
  g_assert_cmpstr (typed, ==, "3;2;1;");

  anim_session_reveal (editor->session, anim_session_get_animation (editor->session)->record.id,
                       frames);
  g_assert_cmpstr (
      gtk_editable_get_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (editor->window)))), ==,
      "3;2;1;");
  anim_session_reveal (editor->session, ANIM_SETTINGS_ID, ANIM_SETTINGS_FIELD (TICK_RATE));
  editor_find (editor, GTK_TYPE_LABEL, "Rules");
  g_clear_pointer (&editor, editor_free);

  write_picture (scratch, "white.png", 16, 8);
  editor = editor_new (scratch_write (scratch, "p.animproj",
                                      "[Project]\nVersion=2\n[Sprite white]\nFile=white.png\n"
                                      "Grid=8x8\n[Animation a]\nSprite=white\nFrames=0;\n",
                                      -1));
  editor_find (editor, GTK_TYPE_LABEL, "Shadow");
}

static void
read_backdrop (Editor *editor, const char *path)
{
  gtk_widget_activate_action (editor_find (editor, ANIM_TYPE_BACKGROUND_BUTTON, NULL),
                              "background.read", "s", path);
  editor_settle (editor);
}

static void
test_backdrop (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = editor_new (SAMPLE);
  AnimCanvas *canvas = editor_find (editor, ANIM_TYPE_CANVAS, NULL);
  const AnimBackground *background =
      anim_stage_get_background (editor_find (editor, ANIM_TYPE_STAGE, NULL));
  double zoom = anim_canvas_get_camera (canvas).zoom;
  g_autoptr (AnimBackgroundButton) next = NULL;
  GtkWindow *dialog, *window;

  read_backdrop (editor, write_picture (scratch, "level.png", 40, 30));
  click (editor, GTK_TYPE_MENU_BUTTON, "Background");
  click (editor, GTK_TYPE_BUTTON, "Move the Backdrop With the Next Drag");
  editor_drag (editor, canvas, 100, 100, 100 + 5 * zoom, 100 - 3 * zoom);
  g_assert_cmpint (background->x, ==, 5);
  g_assert_cmpint (background->y, ==, -3);
  g_assert_false (anim_project_is_dirty (editor->project));

  /* Escape calls it off, both before the drag and during it. */
  click (editor, GTK_TYPE_MENU_BUTTON, "Background");
  click (editor, GTK_TYPE_BUTTON, "Move the Backdrop With the Next Drag");
  editor_press (editor, "Escape");
  editor_drag (editor, canvas, 20, 20, 60, 20);
  g_assert_cmpint (background->x, ==, 5);
  click (editor, GTK_TYPE_MENU_BUTTON, "Background");
  click (editor, GTK_TYPE_BUTTON, "Move the Backdrop With the Next Drag");
  editor_begin_drag (editor, canvas, 20, 20, 60, 20);
  editor_press (editor, "Escape");
  editor_end_drag (editor);
  g_assert_cmpint (background->x, ==, 5);

  read_backdrop (editor, scratch_write (scratch, "notes.png", "Not a picture", -1));
  editor_wait ((dialog = editor_find_dialog ("Can’t Show “notes.png” as the Backdrop")) != NULL);
  gtk_window_destroy (dialog);
  g_assert_cmpint (anim_art_get_width (background->backdrop), ==, 40);

  /* The next window's stage has it too. */
  next = g_object_ref_sink (
      g_object_new (ANIM_TYPE_BACKGROUND_BUTTON, "session", editor->session, NULL));
  window = g_object_new (GTK_TYPE_WINDOW, "child", next, "visible", TRUE, NULL);
  editor_wait (anim_background_button_get (next)->backdrop != NULL);
  g_assert_cmpint (anim_background_button_get (next)->x, ==, 5);
  gtk_window_destroy (window);
}

static void
test_theme_and_fullscreen (void)
{
  g_autoptr (Editor) editor = editor_new (NULL);
  AdwStyleManager *style = adw_style_manager_get_default ();

  click (editor, GTK_TYPE_MENU_BUTTON, "Main Menu");
  click (editor, GTK_TYPE_CHECK_BUTTON, "Dark Style");
  editor_wait (adw_style_manager_get_dark (style));
  click (editor, GTK_TYPE_CHECK_BUTTON, "Follow System Style");
  editor_wait (!adw_style_manager_get_dark (style));

  editor_press (editor, "Escape F11");
  editor_wait (gtk_window_is_fullscreen (GTK_WINDOW (editor->window)));
  editor_press (editor, "F11");
  editor_wait (!gtk_window_is_fullscreen (GTK_WINDOW (editor->window)));
}

static void
test_pin (void)
{
  g_autoptr (Editor) editor = editor_new (SAMPLE);
  GtkWidget *inspector = editor_find (editor, ANIM_TYPE_INSPECTOR, NULL);

  editor_activate (editor, "show-inspector", NULL);
  click (editor, GTK_TYPE_MENU_BUTTON, "Frame Statistics");
  click (editor, GTK_TYPE_TOGGLE_BUTTON, "Pin Under the Inspector");
  editor_press (editor, "space");
  g_assert_true (anim_playback_get_playing (editor->playback));
  g_assert_nonnull (editor_find_in (inspector, ANIM_TYPE_STATS_PANEL, NULL));

  click (editor, GTK_TYPE_TOGGLE_BUTTON, "Pin Under the Inspector");
  g_assert_null (editor_find_in (editor->window, ANIM_TYPE_STATS_PANEL, NULL));
}

int
main (int argc, char **argv)
{
  g_unsetenv ("LANGUAGE");
  anim_bind_translations ();
  editor_init (&argc, &argv);
  g_test_add_data_func ("/layout/fits/english", "C", test_fits);
  g_test_add_data_func ("/layout/fits/german", "de_DE.UTF-8", test_fits);
  g_test_add_func ("/layout/lanes", test_lanes);
  g_test_add_func ("/layout/tall-sheet", test_tall_sheet);
  g_test_add_func ("/layout/rows", test_rows);
  g_test_add_func ("/layout/backdrop", test_backdrop);
  g_test_add_func ("/layout/theme-and-fullscreen", test_theme_and_fullscreen);
  g_test_add_func ("/layout/pin", test_pin);
  return g_test_run ();
}
