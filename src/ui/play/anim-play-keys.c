#include "ui/play/anim-play-keys.h"

#include "ui/widgets/anim-canvas.h"

typedef struct
{
  GtkWindow *window;
  AnimPlayMode *mode;
  guint passed;       /* the code of a key that is down and was left to the window, or 0 */
  gboolean navigated; /* the focus was moved by the keyboard */
} Keys;

static gboolean
is_focus_busy (const Keys *keys)
{
  GtkWidget *focus = gtk_window_get_focus (keys->window);

  return focus != NULL &&
         (GTK_IS_EDITABLE (focus) || gtk_widget_get_native (focus) != GTK_NATIVE (keys->window));
}

/* Shift and the arrows move the target and resize marks. */
static char *
name_key (guint keyval, GdkModifierType state)
{
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK))
    return NULL;
  if (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down)
    return state & GDK_SHIFT_MASK ? NULL : g_ascii_strdown (gdk_keyval_name (keyval), -1);
  return anim_key_from_character (gdk_keyval_to_unicode (keyval));
}

/* A letter with no move is swallowed, so that a slip of the finger makes no edit. */
static gboolean
take_key (Keys *keys, guint keyval, guint code, GdkModifierType state)
{
  g_autofree char *key = name_key (keyval, state);
  gunichar character = gdk_keyval_to_unicode (keyval);

  if (key == NULL || !anim_play_mode_get_active (keys->mode) || is_focus_busy (keys))
    return FALSE;
  if (keys->navigated &&
      (!g_unichar_isalnum (character) ||
       anim_keymap_find_key (anim_play_mode_get_keymap (keys->mode), key) == NULL))
    return FALSE;
  return anim_play_mode_press (keys->mode, code, key) || g_unichar_isalpha (character);
}

static gboolean
key_pressed (Keys *keys, guint keyval, guint code, GdkModifierType state)
{
  gboolean taken = take_key (keys, keyval, code, state);

  keys->passed = taken ? 0 : code;
  return taken;
}

static void
key_released (Keys *keys, guint keyval, guint code)
{
  keys->passed = 0;
  anim_play_mode_let_go (keys->mode, code);
}

static void
clicked (Keys *keys)
{
  keys->passed = 0;
  keys->navigated = FALSE;
}

/* A key can come up where this never hears of it. */
static void
focus_moved (GtkEventController *controller)
{
  Keys *keys = g_object_get_data (G_OBJECT (controller), "keys");
  GtkWidget *focus = gtk_window_get_focus (keys->window);

  if (keys->passed != 0)
    keys->navigated = focus != NULL && gtk_widget_get_ancestor (focus, ANIM_TYPE_CANVAS) == NULL;
  if (is_focus_busy (keys))
    anim_play_mode_let_go_of_all (keys->mode);
}

static void
free_keys (gpointer data)
{
  g_object_unref (((Keys *) data)->mode);
  g_free (data);
}

void
anim_play_keys_install (GtkApplicationWindow *window, AnimPlayMode *mode)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  g_autoptr (GPropertyAction) toggle = g_property_action_new ("play-mode", mode, "active");
  g_autoptr (GSimpleAction) new_take = g_simple_action_new ("new-take", NULL);
  Keys *keys = g_memdup2 (&(Keys){ GTK_WINDOW (window), g_object_ref (mode) }, sizeof *keys);

  g_object_set_data_full (G_OBJECT (controller), "keys", keys, free_keys);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (key_pressed), keys);
  g_signal_connect_swapped (controller, "key-released", G_CALLBACK (key_released), keys);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (clicked), keys);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (focus_moved), controller,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (anim_play_mode_let_go_of_all),
                           mode, G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  gtk_widget_add_controller (GTK_WIDGET (window), click);

  g_signal_connect_swapped (new_take, "activate", G_CALLBACK (anim_play_mode_new_take), mode);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (toggle));
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (new_take));
}
