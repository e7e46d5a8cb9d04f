#include "ui/sounds/anim-sound-menu.h"

#include <glib/gi18n.h>

#include "ui/widgets/anim-style.h"

static void
add_item (GMenu *menu, const char *label, const char *action, const char *name)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", name);
  g_menu_append_item (menu, item);
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new (), section = g_menu_new ();
  g_autofree char *name = NULL, *file = NULL;
  gboolean faulty;

  g_object_get (anim_list_row_get_item (button), "name", &name, "sound", &file, "sound-faulty",
                &faulty, NULL);
  if (*file != '\0' && !faulty)
    add_item (section, _ ("_Listen"), "win.hear-sound", name);
  add_item (section, *file != '\0' ? _ ("_Change Sound…") : _ ("_Choose Sound…"),
            "win.choose-sound", name);
  if (*file != '\0')
    add_item (section, _ ("_Remove Sound"), "win.remove-sound", name);
  g_menu_append_section (menu, *file != '\0' ? file : NULL, G_MENU_MODEL (section));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_sound (GtkMenuButton *button, GObject *item)
{
  g_autofree char *file = NULL, *label = NULL;
  gboolean faulty;

  g_object_get (item, "sound", &file, "sound-faulty", &faulty, NULL);
  label = *file == '\0'
              ? g_strdup (_ ("No Sound"))
              : g_strdup_printf (faulty ? _ ("Sound: %s (can’t be read)") : _ ("Sound: %s"), file);
  anim_style_name (button, label);
  gtk_menu_button_set_icon_name (button, faulty          ? "dialog-warning-symbolic"
                                         : *file != '\0' ? "audio-volume-high-symbolic"
                                                         : "audio-volume-muted-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (button), (const char *[]){ faulty          ? "warning"
                                                                     : *file != '\0' ? "accent"
                                                                                     : "dim-label",
                                                                     NULL });
}

void
anim_sound_menu_add (AnimListRow *row)
{
  GtkMenuButton *button = anim_list_row_add (row, GTK_TYPE_MENU_BUTTON, "has-frame", FALSE,
                                             "valign", GTK_ALIGN_CENTER, NULL);

  gtk_menu_button_set_create_popup_func (button, fill_menu, NULL, NULL);
  anim_list_row_watch (row, G_CALLBACK (show_sound), button);
}
