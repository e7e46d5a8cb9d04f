/* From a sheet to Godot with the keyboard alone. Only the file choosers are passed over. */

#include "support/scratch.h"
#include "ui/support/editor.h"
#include "ui/inspector/anim-inspector.h"

/* Every stop on the way must be on screen, and there must be no more than @most of them. */
static void
tab_to (Editor *editor, gpointer widget, int most)
{
  while (!(gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN))
    {
      g_assert_cmpint (most--, >, 0);
      editor_press (editor, "Tab");
      g_assert_true (gtk_widget_get_mapped (gtk_root_get_focus (gtk_widget_get_root (widget))));
    }
}

static void
tab_to_field (Editor *editor, const char *label, GType control, int most)
{
  GtkWidget *row = gtk_widget_get_ancestor (
      editor_find_in (editor_find (editor, ANIM_TYPE_INSPECTOR, NULL), GTK_TYPE_LABEL, label),
      GTK_TYPE_LIST_BOX_ROW);

  tab_to (editor, editor_find_in (row, control, NULL), most);
}

static void
enter (Editor *editor, const char *text)
{
  editor_type (editor, text);
  editor_press (editor, "Return");
}

static void
slice (Editor *editor)
{
  editor_press (editor, "F2");
  tab_to_field (editor, "Grid", GTK_TYPE_ENTRY, 5);
  enter (editor, "24x24");
  editor_press (editor, "ctrl+a");
  enter (editor, "48x48");
  editor_press (editor, "Escape");
}

static void
pick_animations (Editor *editor)
{
  editor_press (editor, "End shift+Left shift+Left Return");
  enter (editor, "idle");
  editor_press (editor, "Home shift+Right shift+Right shift+Right shift+Right shift+Right Return");
  enter (editor, "roll");
}

static void
set_loop_and_next (Editor *editor)
{
  editor_press (editor, "alt+1 space Home F6");
  editor_press (editor, "Right Right Right shift+Right shift+Right l F6");
  tab_to_field (editor, "Next", GTK_TYPE_MENU_BUTTON, 18);
  editor_press (editor, "space");
  editor_find (editor, GTK_TYPE_POPOVER, NULL);
  editor_press (editor, "Down Up Down Down Return");
}

static void
export_to_godot (Editor *editor)
{
  GtkWindow *dialog, *window = GTK_WINDOW (editor->window);
  GtkWidget *on_save;

  editor_press (editor, "ctrl+e");
  editor_wait ((dialog = editor_find_active_window ()) != NULL && dialog != window);
  editor_wait (editor_find_in (dialog, GTK_TYPE_BUTTON, "Godot 4") != NULL);
  tab_to (editor, editor_find_in (dialog, GTK_TYPE_BUTTON, "Godot 4"), 5);
  editor_press (editor, "Return");
  editor_wait (editor_find_in (dialog, GTK_TYPE_LABEL, "Export on Save") != NULL);
  editor_press (editor, "alt+f ctrl+a");
  editor_type (editor, "game");
  on_save = gtk_widget_get_ancestor (editor_find_in (dialog, GTK_TYPE_LABEL, "Export on Save"),
                                     GTK_TYPE_LIST_BOX_ROW);
  tab_to (editor, on_save, 6);

  /* A switch changes only when it has slid across, and not at all if its dialog closes first. */
  editor_press (editor, "space");
  editor_wait (gtk_switch_get_active (editor_find_in (on_save, GTK_TYPE_SWITCH, NULL)));
  editor_press (editor, "ctrl+Return");
  editor_wait (editor_find_active_window () == window);
  editor_settle (editor);
}

static gboolean
has_exported (Scratch *scratch, const char *name)
{
  g_autofree char *text = NULL, *quoted = g_strdup_printf ("\"name\": &\"%s\"", name);

  return g_file_get_contents (scratch_path (scratch, "game/hero-frames.tres"), &text, NULL, NULL) &&
         strstr (text, quoted) != NULL;
}

static void
test_sheet_to_godot (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = editor_new (NULL);

  editor_activate (editor, "open-path",
                   g_variant_new_string (
                       g_test_get_filename (G_TEST_DIST, "..", "data", "sample", "fox.png", NULL)));
  slice (editor);
  pick_animations (editor);
  set_loop_and_next (editor);
  editor_activate (editor, "save-to",
                   g_variant_new_string (scratch_path (scratch, "hero.animproj")));
  export_to_godot (editor);
  g_assert_true (has_exported (scratch, "idle"));
  g_assert_false (has_exported (scratch, "fox"));

  editor_press (editor, "ctrl+f");
  enter (editor, "idle");
  editor_press (editor, "F2");
  enter (editor, "rest");
  editor_press (editor, "ctrl+s");
  editor_wait (has_exported (scratch, "rest"));
  editor_settle (editor);
  g_assert_true (g_pattern_match_simple (
      "*[Animation rest]\nDrawings=*\nSprite=fox\nFrames=53;52;51;\n\n"
      "[Animation roll]\nDrawings=*\nSprite=fox\nFrames=0;1;2;3;4;5;\n"
      "LoopStart=2\nLoopEnd=5\nNext=rest\n\n"
      "[Target godot4]\nFormat=godot4\nOutput=game\nFileName=hero\nOnSave=true\n"
      "SeparateHurtBoxes=true\n",
      scratch_read (scratch, "hero.animproj")));
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add_func ("/keyboard-job/sheet-to-godot", test_sheet_to_godot);
  return g_test_run ();
}
