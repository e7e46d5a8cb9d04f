#include "ui/help/anim-help-window.h"
#include "ui/support/editor.h"

static void
test_reading (void)
{
  g_autoptr (Editor) editor = editor_new (NULL);
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (editor->window));
  GtkWidget *help;
  gboolean handled;

  editor_press (editor, "F1");
  editor_wait (ANIM_IS_HELP_WINDOW (gtk_application_get_active_window (application)));
  help = GTK_WIDGET (gtk_application_get_active_window (application));
  editor_wait (editor_find_in (help, GTK_TYPE_LABEL, "The AnimEditor manual") != NULL);

  g_signal_emit_by_name (editor_find_in (help, GTK_TYPE_LABEL, "The window"), "activate-link",
                         "window.md#keys", &handled);
  editor_wait (editor_find_in (help, GTK_TYPE_LABEL, "The AnimEditor manual") == NULL);
  editor_wait (editor_find_in (help, GTK_TYPE_LABEL, "The window") != NULL);

  gtk_widget_activate_action (help, "help.back", NULL);
  editor_wait (editor_find_in (help, GTK_TYPE_LABEL, "The AnimEditor manual") != NULL);
  gtk_window_destroy (GTK_WINDOW (help));
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add_func ("/help/reading", test_reading);
  return g_test_run ();
}
