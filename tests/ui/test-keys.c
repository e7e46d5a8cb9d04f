/* Holds the tables of keys, the shortcuts window, the menus and the manual together. */

#include <string.h>

#include "config.h"
#include "ui/dialogs/anim-shortcuts.h"
#include "ui/support/editor.h"
#include "ui/widgets/anim-canvas.h"

#define TABLES(...) ((const AnimShortcut *const[]){ __VA_ARGS__, NULL })

/* These work wherever the focus is in the main window. */
#define WINDOW_TABLES                                                                         \
  anim_application_keys, anim_pane_keys, anim_workspace_keys, anim_play_keys, anim_turn_keys, \
      anim_edit_keys, anim_context_menu_keys, anim_canvas_zoom_keys, anim_mark_tool_keys

static GPtrArray *
new_strings (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

static gboolean
has (GPtrArray *strings, const char *text)
{
  return g_ptr_array_find_with_equal_func (strings, text, g_str_equal, NULL);
}

/* Adds each accelerator in GTK's own spelling. */
static void
add_keys (GPtrArray *keys, const char *accelerators)
{
  g_auto (GStrv) words = g_strsplit_set (accelerators, " |", -1);

  for (char **word = words; *word != NULL; word++)
    {
      GdkModifierType modifiers;
      guint keyval;

      if (gtk_accelerator_parse (*word, &keyval, &modifiers))
        g_ptr_array_add (keys, gtk_accelerator_name (keyval, modifiers));
      else
        g_test_fail_printf ("“%s” is no key, in “%s”", *word, accelerators);
    }
}

static GPtrArray *
list_keys (const AnimShortcut *const *tables)
{
  GPtrArray *keys = new_strings ();

  for (; *tables != NULL; tables++)
    for (const AnimShortcut *row = *tables; anim_shortcut_is_row (row); row++)
      {
        if (row->keys != NULL)
          add_keys (keys, row->keys);
        if (row->include != NULL)
          g_ptr_array_extend_and_steal (keys, list_keys (TABLES (row->include)));
      }
  return keys;
}

/* Adds every match of @pattern in the file, or in the files below it whose names end in @suffix. */
static void
search (GPtrArray *matches, const char *path, const char *suffix, const char *pattern)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GRegex) regex = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = NULL;

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      search (matches, child, suffix, pattern);
    }
  if (!g_str_has_suffix (path, suffix))
    return;

  regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (matches, g_match_info_fetch (match, 0));
}

static void
test_every_table_is_listed (void)
{
  g_autoptr (GPtrArray) defined = new_strings ();
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  search (defined, SOURCE_ROOT "/src/ui", ".c", "const AnimShortcut \\w+\\[\\] =");
  for (const AnimShortcut *const *table = anim_key_tables; *table != NULL; table++)
    g_assert_true (g_hash_table_add (listed, (gpointer) *table));
  g_assert_cmpuint (g_hash_table_size (listed), ==, defined->len);
}

static void
assert_no_clash (const AnimShortcut *const *tables)
{
  g_autoptr (GPtrArray) keys = list_keys (tables);

  while (keys->len > 0)
    {
      g_autofree char *key = g_ptr_array_steal_index (keys, 0);

      if (has (keys, key))
        g_test_fail_printf ("%s has two meanings", key);
    }
}

static void
test_clashes (void)
{
  /* The application's keys come before those of any widget in its windows. The export dialog is not
   * one of those windows. */
  for (const AnimShortcut *const *table = anim_key_tables; *table != NULL; table++)
    if (*table != anim_application_keys && *table != anim_export_dialog_keys)
      assert_no_clash (TABLES (*table, anim_application_keys));

  /* Each of these sets works at the same time in the same place. */
  assert_no_clash (TABLES (WINDOW_TABLES));
  assert_no_clash (TABLES (anim_export_dialog_keys, anim_target_list_keys, anim_canvas_zoom_keys,
                           anim_canvas_pan_keys));
  assert_no_clash (TABLES (anim_marks_layer_keys, anim_mark_tool_keys, anim_canvas_zoom_keys,
                           anim_canvas_pan_keys));
  assert_no_clash (TABLES (anim_path_layer_keys, anim_mark_tool_keys, anim_canvas_zoom_keys,
                           anim_canvas_pan_keys));
  assert_no_clash (TABLES (anim_effect_layer_keys, anim_canvas_zoom_keys, anim_canvas_pan_keys));
  assert_no_clash (TABLES (anim_sheet_canvas_keys, anim_sheet_view_keys, anim_canvas_zoom_keys,
                           anim_canvas_pan_keys));
  assert_no_clash (TABLES (anim_timeline_keys, anim_mark_lanes_keys));
  assert_no_clash (TABLES (anim_timeline_keys, anim_event_lane_keys));
  assert_no_clash (TABLES (anim_timeline_keys, anim_tween_lanes_keys));
  assert_no_clash (TABLES (anim_volume_pane_keys, anim_orbit_view_keys));
  assert_no_clash (TABLES (anim_volume_pane_keys, anim_slice_view_keys));
}

