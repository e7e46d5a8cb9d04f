/* Random actions in the real window, while files change under it, must bring no crash, warning or
 * leak, leave work that can be saved and opened, and undo to the start. `-m thorough` makes 10,000
 * of them, and docs/building.md tells how to get other runs. */

#include "document/anim-backing.h"
#include "formats/anim-open.h"
#include "formats/anim-save.h"
#include "model/anim-item.h"
#include "ui/monkey/monkey.h"

#define ACTIONS_A_WINDOW 150

typedef struct
{
  Editor *editor;
  Scratch *disk;
  guint32 seed, step;
  GBytes *start;  /* the project where its history starts, as it would be saved */
  char *document; /* the one that was saved last */
  guint most_steps;
} Monkey;

GRand *dice;

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
activate_any (gpointer group)
{
  g_auto (GStrv) names = g_action_group_list_actions (group);
  const char *name;

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  name = names[g_rand_int_range (dice, 0, (int) g_strv_length (names))];
  g_test_message ("action %s", name);
  if (g_action_group_get_action_parameter_type (group, name) == NULL)
    g_action_group_activate_action (group, name, NULL);
}

static void
activate_action (Editor *editor)
{
  static const char *const views[] = { "sprite", "sprite", "sheet", "easing", "volume", "flow" };
  const char *view = PICK (views);

  if (one_in (4))
    {
      g_test_message ("view %s", view);
      g_action_group_activate_action (G_ACTION_GROUP (editor->window), "view",
                                      g_variant_new_string (view));
    }
  else
    activate_any (one_in (20) ? (gpointer) g_application_get_default () : editor->window);
}

static void
export_once (Monkey *monkey)
{
  const AnimFormat *format;
  int count = 0;

  while (anim_formats[count] != NULL)
    count++;
  do
    format = anim_formats[g_rand_int_range (dice, 0, count)];
  while (format->write == NULL);

  g_test_message ("export as %s", format->id);
  g_action_group_activate_action (
      G_ACTION_GROUP (monkey->editor->window), "export-to",
      g_variant_new ("(ss)", format->id, scratch_path (monkey->disk, "out")));
}

static void
use_files (Monkey *monkey)
{
  static const char *const actions[] = { "open", "import",  "import", "import-folder", "save",
                                         "save", "save-as", "export", "export-again" };
  const char *action = PICK (actions);

  if (one_in (6))
    {
      export_once (monkey);
      return;
    }

  g_test_message ("action %s", action);
  g_action_group_activate_action (G_ACTION_GROUP (monkey->editor->window), action, NULL);
}

static void
change_disk (Monkey *monkey)
{
  disk_change (monkey->disk, anim_project_get_path (monkey->editor->project));
  if (!hurried || one_in (3))
    rest_until_reloaded (monkey->editor);
}

/* Selects some more of the kind of @first, and may copy them for a later paste. */
static void
select_alike (Editor *editor, const AnimRecord *first)
{
  g_autoptr (GArray) ids = anim_session_list_selected (editor->session);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (anim_session_get_snapshot (editor->session), first->kind,
                                       record)))
    if (record != first && one_in (3))
      g_array_append_val (ids, record->id);
  g_test_message ("select %u in all", ids->len);
  anim_session_select_many (editor->session, (const AnimId *) ids->data, ids->len);
  if (one_in (3))
    g_action_group_activate_action (G_ACTION_GROUP (editor->window), "copy",
                                    g_variant_new_string ("records"));
}

static void
select_record (Editor *editor)
{
  int count = (int) g_list_model_get_n_items (G_LIST_MODEL (editor->project));
  g_autoptr (AnimItem) item = count > 0 ? g_list_model_get_item (G_LIST_MODEL (editor->project),
                                                                 g_rand_int_range (dice, 0, count))
                                        : NULL;

  g_test_message ("select %s", item != NULL ? anim_item_get_record (item)->name : "nothing");
  if (item != NULL)
    anim_session_select (editor->session, anim_item_get_record (item)->id);
  if (item != NULL && one_in (3))
    select_alike (editor, anim_item_get_record (item));
  g_action_group_change_action_state (G_ACTION_GROUP (editor->window), "show-inspector",
                                      g_variant_new_boolean (TRUE));
}

static void
travel (Editor *editor)
{
  const char *action = one_in (3) ? "redo" : "undo";

  g_test_message ("%s", action);
  for (int steps = g_rand_int_range (dice, 1, 4); steps > 0; steps--)
    g_action_group_activate_action (G_ACTION_GROUP (editor->window), action, NULL);
}

static gboolean
is_open (Monkey *monkey)
{
  return gtk_widget_get_visible (GTK_WIDGET (monkey->editor->window));
}

/* A reference to the newest window besides the editor's, or NULL. */
static GtkWidget *
find_other_window (Monkey *monkey)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      if (window != GTK_WIDGET (monkey->editor->window) && gtk_widget_get_visible (window))
        return g_steal_pointer (&window);
    }
  return NULL;
}

