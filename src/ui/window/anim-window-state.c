#include "ui/window/anim-window-state.h"

#include "ui/anim-preferences.h"

/* These are both the window's actions and the keys. */
static const char *const panes[] = { "show-library", "show-inspector" };

static const char *
get_timeline_key (gpointer workspace)
{
  return anim_session_get_rules (anim_panel_get_session (workspace))->has_marks
             ? "timeline-height"
             : "game-timeline-height";
}

static void
restore_end (AnimDivider *divider, const char *key)
{
  int size = g_settings_get_int (anim_preferences_get (), key);

  if (size > 0)
    anim_divider_set_size (divider, size);
}

/* Only now is it known which rules the project has. */
static void
workspace_mapped (AnimWorkspace *workspace)
{
  g_signal_handlers_disconnect_by_func (workspace, workspace_mapped, NULL);
  restore_end (anim_workspace_get_dividers (workspace).time, get_timeline_key (workspace));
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
    gtk_paned_set_position (anim_workspace_get_dividers (workspace).library, library);
  restore_end (anim_workspace_get_dividers (workspace).inspector, "inspector-width");
  g_signal_connect (workspace, "map", G_CALLBACK (workspace_mapped), NULL);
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

  if (!gtk_widget_get_mapped (GTK_WIDGET (workspace)))
    return;

  if (gtk_widget_get_mapped (gtk_paned_get_start_child (dividers.library)))
    g_settings_set_int (settings, "library-width", gtk_paned_get_position (dividers.library));
  g_settings_set_int (settings, "inspector-width", anim_divider_get_size (dividers.inspector));
  g_settings_set_int (settings, get_timeline_key (workspace),
                      anim_divider_get_size (dividers.time));
}