/* Adds the title and the accelerators of each line, but not its copy among the search results. */
static void
read_lines (GtkWidget *widget, GPtrArray *titles, GPtrArray *accelerators)
{
  if (GTK_IS_SHORTCUTS_SHORTCUT (widget) &&
      gtk_widget_get_ancestor (widget, GTK_TYPE_SHORTCUTS_GROUP) != NULL)
    {
      char *title, *accelerator;

      g_object_get (widget, "title", &title, "accelerator", &accelerator, NULL);
      g_ptr_array_add (titles, title);
      g_ptr_array_add (accelerators, accelerator);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    read_lines (child, titles, accelerators);
}

/* The keys that the real window shows, with its ranges written out. */
static GPtrArray *
read_window (GPtrArray *titles)
{
  GtkWindow *window = anim_shortcuts_window_new ();
  g_autoptr (GPtrArray) lines = new_strings ();
  GPtrArray *keys = new_strings ();

  read_lines (GTK_WIDGET (window), titles, lines);
  gtk_window_destroy (window);
  for (guint i = 0; i < lines->len; i++)
    {
      char *dots = strstr (lines->pdata[i], "...");

      if (dots != NULL)
        for (*dots = '\0'; dots[-1] < dots[3]; dots[-1]++)
          add_keys (keys, lines->pdata[i]);
      add_keys (keys, lines->pdata[i]);
    }
  return keys;
}

static void
test_window (void)
{
  g_autoptr (GPtrArray) titles = new_strings ();
  g_autoptr (GPtrArray) shown = read_window (titles);
  g_autoptr (GPtrArray) declared = list_keys (anim_key_tables);
  guint n_titles = 0;

  for (const AnimShortcut *const *table = anim_key_tables; *table != NULL; table++)
    for (const AnimShortcut *row = *table; anim_shortcut_is_row (row); row++)
      {
        n_titles += row->title != NULL;
        if (row->title != NULL && !has (titles, row->title))
          g_test_fail_printf ("The window lacks “%s”", row->title);
        if (row->keys != NULL && *table != anim_application_keys)
          g_assert_true ((row->run == NULL) != (row->action == NULL));
      }
  g_assert_cmpuint (titles->len, ==, n_titles);
  for (guint i = 0; i < shown->len; i++)
    g_assert_true (has (declared, shown->pdata[i]));
}

static void
test_menus (void)
{
  g_autoptr (GPtrArray) items = new_strings ();

  search (items, SOURCE_ROOT "/src/ui", ".ui",
          "[\\w.-]+</attribute>\\s*<attribute name=\"accel\">[^<]+");
  g_assert_cmpuint (items->len, >, 0);
  for (guint i = 0; i < items->len; i++)
    {
      g_auto (GStrv) parts = g_strsplit_set (items->pdata[i], "<>", -1);
      g_autofree char *key = NULL;
      gboolean found = FALSE;

      g_assert_true (pango_parse_markup (parts[4], -1, 0, NULL, &key, NULL, NULL));
      for (const AnimShortcut *const *table = anim_key_tables; *table != NULL; table++)
        for (const AnimShortcut *row = *table; anim_shortcut_is_row (row); row++)
          found |= row->keys != NULL && g_strcmp0 (row->action, parts[0]) == 0 &&
                   strcspn (row->keys, " |") == strlen (key) && g_str_has_prefix (row->keys, key);
      if (!found)
        g_test_fail_printf ("A menu says that %s is %s", key, parts[0]);
    }
}

/* The manual's name for a key, as an accelerator. */
static char *
translate (const char *words, const char *arrow)
{
  const char *const names[][2] = {
    { "`+`", "plus" },        { "`-`", "minus" },      { "`,`", "comma" },   { "`.`", "period" },
    { "Ctrl+", "<Control>" }, { "Shift+", "<Shift>" }, { "Alt+", "<Alt>" },  { "Enter", "Return" },
    { "Escape", "Esc" },      { "Esc", "Escape" },     { "Space", "space" }, { "Page ", "Page_" },
    { "?", "question" },      { "Arrows", arrow },     { "arrows", arrow },
  };
  GString *text = g_string_new (words);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_string_replace (text, names[i][0], names[i][1], 0);
  return g_string_free (text, FALSE);
}

/* Each key that @page names must be in @tables, and in the shortcuts window. There the arrows may
 * be shown by Right alone. */
static void
check_page (const char *page, GPtrArray *shown, const AnimShortcut *const *tables)
{
  static const char *const arrows[] = { "Right", "Left", "Up", "Down" };
  g_autofree char *path = g_build_filename (SOURCE_ROOT, "docs", page, NULL);
  g_autoptr (GPtrArray) declared = list_keys (tables);
  g_autoptr (GPtrArray) named = new_strings ();

  search (named, path, ".md",
          "\\b((Ctrl|Shift|Alt)\\+)*([Aa]rrows|Left|Right|Home|End|Enter|Esc|Escape|Space|Delete|"
          "Insert|Page Up|Page Down|F\\d+)\\b(?![`*=])|((Ctrl|Shift|Alt)\\+)+([A-Z0-9]\\b|\\?)|"
          "(?<=\\| )[A-Z](?= \\|)|`[-+,.]`");
  g_assert_cmpuint (named->len, >, 0);
  for (guint i = 0; i < named->len; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (arrows); j++)
      {
        g_autofree char *accelerator = translate (named->pdata[i], arrows[j]);
        g_autoptr (GPtrArray) key = new_strings ();

        add_keys (key, accelerator);
        g_assert_cmpuint (key->len, ==, 1);
        if (!has (declared, key->pdata[0]) || (j == 0 && !has (shown, key->pdata[0])))
          g_test_fail_printf ("%s names %s, which is not declared and shown", page, accelerator);
      }
}

static void
test_manual (void)
{
  g_autoptr (GPtrArray) titles = new_strings ();
  g_autoptr (GPtrArray) shown = read_window (titles);

  check_page ("window.md", shown,
              TABLES (WINDOW_TABLES, anim_canvas_pan_keys, anim_sheet_canvas_keys,
                      anim_export_dialog_keys));
  check_page ("boxes-points-and-events.md", shown,
              TABLES (anim_marks_layer_keys, anim_mark_tool_keys, anim_mark_lanes_keys,
                      anim_edit_keys, anim_play_keys));
  check_page ("buildings-and-effects.md", shown, TABLES (anim_effect_layer_keys));
  check_page ("easing-and-tweens.md", shown,
              TABLES (anim_tween_lanes_keys, anim_easing_plot_keys, anim_path_layer_keys));
  check_page ("importing.md", shown,
              TABLES (anim_sheet_canvas_keys, anim_sheet_view_keys, anim_application_keys));
  check_page ("library.md", shown,
              TABLES (anim_library_keys, anim_library_rename_keys, anim_application_keys,
                      anim_cel_strip_keys, anim_edit_keys, anim_context_menu_keys));
  check_page ("volumes.md", shown,
              TABLES (anim_volume_pane_keys, anim_slice_view_keys, anim_play_keys));

  /* This page also names the terminal's Ctrl+C. */
  check_page ("exporting.md", shown,
              TABLES (anim_export_dialog_keys, anim_target_list_keys, anim_mark_keys));
}

static double
get_zoom (Editor *editor)
{
  return anim_canvas_get_camera (editor_find (editor, ANIM_TYPE_CANVAS, NULL)).zoom;
}

/* Every character that is a key somewhere is typed into a field, and is only text there. */
static void
test_typing (void)
{
  g_autoptr (Editor) editor = editor_new (SOURCE_ROOT "/data/sample/sample.animproj");
  g_autoptr (GPtrArray) keys = list_keys (anim_key_tables);
  g_autoptr (GString) text = g_string_new ("=");
  double zoom = get_zoom (editor);

  for (guint i = 0; i < keys->len; i++)
    {
      gunichar character = gdk_keyval_to_unicode (gdk_keyval_from_name (keys->pdata[i]));

      if (character < 128 && g_ascii_isprint (character))
        g_string_append_c (text, (char) character);
    }
  g_assert_nonnull (strchr (text->str, 'l'));

  editor_press (editor, "ctrl+f");
  editor_type (editor, text->str);
  editor_settle (editor);
  g_assert_cmpstr (
      gtk_editable_get_text (GTK_EDITABLE (gtk_window_get_focus (GTK_WINDOW (editor->window)))), ==,
      text->str);
  g_assert_false (anim_playback_get_playing (editor->playback));
  g_assert_cmpfloat (get_zoom (editor), ==, zoom);
}

/* The keys work with the focus elsewhere, from the keypad, and when a character takes Shift. */
static void
test_zoom (void)
{
  static const struct
  {
    const char *keys;
    double zoom;
  } presses[] = {
    { "6", 32 },        { "1", 1 },     { "plus", 2 },        { "equal", 3 },      { "KP_Add", 4 },
    { "ctrl+plus", 5 }, { "minus", 4 }, { "KP_Subtract", 3 }, { "ctrl+minus", 2 },
  };
  g_autoptr (Editor) editor = editor_new (SOURCE_ROOT "/data/sample/sample.animproj");
  double fitted = get_zoom (editor);

  gtk_widget_grab_focus (editor_find (editor, ANIM_TYPE_DRAWING, "Cel Strip"));
  for (gsize i = 0; i < G_N_ELEMENTS (presses); i++)
    {
      editor_press (editor, presses[i].keys);
      editor_wait (get_zoom (editor) == presses[i].zoom);
    }
  editor_press (editor, "ctrl+0");
  editor_wait (get_zoom (editor) == fitted);
}

static void
test_playing_from_library (void)
{
  g_autoptr (Editor) editor = editor_new (SOURCE_ROOT "/data/sample/sample.animproj");

  gtk_widget_child_focus (editor_find (editor, GTK_TYPE_LIST_VIEW, NULL), GTK_DIR_TAB_FORWARD);
  editor_press (editor, "Right");
  editor_wait (anim_playback_get_time (editor->playback) > 0);
  editor_press (editor, "Home");
  editor_wait (anim_playback_get_time (editor->playback) == 0);
  editor_press (editor, "space");
  editor_wait (anim_playback_get_playing (editor->playback));
  editor_press (editor, "Return");
  editor_wait (!anim_playback_get_playing (editor->playback));
}

/* With no frame picked, there is nothing to add. */
static void
test_disabled_action (void)
{
  g_autoptr (Editor) editor = editor_new (SOURCE_ROOT "/data/sample/sample.animproj");
  const AnimSnapshot *before = anim_project_get_snapshot (editor->project);

  editor_press (editor, "alt+2");
  gtk_widget_grab_focus (editor_find (editor, ANIM_TYPE_DRAWING, "Sheet"));
  editor_press (editor, "Escape Insert");
  g_assert_true (anim_project_get_snapshot (editor->project) == before);
  editor_press (editor, "Right Insert");
  editor_wait (anim_project_get_snapshot (editor->project) != before);
}

/* From the stage, Tab and Shift+Tab go round the window, with each of the inspector's tabs on show.
 */
static void
test_no_traps (void)
{
  g_autoptr (Editor) editor = editor_new (SOURCE_ROOT "/data/sample/sample.animproj");
  GtkWindow *window = GTK_WINDOW (editor->window);
  const AnimField *const fields[] = { ANIM_ANIMATION_FIELD (FPS), ANIM_ANIMATION_FIELD (BOX),
                                      ANIM_ANIMATION_FIELD (TWEENS),
                                      ANIM_ANIMATION_FIELD (PRIORITY) };

  anim_playback_set_playing (editor->playback, FALSE);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (fields); i++)
    {
      GtkWidget *stage = editor_find (editor, ANIM_TYPE_CANVAS, NULL);
      int count = 0;

      anim_session_reveal (editor->session, anim_session_get_animation (editor->session)->record.id,
                           fields[i / 2]);
      editor_settle (editor);
      gtk_widget_grab_focus (stage);
      stage = gtk_window_get_focus (window);
      do
        g_signal_emit_by_name (window, "move-focus",
                               i % 2 ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
      while (gtk_window_get_focus (window) != stage && ++count < 500);
      g_assert_cmpint (count, >, 20);
      g_assert_cmpint (count, <, 500);
    }
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add_func ("/keys/every-table-is-listed", test_every_table_is_listed);
  g_test_add_func ("/keys/clashes", test_clashes);
  g_test_add_func ("/keys/window", test_window);
  g_test_add_func ("/keys/menus", test_menus);
  g_test_add_func ("/keys/manual", test_manual);
  g_test_add_func ("/keys/typing", test_typing);
  g_test_add_func ("/keys/zoom", test_zoom);
  g_test_add_func ("/keys/playing-from-library", test_playing_from_library);
  g_test_add_func ("/keys/disabled-action", test_disabled_action);
  g_test_add_func ("/keys/no-traps", test_no_traps);
  return g_test_run ();
}