/* A question gets any of its answers. Whatever else it is, it closes. */
static void
dismiss (Monkey *monkey, GtkWidget *window)
{
  g_test_message ("dismiss %s", G_OBJECT_TYPE_NAME (window));
  if (ADW_IS_MESSAGE_DIALOG (window) && !one_in (8))
    input_use_control (monkey->editor, window);
  else
    gtk_window_close (GTK_WINDOW (window));
}

static void
dismiss_all (Monkey *monkey)
{
  for (gint64 started = g_get_monotonic_time ();;
       editor_spin (started, "the other windows to close"))
    {
      g_autoptr (GtkWidget) other = NULL;

      rest_until_still (monkey->editor);
      if (disk_answer_chooser (monkey->disk))
        continue;

      other = find_other_window (monkey);
      if (other == NULL)
        return;
      dismiss (monkey, other);
    }
}

/* The main window has more to offer than a dialog or a popover, which takes all the input. */
static void
act_in (Monkey *monkey, GtkWidget *root)
{
  Editor *editor = monkey->editor;
  int roll = g_rand_int_range (dice, 0, root == GTK_WIDGET (editor->window) ? 100 : 80);

  /* Playback has no time to move before these actions, so they repeat even so. */
  if (roll >= 80 && one_in (4))
    anim_playback_set_playing (editor->playback, TRUE);

  if (roll < 14)
    input_press_key (editor);
  else if (roll < 28)
    input_use_pointer (editor, root);
  else if (roll < 41)
    input_edit_field (root);
  else if (roll < 61)
    input_use_control (editor, root);
  else if (roll < 67)
    change_disk (monkey);
  else if (GTK_IS_POPOVER (root))
    gtk_popover_popdown (GTK_POPOVER (root));
  else if (root != GTK_WIDGET (editor->window))
    dismiss (monkey, root);
  else if (roll < 82)
    activate_action (editor);
  else if (roll < 90)
    use_files (monkey);
  else if (roll < 97)
    select_record (editor);
  else
    travel (editor);

  /* In a hurry, some actions follow one another within a frame, as they can on a slow machine. */
  if (roll < 28 || (hurried && one_in (3)))
    editor_catch_up (editor);
}

static void
act (Monkey *monkey)
{
  g_autoptr (GtkWidget) other = find_other_window (monkey);
  GtkWidget *window = other != NULL ? other : GTK_WIDGET (monkey->editor->window);
  GtkWidget *popover = input_find_popover (window);
  g_autoptr (GtkWidget) root = g_object_ref (popover != NULL ? popover : window);

  /* The dice start afresh, so that an action which went another way leaves the next ones alone. */
  g_rand_set_seed_array (dice, (guint32[]){ monkey->seed, monkey->step++ }, 2);
  if (disk_answer_chooser (monkey->disk))
    return;

  /* Another editor may hold the sample itself, and its exports would land in the source tree. */
  if (ADW_IS_MESSAGE_DIALOG (other) || ANIM_IS_WINDOW (other))
    dismiss (monkey, other);
  else if (GTK_IS_EMOJI_CHOOSER (popover)) /* whose search leaks in GTK 4.8 */
    gtk_popover_popdown (GTK_POPOVER (popover));
  else
    act_in (monkey, root);
  monkey->most_steps = MAX (monkey->most_steps, anim_project_count_steps (monkey->editor->project));
}

static GBytes *
format_project (Monkey *monkey)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files =
      anim_save_format (anim_session_get_snapshot (monkey->editor->session),
                        scratch_path (monkey->disk, "start.animproj"), &error);

  g_assert_no_error (error);
  return g_bytes_ref (((const AnimBlob *) files->pdata[0])->bytes);
}

/* Taking in the version on disk is a reset too, but one that keeps the history. */
static void
note_start (Monkey *monkey)
{
  AnimProject *project = monkey->editor->project;

  if (anim_project_get_undo_label (project) != NULL ||
      anim_project_get_redo_label (project) != NULL)
    return;

  g_clear_pointer (&monkey->start, g_bytes_unref);
  monkey->start = format_project (monkey);
}

static char *
dup_text (GBytes *bytes)
{
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_project_is (Monkey *monkey, GBytes *expected)
{
  g_autoptr (GBytes) actual = format_project (monkey);
  g_autofree char *actual_text = dup_text (actual), *expected_text = dup_text (expected);

  g_assert_cmpstr (actual_text, ==, expected_text);
}

static void
assert_undoes_to_start (Monkey *monkey)
{
  Editor *editor = monkey->editor;
  guint steps = anim_project_count_steps (editor->project);
  g_autoptr (GBytes) end = format_project (monkey);

  g_assert_false (anim_project_in_gesture (editor->project));
  for (guint i = 0; i < steps; i++)
    anim_session_undo (editor->session);
  assert_project_is (monkey, monkey->start);
  for (guint i = 0; i < steps; i++)
    anim_session_redo (editor->session);
  assert_project_is (monkey, end);
}

static char *
list_animations (const AnimSnapshot *snapshot)
{
  GString *names = g_string_new (NULL);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (snapshot, &anim_animation_kind, record)) != NULL)
    g_string_append_printf (names, "%s\n", record->name);
  return g_string_free (names, FALSE);
}

