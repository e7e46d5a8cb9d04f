#include "ui/window/anim-window-state.h"

#include "ui/anim-preferences.h"

/* These are both the window's actions and the keys. */
static const char *const panes[] = { "show-library", "show-inspector" };

/* Where the divider would be with nothing after it. */
static int
get_extent (GtkPaned *paned)
{
  return gtk_widget_get_size (GTK_WIDGET (paned),
                              gtk_orientable_get_orientation (GTK_ORIENTABLE (paned)));
}

static const char *
get_timeline_key (gpointer workspace)
{
  return anim_session_get_rules (anim_panel_get_session (workspace))->has_marks
             ? "timeline-height"
             : "game-timeline-height";
}

static void
restore_end (GtkPaned *paned, const char *key)
{
  int size = g_settings_get_int (anim_preferences_get (), key);

  if (size > 0)
    gtk_paned_set_position (paned, MAX (get_extent (paned) - size, 0));
}

/* The panes at the far ends can be placed only once the window has its size. */
static gboolean
restore_ends (GtkWidget *workspace, GdkFrameClock *clock, gpointer data)
{
  AnimDividers dividers = anim_workspace_get_dividers (ANIM_WORKSPACE (workspace));

  if (get_extent (dividers.right) == 0)
    return G_SOURCE_CONTINUE;

  restore_end (dividers.right, "inspector-width");
  restore_end (dividers.rows, get_timeline_key (workspace));
  return G_SOURCE_REMOVE;
}

static void
workspace_mapped (GtkWidget *workspace)
{
  g_signal_handlers_disconnect_by_func (workspace, workspace_mapped, NULL);
  gtk_widget_add_tick_callback (workspace, restore_ends, NULL, NULL);
}

void
anim_window_state_restore (GtkWindow *window, AnimWorkspace *workspace)
{
  GSettings *settings = anim_preferences_get ();
  int width, height, library = g_settings_get_int (settings, "library-width");

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  if (width > 0 && height > 0)
    gtk_window_set_default_size (window, width, height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);

  for (gsize i = 0; i < G_N_ELEMENTS (panes); i++)
    g_action_group_change_action_state (
        G_ACTION_GROUP (window), panes[i],
        g_variant_new_boolean (g_settings_get_boolean (settings, panes[i])));
  if (library > 0)
    gtk_paned_set_position (anim_workspace_get_dividers (workspace).left, library);
  g_signal_connect (workspace, "map", G_CALLBACK (workspace_mapped), NULL);
}

static gboolean
is_divided (GtkPaned *paned)
{
  return gtk_widget_get_mapped (gtk_paned_get_start_child (paned)) &&
         gtk_widget_get_mapped (gtk_paned_get_end_child (paned));
}

static void
save_end (GtkPaned *paned, const char *key)
{
  if (is_divided (paned))
    g_settings_set_int (anim_preferences_get (), key,
                        get_extent (paned) - gtk_paned_get_position (paned));
}

void
anim_window_state_save (GtkWindow *window, AnimWorkspace *workspace)
{
  GSettings *settings = anim_preferences_get ();
  AnimDividers dividers = anim_workspace_get_dividers (workspace);
  int width, height;

  if (!gtk_widget_get_mapped (GTK_WIDGET (window)))
    return;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
  for (gsize i = 0; i < G_N_ELEMENTS (panes); i++)
    {
      g_autoptr (GVariant) shown =
          g_action_group_get_action_state (G_ACTION_GROUP (window), panes[i]);

      g_settings_set_value (settings, panes[i], shown);
    }

  if (is_divided (dividers.left))
    g_settings_set_int (settings, "library-width", gtk_paned_get_position (dividers.left));
  save_end (dividers.right, "inspector-width");

  /* The Easing view has no cels, and a new window starts with them. */
  if (!g_str_equal (anim_session_get_view (anim_panel_get_session (workspace)), "easing") &&
      !g_str_equal (anim_session_get_view (anim_panel_get_session (workspace)), "flow"))
    save_end (dividers.rows, get_timeline_key (workspace));
}
