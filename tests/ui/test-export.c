#include <glib/gstdio.h>

#include "model/export/anim-targets.h"
#include "support/project-text.h"
#include "support/scratch.h"
#include "ui/export/anim-export-dialog.h"
#include "ui/export/anim-format-list.h"
#include "ui/support/editor.h"

#define ANIMATION "[Animation <a>]\nSprite=s\nFps=10\nEvents=0:step\n"
#define START PROJECT_TEXT_START "[Sprite s]\nFile=s.png\nGrid=8x8\n" ANIMATION

static Editor *
open_project (Scratch *scratch, const char *text)
{
  scratch_write_sheet (scratch, "art/s.png", 4);
  return editor_new (scratch_write (scratch, "art/p.animproj", text, -1));
}

static gpointer
find_dialog (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GObject) window = g_list_model_get_item (windows, i);

      if (ANIM_IS_EXPORT_DIALOG (window))
        return window;
    }
  return NULL;
}

static gpointer
find (GType type, const char *name)
{
  for (gint64 started = g_get_monotonic_time ();
       editor_find_in (find_dialog (), type, name) == NULL;)
    editor_spin (started, name);
  return editor_find_in (find_dialog (), type, name);
}

static void
open_dialog (Editor *editor, const char *keys)
{
  editor_press (editor, keys);
  editor_wait (find_dialog () != NULL && gtk_window_is_active (find_dialog ()));
  editor_settle (editor);
}

static void
close_dialog (Editor *editor, const char *keys)
{
  editor_press (editor, keys);
  editor_wait (find_dialog () == NULL && gtk_window_is_active (GTK_WINDOW (editor->window)));
  editor_settle (editor);
}

static void
tab_to (Editor *editor, GtkWidget *widget)
{
  for (int i = 0; !(gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN); i++)
    {
      g_assert_cmpint (i, <, 40);
      editor_press (editor, "Tab");
    }
}

static GtkWidget *
find_row (const char *title)
{
  return gtk_widget_get_ancestor (find (GTK_TYPE_LABEL, title), GTK_TYPE_LIST_BOX_ROW);
}

static void
test_keyboard (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (scratch, START);
  int width, height;

  open_dialog (editor, "ctrl+e");
  tab_to (editor, find (GTK_TYPE_BUTTON, "GIF"));
  editor_press (editor, "Return");
  find (GTK_TYPE_LABEL, "Events are left out");
  find (GTK_TYPE_LABEL, "“<a>”");
  g_assert_null (editor_find_in (find_dialog (), GTK_TYPE_LABEL, "Padding"));

  gtk_widget_measure (find_dialog (), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (find_dialog (), GTK_ORIENTATION_VERTICAL, 1024, &height, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 1024);
  g_assert_cmpint (height, <=, 600);

  tab_to (editor, find_row ("Export on Save"));
  editor_press (editor, "space");
  tab_to (editor, find_row ("Scale"));
  editor_press (editor, "Up alt+f ctrl+a");
  editor_type (editor, "../share");
  g_assert_cmpstr (scratch_list (scratch, "art"), ==, "p.animproj s.png");

  close_dialog (editor, "ctrl+Return");
  g_assert_cmpmem (scratch_read (scratch, "share/_a_.gif"), 10, "GIF89a\x10\0\x10\0", 10);

  g_remove (scratch_path (scratch, "share/_a_.gif"));
  editor_press (editor, "ctrl+shift+x");
  editor_wait (g_str_has_suffix (scratch_list (scratch, "share"), " _a_.gif"));
  editor_settle (editor);

  g_remove (scratch_path (scratch, "share/_a_.gif"));
  editor_press (editor, "ctrl+s");
  editor_wait (g_str_has_suffix (scratch_list (scratch, "share"), " _a_.gif"));
  editor_settle (editor);
  g_assert_true (
      g_str_has_suffix (scratch_read (scratch, "art/p.animproj"),
                        "[Target gif]\nFormat=gif\nOutput=../share\nOnSave=true\nScale=2\n"));
}

static void
test_characters (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (
      scratch, "[Project]\nVersion=2\n[Sprite s]\nFile=s.png\nGrid=8x8\n"
               "[Character <elf>]\n[Character orc]\n[Animation orc/run]\nSprite=s\n"
               "[Animation <elf>/run_left]\nSprite=s\n[Animation <elf>/run_up]\nSprite=s\n"
               "[Target gif]\nFormat=gif\nOutput=out\n");

  gtk_widget_activate_action (GTK_WIDGET (editor->window), "win.join-facings", NULL);
  open_dialog (editor, "ctrl+e");
  tab_to (editor,
          gtk_widget_get_ancestor (find (GTK_TYPE_LABEL, "Characters"), ADW_TYPE_ACTION_ROW));
  editor_press (editor, "space");
  tab_to (editor, find_row ("<elf>"));
  editor_press (editor, "space");
  tab_to (editor, find_row ("Facing"));
  editor_press (editor, "space");
  editor_press (editor, "Down Down Down Down Down Down Return");
  close_dialog (editor, "ctrl+Return");
  g_assert_true (g_str_has_suffix (scratch_list (scratch, "art/out"), "exports _elf__run_w.gif"));
}

static void
test_take (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (
      scratch, "[Project]\nVersion=2\n[Sprite s]\nFile=s.png\nGrid=8x8\n[Animation a]\nSprite=s\n"
               "[Target gif]\nFormat=gif\nOutput=out\nAnimation=a\n");
  const AnimRecord *target;
  g_autofree char *input = NULL;

  open_dialog (editor, "ctrl+e");
  tab_to (editor, find_row ("Calls"));
  editor_type (editor, "50:play=a");
  close_dialog (editor, "ctrl+Return");
  target =
      anim_snapshot_find (anim_session_get_snapshot (editor->session), &anim_target_kind, "gif");
  input = anim_record_get (target, "Input");
  g_assert_cmpstr (input, ==, "50:play=a;");
  g_assert_true (g_str_has_suffix (scratch_list (scratch, "art/out"), "exports a.gif"));
}

static void
test_long_report (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GString) text = g_string_new (START "[Target one]\nFormat=json\nOutput=one\n");
  g_autoptr (Editor) editor = NULL;
  GtkWidget *view;

  for (int i = 1; i <= 500; i++)
    g_string_append_printf (text, "[Animation b%d]\nSprite=s\nLoopEnd=99\n", i);
  editor = open_project (scratch, text->str);
  open_dialog (editor, "ctrl+e");
  view = gtk_widget_get_ancestor (find (GTK_TYPE_LABEL, "In the Project"), GTK_TYPE_LIST_VIEW);
  g_assert_null (editor_find_in (view, GTK_TYPE_LABEL, "b500"));

  tab_to (editor, gtk_widget_get_parent (view));
  editor_press (editor, "End");
  find (GTK_TYPE_LABEL, "b500");
  close_dialog (editor, "Escape");
}