/* What it saves is what the next window opens. */
static gboolean
save_and_open (Monkey *monkey, const char *suffix, GError **error)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (monkey->editor->session);
  g_autofree char *path =
      g_strdup_printf ("%s/saved%u%s", monkey->disk->folder, monkey->step, suffix);
  g_autofree char *expected = list_animations (snapshot), *actual = NULL;
  g_autoptr (AnimOpened) opened = NULL;
  g_autoptr (GError) failure = NULL;

  if (!anim_save (snapshot, path, NULL, error))
    return FALSE;

  opened = anim_open (path, NULL, NULL, NULL, &failure);
  g_assert_no_error (failure);
  actual = list_animations (opened->snapshot);
  g_assert_cmpstr (actual, ==, expected);
  g_free (monkey->document);
  monkey->document = g_steal_pointer (&path);
  return TRUE;
}

/* A project holds anything, but an INI may refuse a name or a value. */
static void
assert_saves_and_opens (Monkey *monkey)
{
  g_autoptr (GError) error = NULL;

  save_and_open (monkey, ANIM_PROJECT_SUFFIX, &error);
  g_assert_no_error (error);
  if (anim_snapshot_get_backing (anim_session_get_snapshot (monkey->editor->session)) != NULL &&
      !save_and_open (monkey, ".ini", &error))
    g_assert_nonnull (strstr (error->message, "INI can’t"));
}

/* From opening a window to closing it, which an action may do before the @last step. */
static void
use_window (Monkey *monkey, guint last)
{
  g_autoptr (Editor) editor = monkey->editor = editor_new (NULL);
  gulong handler =
      g_signal_connect_swapped (editor->project, "reset", G_CALLBACK (note_start), monkey);

  g_object_ref (editor->window);
  note_start (monkey);
  gtk_window_set_default_size (GTK_WINDOW (editor->window), 1024, 600);
  editor_activate (editor, "open-path", g_variant_new_string (monkey->document));
  rest_until_still (editor);
  while (monkey->step < last && is_open (monkey))
    {
      act (monkey);
      if (!hurried)
        rest_until_still (editor);
    }

  dismiss_all (monkey);
  if (is_open (monkey))
    {
      anim_window_finish_typing (editor->window);
      assert_undoes_to_start (monkey);
      assert_saves_and_opens (monkey);
    }

  disk_restore (monkey->disk);
  if (!hurried)
    rest_until_reloaded (editor);
  while (is_open (monkey))
    {
      g_test_message ("close");
      gtk_window_close (GTK_WINDOW (editor->window));
      dismiss_all (monkey);
    }

  /* The editor asserts that its window ends, so this reference must go while it waits. */
  g_signal_handler_disconnect (editor->project, handler);
  g_idle_add_once (g_object_unref, editor->window);
}

static void
run (const char *document, guint count)
{
  const char *seed = g_getenv ("ANIMEDITOR_MONKEY_SEED");
  g_autoptr (Scratch) disk = disk_new ();
  Monkey monkey = { .disk = disk,
                    .seed = seed != NULL ? g_ascii_strtoull (seed, NULL, 10) : 1,
                    .document = g_strdup (scratch_path (disk, document)) };

  while (monkey.step < count)
    use_window (&monkey, MIN (monkey.step + ACTIONS_A_WINDOW, count));
  g_test_message ("%u actions made a history of %u steps", count, monkey.most_steps);
  g_assert_cmpuint (monkey.most_steps, >, 0);
  g_bytes_unref (monkey.start);
  g_free (monkey.document);
}

static void
test_cast (void)
{
  run ("cast.animproj", g_test_thorough () ? 3000 : 150);
}

static void
test_sample (void)
{
  run ("sample.animproj", g_test_thorough () ? 10000 : 300);
}

static void
test_ini (void)
{
  run ("mod/artmd.ini", g_test_thorough () ? 2000 : 150);
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) own_dice = dice = g_rand_new_with_seed (0);

  hurried = g_getenv ("ANIMEDITOR_MONKEY_HURRY") != NULL;
  editor_init (&argc, &argv);

  /* The title bar's menu would minimize the window, and no more frames would come. */
  g_object_set (gtk_settings_get_default (), "gtk-titlebar-right-click", "none", NULL);
  input_init ();

  g_test_add_func ("/monkey/sample", test_sample);
  g_test_add_func ("/monkey/cast", test_cast);
  g_test_add_func ("/monkey/ini", test_ini);
  return g_test_run ();
}
