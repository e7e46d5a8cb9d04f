#include "ui/support/editor.h"

#include <X11/extensions/XI2.h>
#include <gdk/x11/gdkx.h>
#include <math.h>

#include "ui/anim-application.h"
#include "ui/anim-preferences.h"
#include "ui/support/toolkit-leaks.h"

#define PATIENCE (60 * G_TIME_SPAN_SECOND)

static AnimApplication *application;
static int presses, releases;

static gboolean
count_buttons (GdkDisplay *display, const XEvent *event)
{
  presses += event->type == GenericEvent && event->xcookie.evtype == XI_ButtonPress;
  releases += event->type == GenericEvent && event->xcookie.evtype == XI_ButtonRelease;
  return FALSE;
}

void
editor_init (int *argc, char ***argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (argc, argv, NULL);
  gtk_disable_setlocale ();
  application = anim_application_new (G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  toolkit_leaks_excuse ();
  g_signal_connect (gdk_display_get_default (), "xevent", G_CALLBACK (count_buttons), NULL);

  /* Timing must not matter: a click may take any time, and two join up only on the same pixel. */
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", (int) (PATIENCE / 1000),
                "gtk-double-click-distance", 1, NULL);

  /* This is GNOME's default. GTK 4.8 leaks a date each time that it looks for older files. */
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-max-age", -1, NULL);
}

void
editor_spin (gint64 started, const char *what)
{
  if (g_get_monotonic_time () - started > PATIENCE)
    g_error ("Gave up waiting for %s", what);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

static void
count_frame (int *frames)
{
  ++*frames;
}

/* The window may have closed, or may close meanwhile. */
static void
wait_for_frame (Editor *editor)
{
  GtkWidget *window = GTK_WIDGET (editor->window);
  g_autoptr (GdkFrameClock) clock = NULL;
  int frames = 0;

  if (!gtk_widget_get_mapped (window))
    return;

  clock = g_object_ref (gtk_widget_get_frame_clock (window));
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_frame), &frames);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  editor_wait (frames > 0 || !gtk_widget_get_mapped (window));
  g_signal_handlers_disconnect_by_data (clock, &frames);
}

void
editor_catch_up (Editor *editor)
{
  /* The server has the events by now, so a round trip brings them in. Motion waits for a frame. */
  gdk_display_sync (gdk_display_get_default ());
  wait_for_frame (editor);
}

/* A toast slides up from below its overlay, and takes no input while it fades. */
static gboolean
has_moving_toast (Editor *editor)
{
  GtkWidget *overlay = editor_find_in (editor->window, ADW_TYPE_TOAST_OVERLAY, NULL);
  GtkAllocation place;

  for (GtkWidget *child = overlay != NULL ? gtk_widget_get_first_child (overlay) : NULL;
       child != NULL; child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_get_allocation (child, &place);
      if (!gtk_widget_get_can_target (child) ||
          place.y + place.height > gtk_widget_get_height (overlay))
        return TRUE;
    }
  return FALSE;
}

void
editor_settle (Editor *editor)
{
  editor_catch_up (editor);

  /* A job that ends during a drag, such as keeping a recovery, waits for the drag's end. */
  editor_wait (anim_project_in_gesture (editor->project) ||
               anim_jobs_is_idle (anim_session_get_jobs (editor->session)));
  wait_for_frame (editor);
  editor_wait (!has_moving_toast (editor));
}

/* Without running the main loop, so that no frame can come between an act and its event. */
static void
run_xdotool (Editor *editor, const char *const *argv)
{
  int status = 1;

  gdk_display_sync (gdk_display_get_default ());
  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status,
                NULL);
  g_assert_cmpint (status, ==, 0);
  editor_settle (editor);
}

static void
run_words (Editor *editor, const char *command, const char *arguments)
{
  g_autofree char *line = g_strjoin (" ", "xdotool", command, arguments, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);

  run_xdotool (editor, (const char *const *) argv);
}

/* The window manager sees a press first and passes it on in its own time, so wait for it. */
static void
use_button (Editor *editor, const char *command, const char *button, const int *count)
{
  int before = *count;

  run_words (editor, command, button);
  editor_wait (*count > before);
  editor_settle (editor);
}

