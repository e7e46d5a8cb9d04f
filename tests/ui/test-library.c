/* The library under real keys and a real pointer. */

#include "support/marked.h"
#include "support/project-text.h"
#include "support/scratch.h"
#include "ui/support/editor.h"

static Editor *
open_cast (Scratch *scratch)
{
  scratch_write_sheet (scratch, "s.png", 4);
  return editor_new (scratch_write (
      scratch, "p.animproj",
      PROJECT_TEXT_START "[Sprite s]\nFile=s.png\nGrid=8x8\n"
                         "[Character hero]\n[Character orc]\n"
                         "[Animation hero/a]\nSprite=s\n[Animation hero/b]\nSprite=s\nFps=5\n"
                         "[Animation hero/c]\nSprite=s\n[Animation orc/d]\nSprite=s\n",
      -1));
}

static gpointer
find_row (Editor *editor, const char *name)
{
  return editor_find_in (editor_find (editor, GTK_TYPE_LIST_VIEW, NULL), GTK_TYPE_LABEL, name);
}

static gboolean
has_animations (Editor *editor, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (anim_session_get_snapshot (editor->session),
                                       &anim_animation_kind, record)))
    g_string_append_printf (names, "%s;", record->name);
  return g_str_equal (names->str, expected);
}

static void
test_keyboard (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_cast (scratch);

  editor_click_middle (editor, find_row (editor, "a"));
  editor_press (editor, "F2 x Return x Return y Tab z Escape");
  editor_wait (has_animations (editor, "hero/x;hero/xy;hero/c;orc/d;"));

  editor_press (editor, "alt+Down");
  editor_press (editor, "alt+Down");
  editor_wait (has_animations (editor, "hero/x;hero/xy;orc/d;orc/c;"));
  editor_press (editor, "Up");
  editor_press (editor, "ctrl+c ctrl+v");
  editor_wait (has_animations (editor, "hero/x;hero/xy;orc/d;orc/c;orc/d 2;"));

  editor_press (editor, "shift+Left");
  g_assert_null (find_row (editor, "d"));
  editor_press (editor, "Delete");
  editor_wait (has_animations (editor, "hero/x;hero/xy;"));
}

static void
test_many (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_cast (scratch);

  editor_click_middle (editor, find_row (editor, "b"));
  editor_press (editor, "shift+Down");
  editor_find (editor, GTK_TYPE_LABEL, "Editing 2 animations");
  editor_press (editor, "ctrl+a");
  editor_find (editor, GTK_TYPE_LABEL, "Editing 4 animations");
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_BUTTON, "Mixed"));
  editor_click_middle (editor, editor_find (editor, GTK_TYPE_BUTTON, "Once"));

  marked_assert_key (marked_find (anim_session_get_snapshot (editor->session), "orc/d"), "Fps",
                     "5");
  marked_assert_key (marked_find (anim_session_get_snapshot (editor->session), "hero/a"), "Mode",
                     "oneshot");
  g_assert_cmpuint (anim_project_count_steps (editor->project), ==, 2);
  g_assert_null (editor_find_in (editor->window, GTK_TYPE_BUTTON, "Mixed"));
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add_func ("/library/keyboard", test_keyboard);
  g_test_add_func ("/library/many", test_many);
  return g_test_run ();
}
