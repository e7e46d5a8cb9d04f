#include "ui/window/anim-welcome.h"

#include "ui/window/anim-recent.h"

#define MAX_RECENT 5

struct _AnimWelcome
{
  AdwBin parent_instance;

  AdwPreferencesGroup *recent;
};

G_DEFINE_FINAL_TYPE (AnimWelcome, anim_welcome, ADW_TYPE_BIN)

static void
add_row (AnimWelcome *self, const char *path)
{
  g_autofree char *name = g_path_get_basename (path), *folder = g_path_get_dirname (path);
  g_autofree char *title = g_markup_escape_text (name, -1),
                  *subtitle = g_markup_escape_text (folder, -1);

  adw_preferences_group_add (self->recent,
                             g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle",
                                           subtitle, "subtitle-lines", 1, "activatable", TRUE,
                                           "action-name", "win.open-path", "action-target",
                                           g_variant_new_string (path), NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->recent), TRUE);
}

static void
anim_welcome_class_init (AnimWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/window/anim-welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimWelcome, recent);
}

static void
anim_welcome_init (AnimWelcome *self)
{
  g_auto (GStrv) paths = anim_recent_list (MAX_RECENT);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (char **path = paths; *path != NULL; path++)
    add_row (self, *path);
}
