#include <unistd.h>

#include "document/anim-settings.h"
#include "support/documents.h"
#include "support/sessions.h"
#include "ui/support/editor.h"
#include "ui/window/anim-file-actions.h"

static GtkApplication *
get_application (void)
{
  return GTK_APPLICATION (g_application_get_default ());
}

static guint
count_windows (void)
{
  return g_list_length (gtk_application_get_windows (get_application ()));
}

static const char *
write_project (Scratch *scratch, const char *name)
{
  scratch_write_sheet (scratch, "s.png", 4);
  return scratch_write (scratch, name, document_project.text, -1);
}

/* As the file manager does. */
static void
open_from_outside (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_application_open (G_APPLICATION (get_application ()), &file, 1, "");
}

static void
close_other_window (Editor *editor, const char *path)
{
  AnimWindow *other;

  editor_wait ((other = anim_window_find_document (editor->window, path)) != NULL &&
               gtk_window_is_active (GTK_WINDOW (other)));
  g_assert_true (other != editor->window);
  g_assert_cmpuint (count_windows (), ==, 2);
  gtk_window_close (GTK_WINDOW (other));
  editor_wait (count_windows () == 1 && gtk_window_is_active (GTK_WINDOW (editor->window)));
}

static void
test_one_window_each (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = editor_new (NULL);
  const char *path = write_project (scratch, "no suffix");
  const char *link = scratch_path (scratch, "link.animproj");
  const char *ini = scratch_write (scratch, "mod/ART.INI", document_ini.text, -1);

  open_from_outside (path);
  editor_settle (editor);
  g_assert_cmpstr (anim_project_get_path (editor->project), ==, path);
  g_assert_cmpuint (count_windows (), ==, 1);

  g_assert_cmpint (symlink (path, link), ==, 0);
  open_from_outside (link);
  editor_wait (count_windows () == 1);

  open_from_outside (ini);
  close_other_window (editor, ini);
  editor_activate (editor, "open-path", g_variant_new_string (scratch_path (scratch, "mod")));
  close_other_window (editor, ini);

  editor_activate (editor, "open-path", g_variant_new_string (scratch_path (scratch, "s.png")));
  g_assert_cmpstr (anim_project_get_undo_label (editor->project), ==, "Import");
  g_assert_cmpuint (count_windows (), ==, 1);
}

static void
answer (Editor *editor, const char *key)
{
  editor_wait (editor_find_dialog ("Changed on Disk") != NULL);
  editor_press (editor, key);
  editor_wait (gtk_window_is_active (GTK_WINDOW (editor->window)));
  editor_settle (editor);
}

static void
test_conflict (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = write_project (scratch, "p.animproj");
  g_autoptr (Editor) editor = editor_new (path);
  g_autofree char *theirs = g_strconcat (document_project.text, "Fps=7\n", NULL);

  sessions_set (editor->session, "b", "Fps", "30");
  scratch_write (scratch, "p.animproj", theirs, -1);
  answer (editor, "Escape");

  editor_activate (editor, "save", NULL);
  g_assert_cmpstr (scratch_read (scratch, "p.animproj"), ==, theirs);
  answer (editor, "alt+m");
  g_assert_nonnull (strstr (scratch_read (scratch, "p.animproj"), "Fps=30\n"));
  g_assert_false (anim_project_is_dirty (editor->project));

  sessions_set (editor->session, "b", "Fps", "40");
  scratch_write (scratch, "p.animproj", theirs, -1);
  answer (editor, "alt+t");
  g_assert_false (anim_project_is_dirty (editor->project));
  g_assert_cmpstr (anim_project_get_undo_label (editor->project), ==, "Reload");
  g_assert_cmpstr (scratch_read (scratch, "p.animproj"), ==, theirs);
}

static void
test_remembers (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = editor_new (NULL);
  const char *ini = scratch_write (scratch, "art.ini", document_ini.text, -1);
  AnimWindow *window = anim_window_new (get_application ());
  AnimSession *session = anim_window_get_session (window);
  g_autoptr (GVariant) shown = NULL;
  GtkPaned *right;

  gtk_window_set_default_size (GTK_WINDOW (window), 1200, 700);
  gtk_window_present (GTK_WINDOW (window));
  anim_file_actions_take (window, (const char *[]){ ini, NULL });
  editor_wait ((right = editor_find_in (window, GTK_TYPE_PANED, NULL)) != NULL &&
               gtk_widget_get_width (GTK_WIDGET (right)) > 0);
  gtk_paned_set_position (right, 700);
  g_action_group_activate_action (G_ACTION_GROUP (window), "show-library", NULL);
  anim_project_set_field (anim_session_get_project (session), ANIM_SETTINGS_ID,
                          ANIM_SETTINGS_FIELD (GAME_FOLDER), NULL, scratch->folder, NULL);
  anim_window_close_unasked (window);

  window = anim_window_new (get_application ());
  session = anim_window_get_session (window);
  gtk_window_present (GTK_WINDOW (window));
  anim_file_actions_take (window, (const char *[]){ ini, NULL });
  editor_wait ((right = editor_find_in (window, GTK_TYPE_PANED, NULL)) != NULL &&
               gtk_paned_get_position (right) == 700);
  shown = g_action_group_get_action_state (G_ACTION_GROUP (window), "show-library");
  g_assert_false (g_variant_get_boolean (shown));
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 1200);
  g_assert_cmpstr (anim_snapshot_get_settings (anim_session_get_snapshot (session))->game_folder,
                   ==, scratch->folder);
  g_assert_false (anim_project_is_dirty (anim_session_get_project (session)));
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add_func ("/documents/one-window-each", test_one_window_each);
  g_test_add_func ("/documents/conflict", test_conflict);
  g_test_add_func ("/documents/remembers", test_remembers);
  return g_test_run ();
}
