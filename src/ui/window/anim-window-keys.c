#include "ui/window/anim-window-keys.h"

#include "ui/volume/anim-volume-timeline.h"
#include "ui/widgets/anim-canvas.h"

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
  AnimCanvas *canvas = find_shown (window, ANIM_TYPE_CANVAS);

  return anim_window_set_space_held (window, held) &&
         (canvas == NULL || !anim_canvas_hold_space (canvas, held));
}

/* A volume's timeline takes the place of the animation's, and so do its keys. */
static gpointer
find_volume_timeline (gpointer widget)
{
  return find_shown (gtk_widget_get_root (widget), ANIM_TYPE_VOLUME_TIMELINE);
}

static void
play (GtkWidget *widget, const AnimKeyPress *press)
{
  if (find_volume_timeline (widget) != NULL)
    anim_volume_timeline_toggle_playing (find_volume_timeline (widget));
  else if (press->keyval == GDK_KEY_space)
    hold_space (ANIM_WINDOW (gtk_widget_get_root (widget)), TRUE);
  else
    gtk_widget_activate_action (widget, "win.play", NULL);
}

static void
step (GtkWidget *widget, const AnimKeyPress *press)
{
  if (find_volume_timeline (widget) != NULL)
    gtk_widget_activate_action (find_volume_timeline (widget), "fill.step", "i", press->x);
  else
    gtk_widget_activate_action (widget, "win.step", "i", press->x);
}

static void
go_to_end (GtkWidget *widget, const AnimKeyPress *press)
{
  if (find_volume_timeline (widget) != NULL)
    gtk_widget_activate_action (find_volume_timeline (widget), "fill.step", "i", 2 * press->x);
  else
    gtk_widget_activate_action (widget, press->x < 0 ? "win.first" : "win.last", NULL);
}

const AnimShortcut anim_play_keys[] = {
  { .group = N_ ("Playing") },
  { "space Return", N_ ("Play or Pause"), G_CALLBACK (play) },
  { "Left comma", N_ ("Previous Cel"), G_CALLBACK (step) },
  { "Right period", N_ ("Next Cel"), G_CALLBACK (step) },
  { "Home", N_ ("First Cel"), G_CALLBACK (go_to_end) },
  { "End", N_ ("Last Cel"), G_CALLBACK (go_to_end) },
  { 0 },
};

const AnimShortcut anim_edit_keys[] = {
  { .group = N_ ("Playing") },
  { "r", N_ ("Release"), .action = "win.release" },
  { .group = N_ ("Editing") },
  { "F2", N_ ("Rename"), .action = "win.rename" },
  { "<Control>d", N_ ("Duplicate"), .action = "win.duplicate-cels" },
  { "Delete", N_ ("Delete"), .action = "win.delete-cels" },
  { "<Control>x", N_ ("Cut"), .action = "win.cut::cels" },
  { "<Control>c", N_ ("Copy"), .action = "win.copy::cels" },
  { "<Control>v", N_ ("Paste"), .action = "win.paste" },
  { .group = N_ ("Cels") },
  { "l", N_ ("Make the Selection the Loop"), .action = "win.loop-cels" },
  { "p", N_ ("Set the Selection’s Duration"), .action = "win.time-cels" },
  { "<Control>Left", N_ ("Move Cels"), .action = "win.move-cels-left" },
  { "<Control>Right", .action = "win.move-cels-right" },
  { 0 },
};

/* Enter belongs to a focused control that it would activate, and Space to a switch. */
static gboolean
can_play (gpointer window, AnimKeyPress *press)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return anim_keys_not_typing (window, press) &&
         (press->keyval != GDK_KEY_space || !GTK_IS_SWITCH (focus)) &&
         (press->keyval != GDK_KEY_Return || focus == NULL ||
          gtk_widget_class_get_activate_signal (GTK_WIDGET_GET_CLASS (focus)) == 0);
}

/* F2 means nothing to a field or to a volume's timeline. */
static gboolean
can_edit (gpointer window, AnimKeyPress *press)
{
  return press->keyval == GDK_KEY_F2 ||
         (anim_keys_not_typing (window, press) && find_volume_timeline (window) == NULL);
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
anim_window_keys_install (AnimWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  anim_keys_add (window, anim_play_keys, window, can_play);
  anim_keys_add (window, anim_edit_keys, window, can_edit);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released), window);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (activity_changed), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