static void
reset_preferences (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (anim_preferences_get (), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (anim_preferences_get (), *key);

  /* Otherwise the sample would bring up the message that sounds can't be played. */
  g_settings_set_boolean (anim_preferences_get (), "muted", TRUE);
}

Editor *
editor_new (const char *path)
{
  Editor *editor = g_new0 (Editor, 1);

  reset_preferences ();
  editor->window = anim_window_new (GTK_APPLICATION (application));
  editor->session = anim_window_get_session (editor->window);
  editor->project = anim_session_get_project (editor->session);
  editor->playback = anim_session_get_playback (editor->session);

  gtk_window_present (GTK_WINDOW (editor->window));
  editor_wait (gtk_window_is_active (GTK_WINDOW (editor->window)));
  if (path != NULL)
    editor_activate (editor, "open-path", g_variant_new_string (path));
  anim_playback_set_playing (editor->playback, FALSE);
  anim_playback_rewind (editor->playback);
  editor_settle (editor);
  return editor;
}

static void
forget_widget (gpointer alive, GObject *widget)
{
  g_hash_table_remove (alive, widget);
}

static void
note_widgets (GtkWidget *widget, GHashTable *alive)
{
  g_hash_table_add (alive, widget);
  g_object_weak_ref (G_OBJECT (widget), forget_widget, alive);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    note_widgets (child, alive);
}

/* Our own and the outermost of the widgets that are still there, for the message of a test that
 * fails. */
static char *
name_survivors (GHashTable *alive)
{
  GString *names = g_string_new ("the end of the session and of:");
  GHashTableIter iter;
  gpointer widget;

  g_hash_table_iter_init (&iter, alive);
  while (g_hash_table_iter_next (&iter, &widget, NULL))
    if (gtk_widget_get_parent (widget) == NULL ||
        g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Anim"))
      g_string_append_printf (names, " %s", G_OBJECT_TYPE_NAME (widget));
  return g_string_free (names, FALSE);
}

void
editor_free (Editor *editor)
{
  /* It lasts, because GTK may keep a harmless widget beyond this. */
  static GHashTable *alive;

  alive = alive != NULL ? alive : g_hash_table_new (NULL, NULL);
  note_widgets (GTK_WIDGET (editor->window), alive);
  g_object_add_weak_pointer (G_OBJECT (editor->window), (gpointer *) &editor->window);
  g_object_add_weak_pointer (G_OBJECT (editor->session), (gpointer *) &editor->session);
  gtk_window_destroy (GTK_WINDOW (editor->window));
  for (gint64 started = g_get_monotonic_time (); editor->window != NULL || editor->session != NULL;)
    {
      g_autofree char *survivors = name_survivors (alive);

      editor_spin (started, survivors);
    }
  g_free (editor);
}

static gboolean
has_name (GtkWidget *widget, const char *name)
{
  return name == NULL || g_str_equal (gtk_widget_get_name (widget), name) ||
         g_strcmp0 (gtk_widget_get_tooltip_text (widget), name) == 0 ||
         (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), name)) ||
         ((GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) ||
           GTK_IS_LIST_BOX_ROW (widget)) &&
          editor_find_in (widget, GTK_TYPE_LABEL, name) != NULL);
}

gpointer
editor_find_in (gpointer widget, GType type, const char *name)
{
  gpointer found =
      g_type_is_a (G_OBJECT_TYPE (widget), type) && has_name (widget, name) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      found = editor_find_in (child, type, name);
  return found;
}

gpointer
editor_find (Editor *editor, GType type, const char *name)
{
  for (gint64 started = g_get_monotonic_time (); !editor_find_in (editor->window, type, name);)
    editor_spin (started, name != NULL ? name : g_type_name (type));
  return editor_find_in (editor->window, type, name);
}

static void
repaint (GtkWidget *drawing)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, gtk_widget_get_width (drawing), gtk_widget_get_height (drawing));
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_GET_CLASS (drawing)->snapshot (drawing, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
repaint_below (GtkWidget *widget)
{
  if (ANIM_IS_DRAWING (widget))
    repaint (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      repaint_below (child);
}

void
editor_repaint (Editor *editor)
{
  repaint_below (GTK_WIDGET (editor->window));
}

GtkWindow *
editor_find_active_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_window_is_active (window))
        return window;
    }
  return NULL;
}

