#include "ui/window/anim-keys.h"

#include "ui/volume/anim-volume-timeline.h"
#include "ui/widgets/anim-canvas.h"

typedef struct
{
  guint keyval;
  GdkModifierType state;
  const char *action;
  int argument; /* 0 for none */
} Binding;

static const Binding bindings[] = {
  { GDK_KEY_Return, 0, "play", 0 },
  { GDK_KEY_KP_Enter, 0, "play", 0 },
  { GDK_KEY_Left, 0, "step", -1 },
  { GDK_KEY_comma, 0, "step", -1 },
  { GDK_KEY_Right, 0, "step", 1 },
  { GDK_KEY_period, 0, "step", 1 },
  { GDK_KEY_Home, 0, "first", 0 },
  { GDK_KEY_End, 0, "last", 0 },
  { GDK_KEY_r, 0, "release", 0 },
  { GDK_KEY_l, 0, "loop-cels", 0 },
  { GDK_KEY_p, 0, "time-cels", 0 },
  { GDK_KEY_Delete, 0, "delete-cels", 0 },
  { GDK_KEY_d, GDK_CONTROL_MASK, "duplicate-cels", 0 },
  { GDK_KEY_Left, GDK_CONTROL_MASK, "move-cels-left", 0 },
  { GDK_KEY_Right, GDK_CONTROL_MASK, "move-cels-right", 0 },
};

/* The widget of @type that is in view, or NULL. */
static gpointer
find_shown (gpointer widget, GType type)
{
  gpointer found = g_type_is_a (G_OBJECT_TYPE (widget), type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      found = find_shown (child, type);
  return found;
}

/* Space pans while it is held, so it plays only when it comes up without having panned. */
static gboolean
hold_space (AnimWindow *window, gboolean held)
{
  gboolean was_held = g_object_get_data (G_OBJECT (window), "space-held") != NULL;
  AnimCanvas *canvas = find_shown (window, ANIM_TYPE_CANVAS);

  g_object_set_data (G_OBJECT (window), "space-held", GINT_TO_POINTER (held));
  return held != was_held && (canvas == NULL || !anim_canvas_hold_space (canvas, held));
}

static gboolean
key_pressed (AnimWindow *window, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  AnimVolumeTimeline *volume_timeline;
  AnimCanvas *canvas;

  state &= gtk_accelerator_get_default_mod_mask ();
  if (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (window))
    return FALSE;
  if (GTK_IS_EDITABLE (focus))
    return FALSE;

  if (keyval == GDK_KEY_Return && focus != NULL &&
      gtk_widget_class_get_activate_signal (GTK_WIDGET_GET_CLASS (focus)) != 0)
    return FALSE;

  /* A volume's timeline takes the place of the animation's, and so do its keys. */
  volume_timeline = find_shown (window, ANIM_TYPE_VOLUME_TIMELINE);
  if (volume_timeline != NULL)
    return anim_volume_timeline_key (volume_timeline, keyval, state);

  if (keyval == GDK_KEY_space && state == 0)
    {
      hold_space (window, TRUE);
      return TRUE;
    }

  for (const Binding *binding = bindings; binding < bindings + G_N_ELEMENTS (bindings); binding++)
    if (binding->keyval == gdk_keyval_to_lower (keyval) && binding->state == state)
      {
        g_action_group_activate_action (
            G_ACTION_GROUP (window), binding->action,
            binding->argument != 0 ? g_variant_new_int32 (binding->argument) : NULL);
        return TRUE;
      }

  canvas = find_shown (window, ANIM_TYPE_CANVAS);
  return canvas != NULL && anim_canvas_zoom_key (canvas, keyval, state);
}

static void
key_released (AnimWindow *window, guint keyval)
{
  if (keyval == GDK_KEY_space && hold_space (window, FALSE))
    g_action_group_activate_action (G_ACTION_GROUP (window), "play", NULL);
}

/* Space can come up in another window. */
static void
activity_changed (AnimWindow *window)
{
  hold_space (window, FALSE);
}

void
anim_keys_install (AnimWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), window);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released), window);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (activity_changed), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
