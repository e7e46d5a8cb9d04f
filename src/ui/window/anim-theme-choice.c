#include "ui/window/anim-theme-choice.h"

#include <glib/gi18n.h>

#include "ui/anim-preferences.h"
#include "ui/widgets/anim-style.h"

#define KEY "theme"

static const struct
{
  const char *name, *label;
  AdwColorScheme scheme;
} themes[] = {
  { "system", N_ ("Follow System Style"), ADW_COLOR_SCHEME_DEFAULT },
  { "light", N_ ("Light Style"), ADW_COLOR_SCHEME_FORCE_LIGHT },
  { "dark", N_ ("Dark Style"), ADW_COLOR_SCHEME_FORCE_DARK },
};

static void
apply (GAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (action);

  for (gsize i = 0; i < G_N_ELEMENTS (themes); i++)
    if (g_str_equal (themes[i].name, g_variant_get_string (state, NULL)))
      adw_style_manager_set_color_scheme (adw_style_manager_get_default (), themes[i].scheme);
}

void
anim_theme_choice_install (GtkApplication *application)
{
  g_autoptr (GAction) action = g_settings_create_action (anim_preferences_get (), KEY);

  g_action_map_add_action (G_ACTION_MAP (application), action);
  g_signal_connect (action, "notify::state", G_CALLBACK (apply), NULL);
  apply (action);
}

GtkWidget *
anim_theme_choice_new (void)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (box), "themes");
  for (gsize i = 0; i < G_N_ELEMENTS (themes); i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_CENTER, NULL);

      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "app." KEY);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", themes[i].name);
      gtk_widget_add_css_class (button, themes[i].name);
      anim_style_name (button, _ (themes[i].label));
      gtk_box_append (box, button);
    }
  return GTK_WIDGET (box);
}
