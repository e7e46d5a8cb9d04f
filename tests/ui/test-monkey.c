/* Random actions in the real window must bring no crash, warning or leak, leave work that can be
 * saved and opened, and undo to the start. `-m thorough` makes 10,000 of them, and
 * ANIMEDITOR_MONKEY_SEED picks another run. `--verbose` lists them. */

#include <dlfcn.h>
#include <gdk/x11/gdkx.h>

#include "formats/anim-open.h"
#include "model/anim-item.h"
#include "support/scratch.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/support/editor.h"

#define PICK(list) ((list)[g_rand_int_range (dice, 0, G_N_ELEMENTS (list))])

#define INI                                                                                    \
  "[BOOM]\nStart=2\nLoopStart=2\nLoopEnd=6\nLoopCount=3\nRate=300\nNext=SMOKE\nShadow=yes\n\n" \
  "[SMOKE]\nLoopEnd=8\nLoopCount=-1\nRandomRate=200,400\nrate=1\n\n"                           \
  "[SPARK]\nEnd=5\nPingPong=yes\nNext=GONE\n\n[DART]\nAnimLow=0\nAnimHigh=3\nAnimRate=2\n"

static GRand *dice;

/* From libXtst, which xdotool brings. Starting xdotool for each event would take too long. */
static int (*fake_key) (Display *, unsigned code, int down, unsigned long delay);
static int (*fake_button) (Display *, unsigned button, int down, unsigned long delay);
static int (*fake_motion) (Display *, int screen, int x, int y, unsigned long delay);
static int (*translate) (Display *, Window, Window, int, int, int *, int *, Window *);

/* These two are linked in place of the real ones, as the toolkit's file chooser leaks. */
void
anim_chooser_run (const AnimChooser *chooser, gpointer widget, AnimChosenFunc chosen)
{
}

GStrv
anim_paths_from_files (GListModel *files)
{
  return g_new0 (char *, 1);
}

static gboolean
one_in (int count)
{
  return g_rand_int_range (dice, 0, count) == 0;
}

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static void
send_key (guint keyval, gboolean down)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int count;

  g_assert_true (gdk_display_map_keyval (gdk_display_get_default (), keyval, &keys, &count));
  fake_key (get_display (), keys[0].keycode, down, 0);
}

static void
press_key (Editor *editor)
{
  static const guint bare[] = {
    GDK_KEY_space, GDK_KEY_Return, GDK_KEY_Left, GDK_KEY_Right,  GDK_KEY_Up,     GDK_KEY_Down,
    GDK_KEY_Home,  GDK_KEY_End,    GDK_KEY_Tab,  GDK_KEY_Delete, GDK_KEY_Escape, GDK_KEY_Page_Up,
    GDK_KEY_comma, GDK_KEY_r,      GDK_KEY_l,    GDK_KEY_p,      GDK_KEY_b,      GDK_KEY_k,
    GDK_KEY_1,     GDK_KEY_6,      GDK_KEY_F2,   GDK_KEY_F3,     GDK_KEY_minus,  GDK_KEY_Page_Down,
  };
  static const guint with_control[] = { GDK_KEY_z, GDK_KEY_y, GDK_KEY_d,    GDK_KEY_a,
                                        GDK_KEY_0, GDK_KEY_f, GDK_KEY_Left, GDK_KEY_Right };
  guint modifier = one_in (4) ? GDK_KEY_Control_L : one_in (5) ? GDK_KEY_Shift_L : 0;
  guint key = modifier == GDK_KEY_Control_L ? PICK (with_control) : PICK (bare);

  g_test_message ("key %s %s", modifier ? gdk_keyval_name (modifier) : "", gdk_keyval_name (key));
  if (modifier != 0)
    send_key (modifier, TRUE);
  send_key (key, TRUE);
  send_key (key, FALSE);
  if (modifier != 0)
    send_key (modifier, FALSE);
}

static void
collect (GtkWidget *widget, gboolean (*wanted) (GtkWidget *), GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      GTK_IS_WINDOW_CONTROLS (widget))
    return;

  if (wanted (widget))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget);
       child != NULL && !GTK_IS_COLOR_BUTTON (widget); child = gtk_widget_get_next_sibling (child))
    collect (child, wanted, found);
}

