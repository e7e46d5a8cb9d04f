#include "ui/window/anim-welcome.h"

#include "ui/window/anim-recent.h"

#define MAX_RECENT 5

static void
add_row (AdwPreferencesGroup *recent, const char *path)
{
  g_autofree char *name = g_path_get_basename (path), *folder = g_path_get_dirname (path);
  g_autofree char *title = g_markup_escape_text (name, -1),
                  *subtitle = g_markup_escape_text (folder, -1);

  adw_preferences_group_add (
      recent, g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                            "subtitle-lines", 1, "activatable", TRUE, "action-name",
                            "win.open-path", "action-target", g_variant_new_string (path), NULL));
  gtk_widget_set_visible (GTK_WIDGET (recent), TRUE);
}

void
anim_welcome_add (GtkStack *stack, const char *name)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/com/example/AnimEditor/window/anim-welcome.ui");
  g_auto (GStrv) paths = anim_recent_list (MAX_RECENT);

  for (char **path = paths; *path != NULL; path++)
    add_row (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "recent")), *path);
  gtk_stack_add_named (stack, GTK_WIDGET (gtk_builder_get_object (builder, "page")), name);
}
