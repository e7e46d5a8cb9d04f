/* Lists of thousands reach their last row, with widgets for only a few. */

#include "model/anim-tweening.h"
#include "support/marked.h"
#include "support/scratch.h"
#include "ui/support/editor.h"
#include "ui/widgets/anim-record-picker.h"

#define COUNT 2000

static Editor *
open_project (Scratch *scratch, const char *start, const char *before, const char *after)
{
  g_autoptr (GString) text = g_string_new (
      "[Project]\nVersion=1\n[Sprite s]\nFile=s.png\nGrid=8x8\n[Animation a]\nSprite=s\n");

  g_string_append (text, start);
  for (int i = 1; i <= COUNT; i++)
    g_string_append_printf (text, "%s%d%s", before, i, after);
  scratch_write_sheet (scratch, "s.png", 7);
  return editor_new (scratch_write (scratch, "p.animproj", text->str, -1));
}

static GtkWidget *
get_focus (Editor *editor)
{
  return gtk_window_get_focus (GTK_WINDOW (editor->window));
}

/* The list that has the keyboard. */
static void
assert_whole_and_sparse (Editor *editor, guint count)
{
  GtkWidget *view = gtk_widget_get_ancestor (get_focus (editor), GTK_TYPE_LIST_VIEW);
  g_autoptr (GListModel) rows = gtk_widget_observe_children (view);

  g_assert_cmpuint (
      g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (view)))), ==,
      count);
  g_assert_cmpuint (g_list_model_get_n_items (rows), <, count / 4);
}

static void
test_events (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (scratch, "Events=", "0:e", ";");
  const AnimEvents *events;

  editor_click_middle (editor, editor_find (editor, GTK_TYPE_BUTTON, "Events"));
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_BUTTON, "Add an Event on This Cel"));
  assert_whole_and_sparse (editor, COUNT + 1);
  editor_type (editor, "last");
  editor_press (editor, "Return");
  events = anim_session_get_animation (editor->session)->events;
  g_assert_cmpstr (g_array_index (events, AnimEvent, COUNT).name, ==, "last");
}

static void
test_tweens (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (scratch, "Tweens=", "delay ", "t;");
  AnimTweening *tweening = anim_session_get_tweening (editor->session);

  editor_click_middle (editor, editor_find (editor, GTK_TYPE_BUTTON, "Tweens"));
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_LABEL, "Delay"));
  assert_whole_and_sparse (editor, COUNT);
  editor_press (editor, "End");
  g_assert_cmpint (anim_tweening_get_tween (tweening)->ticks, ==, COUNT);

  /* The keyboard stays with the selection as the rows go and move. */
  editor_press (editor, "Delete Delete ctrl+Up ctrl+Up");
  g_assert_cmpint (anim_tweening_get_selected (tweening), ==, COUNT - 4);
  g_assert_cmpint (anim_tweening_get_tween (tweening)->ticks, ==, COUNT - 2);
}

static void
test_problems_and_picker (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor =
      open_project (scratch, "", "[Animation b", "]\nSprite=s\nNext=nothing\n");

  editor_click_middle (editor, editor_find (editor, GTK_TYPE_MENU_BUTTON, "Problems"));
  assert_whole_and_sparse (editor, COUNT);
  editor_press (editor, "End Return");
  g_assert_cmpstr (anim_session_get_animation (editor->session)->record.name, ==,
                   "b" G_STRINGIFY (COUNT));

  editor_click_middle (editor,
                       gtk_widget_get_ancestor (get_focus (editor), ANIM_TYPE_RECORD_PICKER));
  editor_press (editor, "Down Up");
  g_assert_true (GTK_IS_EDITABLE (get_focus (editor)));
  editor_press (editor, "Down");
  assert_whole_and_sparse (editor, COUNT + 2);
  editor_press (editor, "End Up Return");
  marked_assert_key (anim_session_get_animation (editor->session), "Next", "b1999");
}

static void
test_library_shows_selection (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (scratch, "", "[Animation b", "]\nSprite=s\n");
  const AnimSnapshot *snapshot = anim_session_get_snapshot (editor->session);
  const AnimId ids[] = { marked_find (snapshot, "b1")->record.id,
                         marked_find (snapshot, "b3")->record.id };
  GtkSelectionModel *model =
      gtk_list_view_get_model (editor_find (editor, GTK_TYPE_LIST_VIEW, NULL));

  anim_session_select_many (editor->session, ids, 2);
  for (guint i = 0; i < 6; i++)
    g_assert_cmpint (gtk_selection_model_is_selected (model, i), ==, i == 2 || i == 4);
  editor_settle (editor);
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_LABEL, "b3"));
  for (guint i = 0; i < 6; i++)
    g_assert_cmpint (gtk_selection_model_is_selected (model, i), ==, i == 4);

  /* A search sees a record that an edit makes match, and lists it under its sprite. */
  gtk_editable_set_text (editor_find (editor, GTK_TYPE_SEARCH_ENTRY, NULL), "walk");
  editor_find (editor, GTK_TYPE_LABEL, "No Results");
  anim_project_rename (editor->project, ids[0], "walk", NULL);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (model)), ==, 2);
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add_func ("/long-lists/events", test_events);
  g_test_add_func ("/long-lists/tweens", test_tweens);
  g_test_add_func ("/long-lists/problems-and-picker", test_problems_and_picker);
  g_test_add_func ("/long-lists/library-shows-selection", test_library_shows_selection);
  return g_test_run ();
}