/* A reference to one of those in view, or NULL. */
static GtkWidget *
pick_widget (gpointer root, gboolean (*wanted) (GtkWidget *))
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  collect (root, wanted, found);
  return found->len > 0 ? g_object_ref (found->pdata[g_rand_int_range (dice, 0, (int) found->len)])
                        : NULL;
}

static gboolean
is_popover (GtkWidget *widget)
{
  return GTK_IS_POPOVER (widget);
}

static gboolean
is_drawing (GtkWidget *widget)
{
  return ANIM_IS_DRAWING (widget) && gtk_widget_get_width (widget) > 0;
}

static gboolean
is_field (GtkWidget *widget)
{
  return GTK_IS_TEXT (widget);
}

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_DROP_DOWN (widget) || GTK_IS_SCALE (widget) || GTK_IS_LIST_BOX_ROW (widget) ||
         GTK_IS_FLOW_BOX_CHILD (widget) || GTK_IS_COLOR_BUTTON (widget);
}

static void
edit_field (GtkWidget *root)
{
  static const char *const values[] = {
    "",
    " ",
    "0",
    "1",
    "2",
    "3",
    "7",
    "12",
    "-1",
    "-40",
    "0.5",
    "12,5",
    "1e9",
    "nan",
    "inf",
    "1/0",
    "30000/1001",
    "2147483647",
    "-2147483648",
    "99999999999999999999",
    "5t",
    "100ms",
    "0t",
    "8x8",
    "0x0",
    "1x1",
    "3,4",
    "1,2,3",
    "0,0,0,7,7,7",
    "0;1;2;",
    ";;;",
    "idle",
    "run",
    "SMOKE",
    "outBounce",
    "spring(0,0,0)",
    "steps(0)",
    "<b>&amp;",
    "[a]=%s;#",
    "e\u0301\U0001F98A\u05D0",
    "\"\\n",
    "#ff00ff",
  };
  g_autoptr (GtkWidget) field = pick_widget (root, is_field);
  g_autofree char *small = g_strdup_printf ("%d", g_rand_int_range (dice, 0, 16));
  const char *value = one_in (3) ? small : PICK (values);

  if (field == NULL)
    return;

  g_test_message ("type “%s” over “%s”", value, gtk_editable_get_text (GTK_EDITABLE (field)));
  gtk_widget_grab_focus (field);
  gtk_editable_set_text (GTK_EDITABLE (field), value);
  if (!one_in (4))
    g_signal_emit_by_name (field, "activate");
}

/* A user can't press what is scrolled away, and a popover can't open from there. */
static gboolean
scroll_into_view (Editor *editor, GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *range;
  double x, y;

  if (scroller == NULL || !gtk_widget_translate_coordinates (widget, scroller, 0, 0, &x, &y) ||
      (y >= 0 && y < gtk_widget_get_height (scroller)))
    return TRUE;

  range = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  gtk_adjustment_set_value (range, gtk_adjustment_get_value (range) + y);
  editor_catch_up (editor);
  return gtk_widget_get_mapped (widget);
}

static void
use_control (Editor *editor, GtkWidget *root)
{
  g_autoptr (GtkWidget) control = pick_widget (root, is_control);
  double share = g_rand_double (dice);

  if (control == NULL || !scroll_into_view (editor, control))
    return;

  g_test_message ("use %s in %s: %s", G_OBJECT_TYPE_NAME (control),
                  G_OBJECT_TYPE_NAME (gtk_widget_get_parent (control)),
                  gtk_widget_get_tooltip_text (control) ? gtk_widget_get_tooltip_text (control)
                                                        : "");
  if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else if (GTK_IS_DROP_DOWN (control))
    gtk_drop_down_set_selected (GTK_DROP_DOWN (control),
                                (guint) (share * g_list_model_get_n_items (gtk_drop_down_get_model (
                                                     GTK_DROP_DOWN (control)))));
  else if (GTK_IS_SCALE (control))
    {
      GtkAdjustment *range = gtk_range_get_adjustment (GTK_RANGE (control));
      double lower = gtk_adjustment_get_lower (range);

      gtk_adjustment_set_value (range, lower + share * (gtk_adjustment_get_upper (range) - lower));
    }
  else if (GTK_IS_COLOR_BUTTON (control))
    {
      gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (control),
                                  &(GdkRGBA){ (float) share, 0, 1, 1 });
      g_signal_emit_by_name (control, "color-set");
    }
  else
    gtk_widget_activate (control);
}

