#include "ui/window/anim-project-button.h"

#include <glib/gi18n.h>

#include "document/anim-settings.h"
#include "ui/widgets/anim-field-row.h"
#include "ui/widgets/anim-popup.h"
#include "ui/widgets/anim-style.h"

#define POPOVER_WIDTH 340

struct _AnimProjectButton
{
  AnimPanel parent_instance;

  GtkMenuButton *button;
  GtkLabel *title;
};

G_DEFINE_FINAL_TYPE (AnimProjectButton, anim_project_button, ANIM_TYPE_PANEL)

void
anim_project_button_set_title (AnimProjectButton *self, const char *title)
{
  gtk_label_set_text (self->title, title);
  gtk_widget_set_visible (GTK_WIDGET (self), title != NULL);
}

static void
make_popover (AnimProjectButton *self)
{
  GtkWidget *rows[ANIM_SETTINGS_N_FIELDS], *popover;
  AdwPreferencesGroup *group;

  if (gtk_menu_button_get_popover (self->button) != NULL)
    return;

  group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Project"), "width-request",
                        POPOVER_WIDTH, NULL);
  anim_field_rows_add (rows, group, anim_panel_get_session (self), &anim_settings_kind,
                       ANIM_SETTINGS_TICK_RATE, ANIM_SETTINGS_RULES, -1);
  gtk_widget_add_css_class (GTK_WIDGET (group), "settings");
  popover = g_object_new (GTK_TYPE_POPOVER, "child", group, NULL);
  g_signal_connect_object (popover, "show", G_CALLBACK (anim_field_row_focus),
                           rows[ANIM_SETTINGS_TICK_RATE], G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_menu_button_set_popover (self->button, popover);
}

/* Rules that find their art have a page of the inspector for their settings. */
static void
reveal (AnimProjectButton *self, const AnimField *field, AnimSession *session)
{
  if ((field == ANIM_SETTINGS_FIELD (TICK_RATE) || field == ANIM_SETTINGS_FIELD (RULES)) &&
      !anim_session_get_rules (session)->finds_art)
    gtk_menu_button_popup (self->button);
}

static void
setup (AnimPanel *panel, AnimSession *session)
{
  anim_panel_connect (panel, session, "reveal", G_CALLBACK (reveal));
}

static void
anim_project_button_class_init (AnimProjectButtonClass *klass)
{
  ANIM_PANEL_CLASS (klass)->setup = setup;
}

static void
anim_project_button_init (AnimProjectButton *self)
{
  self->title = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                              "max-width-chars", 20, "single-line-mode", TRUE, NULL);
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->title, "always-show-arrow",
                               TRUE, "has-frame", FALSE, NULL);
  anim_style_name (self->button, _ ("Project Settings"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
  anim_popup_fill_with (self, G_CALLBACK (make_popover));
}