GtkWindow *
editor_find_dialog (const char *heading)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (ADW_IS_MESSAGE_DIALOG (window) && gtk_window_is_active (window) &&
          g_str_equal (adw_message_dialog_get_heading (ADW_MESSAGE_DIALOG (window)), heading))
        return window;
    }
  return NULL;
}

static void
move_to (Editor *editor, GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  g_autofree char *arguments = NULL;
  double left, top;

  gtk_native_get_surface_transform (native, &left, &top);
  g_assert_true (gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y));
  arguments = g_strdup_printf ("--window %lu -- %ld %ld",
                               gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
                               lround (left + x), lround (top + y));
  run_words (editor, "mousemove", arguments);
}

void
editor_click (Editor *editor, gpointer widget, double x, double y)
{
  move_to (editor, widget, x, y);
  use_button (editor, "mousedown", "1", &presses);
  use_button (editor, "mouseup", "1", &releases);
}

void
editor_right_click (Editor *editor, gpointer widget, double x, double y)
{
  move_to (editor, widget, x, y);
  use_button (editor, "mousedown", "3", &presses);
  use_button (editor, "mouseup", "3", &releases);
}

void
editor_click_middle (Editor *editor, gpointer widget)
{
  editor_click (editor, widget, gtk_widget_get_width (widget) / 2.0,
                gtk_widget_get_height (widget) / 2.0);
}

void
editor_begin_drag (Editor *editor, gpointer widget, double x, double y, double to_x, double to_y)
{
  move_to (editor, widget, x, y);
  use_button (editor, "mousedown", "1", &presses);
  move_to (editor, widget, (x + to_x) / 2, (y + to_y) / 2);
  move_to (editor, widget, to_x, to_y);
}

void
editor_end_drag (Editor *editor)
{
  use_button (editor, "mouseup", "1", &releases);
}

void
editor_drag (Editor *editor, gpointer widget, double x, double y, double to_x, double to_y)
{
  editor_begin_drag (editor, widget, x, y, to_x, to_y);
  editor_end_drag (editor);
}

void
editor_press (Editor *editor, const char *keys)
{
  g_auto (GStrv) list = g_strsplit (keys, " ", -1);

  for (char **key = list; *key != NULL; key++)
    run_words (editor, "key", *key);
}

void
editor_type (Editor *editor, const char *text)
{
  run_xdotool (editor, (const char *[]){ "xdotool", "type", "--", text, NULL });
}

void
editor_hold (Editor *editor, const char *key, gboolean down)
{
  run_words (editor, down ? "keydown" : "keyup", key);
}

static gboolean
offer_drop (GtkWidget *widget, const GValue *files)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean taken = FALSE;

  for (guint i = 0; !taken && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller) &&
          gdk_content_formats_contain_gtype (
              gtk_drop_target_get_formats (GTK_DROP_TARGET (controller)), GDK_TYPE_FILE_LIST))
        g_signal_emit_by_name (controller, "drop", files, 0.0, 0.0, &taken);
    }
  return taken;
}

void
editor_drop (Editor *editor, gpointer widget, const char *const *paths)
{
  g_auto (GValue) files = G_VALUE_INIT;
  GSList *list = NULL;

  for (guint i = g_strv_length ((char **) paths); i-- > 0;)
    list = g_slist_prepend (list, g_file_new_for_path (paths[i]));
  g_value_take_boxed (g_value_init (&files, GDK_TYPE_FILE_LIST), list);
  while (!offer_drop (widget, &files))
    g_assert_nonnull (widget = gtk_widget_get_parent (widget));
  editor_settle (editor);
}

void
editor_activate (Editor *editor, const char *action, GVariant *parameter)
{
  g_action_group_activate_action (G_ACTION_GROUP (editor->window), action, parameter);
  editor_settle (editor);
}

void
editor_assert_saves (Editor *editor, const char *text, const char *old, const char *new)
{
  g_autoptr (GString) expected = g_string_new (text);
  g_autofree char *saved = NULL;

  editor_press (editor, "ctrl+s");
  editor_wait (!anim_project_is_dirty (editor->project));
  g_assert_cmpuint (g_string_replace (expected, old, new, 1), ==, 1);
  g_assert_true (g_file_get_contents (anim_project_get_path (editor->project), &saved, NULL, NULL));
  g_assert_cmpstr (saved, ==, expected->str);
}