static void
test_remove_and_undo (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor =
      open_project (scratch, START "[Target one]\nFormat=json\nOutput=one\nTrim=false\nPadding=0\n"
                                   "[Target two]\nFormat=hologram\nOutput=two\n");

  open_dialog (editor, "ctrl+e");
  find (GTK_TYPE_LABEL, "This target holds all that the project uses");
  editor_press (editor, "alt+i");
  find (GTK_TYPE_LABEL, "p-atlas.png");

  tab_to (editor, find (GTK_TYPE_LIST_BOX_ROW, "one"));
  editor_press (editor, "Down");
  find (GTK_TYPE_LABEL, "“two” can’t be exported: “hologram” is not a format that can be written");
  g_assert_false (gtk_widget_get_sensitive (find (GTK_TYPE_BUTTON, "Export")));

  editor_press (editor, "Delete");
  editor_wait (
      anim_snapshot_count (anim_project_get_snapshot (editor->project), &anim_target_kind) == 1);
  editor_press (editor, "ctrl+z");
  editor_wait (!anim_project_is_dirty (editor->project));
  g_assert_cmpstr (anim_targets_get_current (editor->session)->record.name, ==, "two");

  /* The window is closed with the dialog still open. */
}

static void
flip (Editor *editor, const char *title)
{
  GtkSwitch *control = editor_find_in (find_row (title), GTK_TYPE_SWITCH, NULL);

  /* As a click does, this leaves the keyboard where it is. */
  gtk_switch_set_active (control, !gtk_switch_get_active (control));
  editor_settle (editor);
}

static void
test_half_typed (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (scratch, START "[Target t]\nFormat=json\nOutput=one\n");

  open_dialog (editor, "ctrl+e");
  editor_press (editor, "alt+f ctrl+a");
  editor_type (editor, "res://hero");
  editor_press (editor, "ctrl+Return");
  find (GTK_TYPE_LABEL, "Give the folder’s path on the disk, such as ../game/hero");
  g_assert_cmpstr (scratch_list (scratch, "art"), ==, "p.animproj s.png");

  editor_press (editor, "ctrl+a");
  editor_type (editor, "two");
  flip (editor, "Export on Save");
  tab_to (editor, find_row ("Padding"));
  editor_press (editor, "ctrl+a 3");
  flip (editor, "Trim");
  g_assert_cmpint (anim_targets_get_current (editor->session)->padding, ==, 3);

  editor_press (editor, "ctrl+s");
  editor_wait (!anim_project_is_dirty (editor->project));
  editor_settle (editor);
  g_assert_true (g_str_has_suffix (scratch_read (scratch, "art/p.animproj"),
                                   "Output=two\nOnSave=true\nTrim=false\nPadding=3\n"));
  g_assert_cmpstr (scratch_list (scratch, "art/two"), ==, RECORD " p-atlas.png p.json");
}

