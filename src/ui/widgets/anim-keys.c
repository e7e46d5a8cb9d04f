#include "ui/widgets/anim-keys.h"

typedef struct
{
  const AnimShortcut *key;
  gpointer owner;
  AnimKeyTest when;
  AnimKeyPress press;
} Binding;

static const struct
{
  guint keyval;
  int x, y;
  guint twins[2]; /* other keys that do the same */
} meanings[] = {
  { GDK_KEY_Left, -1, 0 },
  { GDK_KEY_Right, 1, 0 },
  { GDK_KEY_Up, 0, -1 },
  { GDK_KEY_Down, 0, 1 },
  { GDK_KEY_Page_Up, 0, -1 },
  { GDK_KEY_Page_Down, 0, 1 },
  { GDK_KEY_Home, -1, 0 },
  { GDK_KEY_End, 1, 0 },
  { GDK_KEY_comma, -1, 0 },
  { GDK_KEY_period, 1, 0 },
  { GDK_KEY_minus, -1, 0, { GDK_KEY_KP_Subtract } },
  { GDK_KEY_plus, 1, 0, { GDK_KEY_KP_Add, GDK_KEY_equal } },
  { GDK_KEY_0, .twins = { GDK_KEY_KP_0 } },
  { GDK_KEY_Return, .twins = { GDK_KEY_KP_Enter } },
};

gboolean
anim_shortcut_is_row (const AnimShortcut *key)
{
  return key->keys != NULL || key->group != NULL || key->include != NULL;
}

gboolean
anim_keys_not_typing (gpointer owner, AnimKeyPress *press)
{
  return !GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (press->widget)));
}

gboolean
anim_keys_stay_in (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, widget);
}

gboolean
anim_keys_focus_children (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean back = direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_LEFT;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child != NULL && (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN))
    return gtk_widget_child_focus (child, direction);

  if (child == NULL)
    child = back ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = back ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child);
  return child != NULL;
}

static gboolean
activate (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  Binding binding = *(Binding *) data;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  g_autoptr (GVariant) target = NULL;
  g_autofree char *action = NULL;

  if ((focus != NULL && gtk_widget_get_native (focus) != gtk_widget_get_native (widget)) ||
      (binding.when != NULL && !binding.when (binding.owner, &binding.press)) ||
      (binding.key->when != NULL && !binding.key->when (binding.owner, &binding.press)))
    return FALSE;

  if (binding.key->run != NULL)
    ((void (*) (gpointer, const AnimKeyPress *)) binding.key->run) (binding.owner, &binding.press);
  else if (g_action_parse_detailed_name (binding.key->action, &action, &target, NULL))
    gtk_widget_activate_action_variant (widget, action, target);
  return TRUE;
}

static void
add_shortcut (GtkShortcutController *controller, const char *accelerator, Binding binding)
{
  GdkModifierType with;
  GtkShortcutTrigger *trigger;

  gtk_accelerator_parse (accelerator, &binding.press.keyval, &with);
  binding.press.shift = (with & GDK_SHIFT_MASK) != 0;
  binding.press.control = (with & GDK_CONTROL_MASK) != 0;
  trigger = gtk_keyval_trigger_new (binding.press.keyval, with);

  for (gsize i = 0; i < G_N_ELEMENTS (meanings); i++)
    if (meanings[i].keyval == binding.press.keyval)
      {
        binding.press.x = meanings[i].x;
        binding.press.y = meanings[i].y;
        for (gsize j = 0; j < G_N_ELEMENTS (meanings[i].twins) && meanings[i].twins[j] != 0; j++)
          trigger = gtk_alternative_trigger_new (
              trigger, gtk_keyval_trigger_new (meanings[i].twins[j], with));
      }

  gtk_shortcut_controller_add_shortcut (
      controller,
      gtk_shortcut_new (trigger, gtk_callback_action_new (
                                     activate, g_memdup2 (&binding, sizeof binding), g_free)));
}

static void
add_table (GtkShortcutController *controller, const AnimShortcut *table, Binding binding)
{
  for (const AnimShortcut *key = table; anim_shortcut_is_row (key); key++)
    {
      g_auto (GStrv) keys = g_strsplit_set (key->keys != NULL ? key->keys : "", " |", -1);

      binding.key = key;
      if (key->include != NULL)
        add_table (controller, key->include, binding);
      for (char **accelerator = keys; *accelerator != NULL; accelerator++)
        if (**accelerator != '\0')
          add_shortcut (controller, *accelerator, binding);
    }
}

gpointer
anim_keys_add (gpointer widget, const AnimShortcut *table, gpointer owner, AnimKeyTest when)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  add_table (GTK_SHORTCUT_CONTROLLER (controller), table,
             (Binding){ NULL, owner, when, { widget, table } });
  gtk_widget_add_controller (widget, controller);
  return controller;
}

void
anim_keys_add_to_application (GtkApplication *application, const AnimShortcut *table)
{
  for (const AnimShortcut *key = table; anim_shortcut_is_row (key); key++)
    if (key->action != NULL)
      {
        g_auto (GStrv) keys = g_strsplit (key->keys, " ", -1);

        gtk_application_set_accels_for_action (application, key->action, (const char **) keys);
      }
}
