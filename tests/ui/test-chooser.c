/* The toolkit's own file chooser, which the other tests answer without showing it. */

#include "support/scratch.h"
#include "ui/support/editor.h"

/* GTK 4.8's chooser leaks, which is why it has this program to itself. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __lsan_is_turned_off (void);

int
__lsan_is_turned_off (void)
{
  return TRUE;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static GtkWindow *
find_chooser (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (GTK_IS_FILE_CHOOSER (window) && gtk_window_is_active (window))
        return window;
    }
  return NULL;
}

static Editor *
open_project (Scratch *scratch)
{
  scratch_write_sheet (scratch, "strip.png", 6);
  scratch_write (scratch, "p.animproj", "[Project]\nVersion=1\n[Sprite s]\nFile=strip.png\n", -1);
  return editor_new (scratch_path (scratch, "p.animproj"));
}

static void
test_cancel (void)
{
  static const char *const actions[] = { "open", "import", "import-folder", "save-as" };
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (scratch);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      editor_activate (editor, actions[i], NULL);
      editor_wait (find_chooser () != NULL);
      gtk_dialog_response (GTK_DIALOG (find_chooser ()), GTK_RESPONSE_CANCEL);
      editor_wait (gtk_window_is_active (GTK_WINDOW (editor->window)));
    }
  g_assert_cmpuint (anim_project_count_steps (editor->project), ==, 0);
  g_assert_cmpstr (anim_project_get_path (editor->project), ==,
                   scratch_path (scratch, "p.animproj"));
}

static gboolean
is_in_folder (GtkFileChooser *chooser, const char *path)
{
  g_autoptr (GFile) folder = gtk_file_chooser_get_current_folder (chooser);

  return folder != NULL && g_strcmp0 (g_file_peek_path (folder), path) == 0;
}

static void
test_save_as (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (scratch);
  const char *copy = scratch_path (scratch, "copy.animproj");
  GtkFileChooser *chooser;

  editor_activate (editor, "save-as", NULL);
  editor_wait (find_chooser () != NULL);
  chooser = GTK_FILE_CHOOSER (find_chooser ());
  editor_wait (is_in_folder (chooser, scratch->folder));
  gtk_file_chooser_set_current_name (chooser, "copy.animproj");
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);
  editor_wait (g_strcmp0 (anim_project_get_path (editor->project), copy) == 0);
  g_assert_nonnull (strstr (scratch_read (scratch, "copy.animproj"), "File=strip.png"));
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add_func ("/chooser/cancel", test_cancel);
  g_test_add_func ("/chooser/save-as", test_save_as);
  return g_test_run ();
}