static void
test_closing_waits (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree Editor *editor =
      open_project (scratch, START "[Target t]\nFormat=gif\nOutput=out\nOnSave=true\n");
  GtkWindow *window = NULL;

  g_set_weak_pointer (&window, GTK_WINDOW (editor->window));

  g_action_group_activate_action (G_ACTION_GROUP (window), "save", NULL);
  gtk_window_close (window);
  editor_wait (window == NULL);
  g_assert_cmpstr (scratch_list (scratch, "art/out"), ==, RECORD " _a_.gif");
}

static void
test_help_pages (void)
{
  for (const AnimFormat *const *format = anim_formats; *format != NULL; format++)
    {
      g_autofree char *page = anim_format_find_page ((*format)->write != NULL ? *format : NULL);

      g_test_message ("%s", page);
      g_assert_true (g_file_test (g_test_get_filename (G_TEST_DIST, "../docs", page, NULL),
                                  G_FILE_TEST_EXISTS));
    }
}

static void
test_far_folder (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor =
      open_project (scratch, START "[Target t]\nFormat=json\nOutput=../far\n");

  open_dialog (editor, "ctrl+shift+x");
  find (GTK_TYPE_LABEL, "This folder is not among the project’s own. Nothing is written there "
                        "until you press Export.");
  g_assert_cmpstr (scratch_list (scratch, "."), ==, "art");

  scratch_write (scratch, "far", "in the way", -1);
  editor_press (editor, "Return");
  find (GTK_TYPE_LABEL, "The export failed, and earlier files are as they were");

  g_remove (scratch_path (scratch, "far"));
  close_dialog (editor, "Return");
  g_assert_cmpstr (scratch_list (scratch, "far"), ==, RECORD " p-atlas.png p.json");
  g_assert_false (anim_project_is_dirty (editor->project));
}

/* Returns once the question, which names the file, has been answered with @keys. */
static void
answer (Editor *editor, const char *keys)
{
  editor_wait (editor_find_dialog ("Replace File?") != NULL);
  g_assert_nonnull (
      editor_find_in (editor_find_dialog ("Replace File?"), GTK_TYPE_LABEL, "<b>/p.json"));
  editor_press (editor, keys);
  editor_wait (
      editor_find_dialog ("Replace File?") == NULL &&
      gtk_window_is_active (find_dialog () != NULL ? find_dialog () : GTK_WINDOW (editor->window)));
  editor_settle (editor);
}

static void
export_in_dialog (Editor *editor, Scratch *scratch)
{
  if (find_dialog () == NULL)
    open_dialog (editor, "ctrl+e");
  find (GTK_TYPE_LABEL, "Other files are in the way. Export asks before it replaces them.");
  editor_press (editor, "ctrl+Return");
}

static void
export_all (Editor *editor, Scratch *scratch)
{
  editor_press (editor, "ctrl+shift+x");
}

static void
export_to (Editor *editor, Scratch *scratch)
{
  editor_activate (editor, "export-to",
                   g_variant_new ("(ss)", "json", scratch_path (scratch, "art/<b>")));
}

static void
test_foreign_file (void)
{
  static void (*const ways[]) (Editor *, Scratch *) = { export_in_dialog, export_all, export_to };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autoptr (Scratch) scratch = scratch_new ();
      g_autoptr (Editor) editor =
          open_project (scratch, START "[Target t]\nFormat=json\nOutput=<b>\n");

      scratch_write (scratch, "art/<b>/p.json", "the game’s", -1);
      ways[i](editor, scratch);
      answer (editor, "Return");
      g_assert_cmpstr (scratch_list (scratch, "art/<b>"), ==, "p.json");
      g_assert_cmpstr (scratch_read (scratch, "art/<b>/p.json"), ==, "the game’s");

      ways[i](editor, scratch);
      answer (editor, "alt+r");
      editor_wait (find_dialog () == NULL);
      g_assert_cmpstr (scratch_list (scratch, "art/<b>"), ==,
                       RECORD " p-atlas.png p.json p.json.kept");
      g_assert_cmpstr (scratch_read (scratch, "art/<b>/p.json.kept"), ==, "the game’s");
      g_assert_cmpint (*scratch_read (scratch, "art/<b>/p.json"), ==, '{');
    }
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add_func ("/export/keyboard", test_keyboard);
  g_test_add_func ("/export/remove-and-undo", test_remove_and_undo);
  g_test_add_func ("/export/half-typed", test_half_typed);
  g_test_add_func ("/export/help-pages", test_help_pages);
  g_test_add_func ("/export/closing-waits", test_closing_waits);
  g_test_add_func ("/export/far-folder", test_far_folder);
  g_test_add_func ("/export/foreign-file", test_foreign_file);
  g_test_add_func ("/export/long-report", test_long_report);
  g_test_add_func ("/export/characters", test_characters);
  g_test_add_func ("/export/take", test_take);
  return g_test_run ();
}