static gboolean
move_within (Editor *editor, GtkWidget *widget, double margin)
{
  GtkNative *native = GTK_NATIVE (editor->window);
  double x = g_rand_double_range (dice, -margin, 1 + margin) * gtk_widget_get_width (widget);
  double y = g_rand_double_range (dice, -margin, 1 + margin) * gtk_widget_get_height (widget);
  double left, top;
  int root_x, root_y;
  Window child;

  gtk_native_get_surface_transform (native, &left, &top);
  if (!gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y))
    return FALSE;

  /* A drawing may be scrolled partly out of view, with the window's own buttons there instead. */
  if (margin == 0 && gtk_widget_pick (GTK_WIDGET (native), x, y, GTK_PICK_DEFAULT) != widget)
    return FALSE;

  translate (get_display (), gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
             DefaultRootWindow (get_display ()), (int) (left + x), (int) (top + y), &root_x,
             &root_y, &child);
  fake_motion (get_display (), -1, root_x, root_y, 0);
  return TRUE;
}

/* The wheel, a click or a drag, which may go outside and may have a key pressed during it. The
 * menu’s button only clicks, as GTK 4.8 warns if it comes up over the menu that it opened. */
static void
use_pointer (Editor *editor)
{
  static const unsigned buttons[] = { 1, 1, 1, 1, 1, 1, 2, 3, 4, 5 };
  g_autoptr (GtkWidget) drawing = NULL;
  unsigned button = PICK (buttons);

  editor_catch_up (editor);
  drawing = pick_widget (editor->window, is_drawing);

  if (drawing == NULL || !move_within (editor, drawing, 0))
    return;

  g_test_message ("button %u on %s", button, gtk_widget_get_name (drawing));
  fake_button (get_display (), button, TRUE, 0);
  for (int moves = button <= 2 ? g_rand_int_range (dice, 0, 3) : 0; moves > 0; moves--)
    {
      move_within (editor, drawing, 0.2);
      editor_catch_up (editor);
      if (one_in (8))
        press_key (editor);
    }
  fake_button (get_display (), button, FALSE, 0);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
activate_action (Editor *editor)
{
  static const char *const views[] = { "sprite", "sprite", "sheet", "easing", "volume" };
  GActionGroup *group = G_ACTION_GROUP (editor->window);
  g_auto (GStrv) names = g_action_group_list_actions (group);
  const char *name;

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  name = one_in (4) ? "view" : names[g_rand_int_range (dice, 0, (int) g_strv_length (names))];
  g_test_message ("action %s", name);
  if (g_str_equal (name, "view"))
    g_action_group_activate_action (group, name, g_variant_new_string (PICK (views)));
  else if (g_action_group_get_action_parameter_type (group, name) == NULL)
    g_action_group_activate_action (group, name, NULL);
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

static void
close_dialogs (Editor *editor)
{
  GList *windows = gtk_window_list_toplevels ();

  g_list_foreach (windows, (GFunc) (GCallback) g_object_ref, NULL);
  for (GList *window = windows; window != NULL; window = window->next)
    if (window->data != editor->window && gtk_widget_get_visible (window->data))
      gtk_window_close (window->data);
  g_list_free_full (windows, g_object_unref);
}

static void
drop_hidden_focus (GtkRoot *window, GtkWidget *widget)
{
  if (gtk_root_get_focus (window) == widget)
    gtk_root_set_focus (window, NULL);
}

/* GTK 4.8 moves the focus out of a hidden widget at the next frame. If something else around the
 * focus is hidden before that, it leaks the first. */
static void
shield_focus (GtkRoot *window)
{
  GtkWidget *focus = gtk_root_get_focus (window);

  if (focus == NULL)
    return;

  g_signal_handlers_disconnect_by_func (focus, drop_hidden_focus, window);
  g_signal_connect_object (focus, "unmap", G_CALLBACK (drop_hidden_focus), window,
                           G_CONNECT_SWAPPED);
}

/* An open popover takes all the input. */
static void
act (Editor *editor)
{
  g_autoptr (GtkWidget) popover = pick_widget (editor->window, is_popover);
  GtkWidget *root = popover != NULL ? popover : GTK_WIDGET (editor->window);
  int roll = g_rand_int_range (dice, 0, 100);

  if (roll < 18)
    press_key (editor);
  else if (roll < 36)
    edit_field (root);
  else if (roll < 60)
    use_control (editor, root);
  else if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  else if (roll < 76)
    use_pointer (editor);
  else if (roll < 90)
    activate_action (editor);
  else if (roll < 97)
    select_record (editor);
  else
    travel (editor);

  /* Some actions follow one another within a frame, as they can on a slow machine. */
  if (roll < 18 || (roll >= 60 && roll < 76) || one_in (3))
    editor_catch_up (editor);
  close_dialogs (editor);
}

/* Those that reach for files, other windows or other programs. */
static void
remove_actions (gpointer map, const char *pattern)
{
  g_auto (GStrv) names = g_action_group_list_actions (map);

  for (char **name = names; *name != NULL; name++)
    if (g_regex_match_simple (pattern, *name, 0, 0))
      g_action_map_remove_action (map, *name);
}

static void
assert_reopens (Editor *editor, Scratch *scratch)
{
  const char *path = scratch_path (scratch, "copy.animproj");
  g_autoptr (AnimOpened) opened = NULL;
  g_autoptr (GError) error = NULL;

  if (anim_save (anim_session_get_snapshot (editor->session), path, NULL, &error))
    opened = anim_open (path, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  if (opened == NULL)
    return;

  g_assert_cmpuint (
      anim_snapshot_count (opened->snapshot, &anim_animation_kind), ==,
      anim_snapshot_count (anim_session_get_snapshot (editor->session), &anim_animation_kind));
}

static void
run (Scratch *scratch, const char *path, int count)
{
  const char *seed = g_getenv ("ANIMEDITOR_MONKEY_SEED");
  g_autoptr (Editor) editor = editor_new (path);
  g_autoptr (AnimSnapshot) start = anim_snapshot_ref (anim_session_get_snapshot (editor->session));
  guint most_steps = 0;

  dice = g_rand_new_with_seed (seed != NULL ? g_ascii_strtoull (seed, NULL, 10) : 1);
  remove_actions (editor->window, "^(open|import|save|export)");
  remove_actions (g_application_get_default (), "^(?!number-from-one)");
  g_signal_connect (editor->window, "notify::focus-widget", G_CALLBACK (shield_focus), NULL);
  shield_focus (GTK_ROOT (editor->window));
  gtk_window_set_default_size (GTK_WINDOW (editor->window), 1024, 600);

  for (int i = 1; i <= count; i++)
    {
      act (editor);
      most_steps = MAX (most_steps, anim_project_count_steps (editor->project));
      if (i % 100 == 0)
        assert_reopens (editor, scratch);
    }
  g_test_message ("%d actions made a history of %u steps", count, most_steps);
  g_assert_cmpuint (most_steps, >, 0);

  anim_window_finish_typing (editor->window);
  editor_settle (editor);
  g_assert_false (anim_project_in_gesture (editor->project));
  while (anim_project_count_steps (editor->project) > 0)
    anim_session_undo (editor->session);
  editor_settle (editor);
  g_assert_true (anim_session_get_snapshot (editor->session) == start);
  g_rand_free (dice);
}

static void
test_sample (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  run (scratch, g_test_get_filename (G_TEST_DIST, "../data/sample/sample.animproj", NULL),
       g_test_thorough () ? 10000 : 300);
}

static void
test_ini (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  run (scratch, scratch_write (scratch, "artmd.ini", INI, -1), g_test_thorough () ? 2000 : 150);
}

static void
test_close_with_popover_open (void)
{
  g_autoptr (Editor) editor =
      editor_new (g_test_get_filename (G_TEST_DIST, "../data/sample/sample.animproj", NULL));

  editor_click_middle (
      editor, editor_find (editor, GTK_TYPE_MENU_BUTTON, "Distribute Cels Along an Easing"));
  editor_find (editor, GTK_TYPE_POPOVER, NULL);
}

int
main (int argc, char **argv)
{
  void *library = dlopen ("libXtst.so.6", RTLD_NOW);

  editor_init (&argc, &argv);
  g_assert_nonnull (library);
  fake_key = dlsym (library, "XTestFakeKeyEvent");
  fake_button = dlsym (library, "XTestFakeButtonEvent");
  fake_motion = dlsym (library, "XTestFakeMotionEvent");
  translate = dlsym (library, "XTranslateCoordinates");

  g_test_add_func ("/monkey/close-with-popover-open", test_close_with_popover_open);
  g_test_add_func ("/monkey/sample", test_sample);
  g_test_add_func ("/monkey/ini", test_ini);
  return g_test_run ();
}
