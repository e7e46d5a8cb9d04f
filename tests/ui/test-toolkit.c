/* Things that users do, on which GTK 4.8 or libadwaita 1.2 would crash, warn, leak or drop a click.
 * Warnings are fatal here, and each editor asserts at its end that it leaked no window. */

#include "core/anim-error.h"
#include "ui/support/editor.h"
#include "ui/widgets/anim-panel.h"
#include "ui/widgets/anim-record-picker.h"

#define DISTRIBUTE "Distribute Cels Along an Easing"

static Editor *
open_sample (void)
{
  return editor_new (g_test_get_filename (G_TEST_DIST, "../data/sample/sample.animproj", NULL));
}

static gboolean
shows (Editor *editor, GType type, const char *name)
{
  return editor_find_in (editor->window, type, name) != NULL;
}

static void
close_toast (Editor *editor, const char *text)
{
  GtkWidget *toast = gtk_widget_get_ancestor (editor_find (editor, GTK_TYPE_LABEL, text),
                                              g_type_from_name ("AdwToastWidget"));

  g_signal_emit_by_name (gtk_widget_get_last_child (toast), "clicked");
}

static void
test_toasts_closed_while_sliding (void)
{
  g_autoptr (Editor) editor = open_sample ();

  anim_session_tell (editor->session, "First", NULL, NULL);
  anim_session_tell (editor->session, "Second", NULL, NULL);
  close_toast (editor, "Second");
  editor_wait (!shows (editor, GTK_TYPE_LABEL, "Second"));
  close_toast (editor, "First");
  editor_wait (!shows (editor, GTK_TYPE_LABEL, "First"));
}

static void
test_focus_hidden_twice_in_a_frame (void)
{
  g_autoptr (Editor) editor = open_sample ();
  GtkWidget *spin = editor_find (editor, GTK_TYPE_SPIN_BUTTON, NULL);
  GtkWidget *panel = gtk_widget_get_ancestor (spin, ANIM_TYPE_PANEL);

  gtk_widget_grab_focus (spin);
  gtk_widget_hide (panel);
  editor_activate (editor, "toggle-panes", NULL);
  editor_press (editor, "space");
  g_assert_true (anim_playback_get_playing (editor->playback));
}

static gboolean
keep_broken_grab (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer kept)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);

  if (gdk_event_get_event_type (event) != GDK_GRAB_BROKEN ||
      gdk_device_get_source (gdk_event_get_device (event)) == GDK_SOURCE_KEYBOARD)
    return TRUE;

  *(GdkEvent **) kept = gdk_event_ref (event);
  return FALSE;
}

/* On a busy machine, the end of a popover's grab can be reported during the next click. */
static void
test_click_after_popover (void)
{
  g_autoptr (Editor) editor = open_sample ();
  g_autoptr (GdkEvent) report = NULL;
  GtkWidget *play = editor_find (editor, GTK_TYPE_BUTTON, "Play");
  double middle = gtk_widget_get_height (play) / 2.0;

  editor_click_middle (editor, editor_find (editor, GTK_TYPE_MENU_BUTTON, DISTRIBUTE));
  g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, keep_broken_grab,
                              &report, NULL);
  gtk_popover_popdown (editor_find (editor, GTK_TYPE_POPOVER, NULL));

  editor_begin_drag (editor, play, middle, middle, middle + 1, middle);
  g_assert_nonnull (report);
  gdk_display_put_event (gdk_display_get_default (), report);
  editor_end_drag (editor);
  g_assert_true (anim_playback_get_playing (editor->playback));
}

static void
test_popover_of_button_scrolled_away (void)
{
  g_autoptr (Editor) editor = open_sample ();
  GtkWidget *picker = editor_find (editor, ANIM_TYPE_RECORD_PICKER, NULL);
  GtkViewport *viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (picker, GTK_TYPE_VIEWPORT));

  gtk_widget_grab_focus (editor_find_in (picker, GTK_TYPE_TOGGLE_BUTTON, NULL));
  gtk_widget_set_size_request (gtk_viewport_get_child (viewport), -1, 5000);
  editor_settle (editor);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), 4000);
  editor_settle (editor);

  editor_press (editor, "Return");
  editor_find (editor, GTK_TYPE_POPOVER, NULL);
}

static void
test_duration_with_no_strip (void)
{
  g_autoptr (Editor) editor = open_sample ();

  editor_activate (editor, "view", g_variant_new_string ("easing"));
  editor_activate (editor, "time-cels", NULL);
  editor_activate (editor, "view", g_variant_new_string ("sprite"));
  g_assert_false (shows (editor, GTK_TYPE_POPOVER, NULL));
  editor_activate (editor, "time-cels", NULL);
  g_assert_true (shows (editor, GTK_TYPE_POPOVER, NULL));
}

static void
test_close_with_popover_open (void)
{
  g_autoptr (Editor) editor = open_sample ();

  editor_click_middle (editor, editor_find (editor, GTK_TYPE_MENU_BUTTON, DISTRIBUTE));
  editor_find (editor, GTK_TYPE_POPOVER, NULL);
}

static void
test_failure_after_close (void)
{
  g_autoptr (Editor) editor = open_sample ();
  g_autoptr (GError) error = g_error_new_literal (ANIM_ERROR, ANIM_ERROR_INVALID, "Too late");

  g_idle_add_once (g_object_unref, g_object_ref (editor->window));
  gtk_window_close (GTK_WINDOW (editor->window));
  anim_session_fail (editor->session, "Could Not Import the Art", error);
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add_func ("/toolkit/toasts-closed-while-sliding", test_toasts_closed_while_sliding);
  g_test_add_func ("/toolkit/focus-hidden-twice-in-a-frame", test_focus_hidden_twice_in_a_frame);
  g_test_add_func ("/toolkit/click-after-popover", test_click_after_popover);
  g_test_add_func ("/toolkit/popover-of-button-scrolled-away",
                   test_popover_of_button_scrolled_away);
  g_test_add_func ("/toolkit/duration-with-no-strip", test_duration_with_no_strip);
  g_test_add_func ("/toolkit/close-with-popover-open", test_close_with_popover_open);
  g_test_add_func ("/toolkit/failure-after-close", test_failure_after_close);
  return g_test_run ();
}
