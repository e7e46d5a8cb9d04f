#include "ui/window/anim-recent.h"

#include "formats/anim-open.h"

#define APPLICATION "AnimEditor"
#define MAX_IN_MENU 8

void
anim_recent_add (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  gboolean project = g_str_has_suffix (path, ANIM_PROJECT_SUFFIX);
  GtkRecentData data = { .mime_type = (char *) (project ? "application/x-animproj" : "text/plain"),
                         .app_name = (char *) APPLICATION,
                         .app_exec = (char *) "animeditor %f" };

  if (uri != NULL)
    gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

GStrv
anim_recent_list (guint limit)
{
  GList *items = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_newest_first);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (GList *item = items; item != NULL && limit > 0; item = item->next)
    {
      g_autofree char *path =
          g_filename_from_uri (gtk_recent_info_get_uri (item->data), NULL, NULL);

      if (gtk_recent_info_has_application (item->data, APPLICATION) && path != NULL &&
          g_utf8_validate (path, -1, NULL))
        {
          g_strv_builder_add (paths, path);
          limit--;
        }
    }
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
  return g_strv_builder_end (paths);
}

/* With its folder, since every mod's INI has the same name. */
static void
add_item (GMenu *menu, const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path), *folder = g_path_get_basename (parent);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GString) label = g_string_new (NULL);
  g_autoptr (GMenuItem) item = NULL;

  g_string_printf (label, "%s — %s", name, folder);
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.open-path", "s", path);
  g_menu_append_item (menu, item);
}

static gboolean
fill_menu (GMenu *menu)
{
  g_auto (GStrv) paths = anim_recent_list (MAX_IN_MENU);

  g_menu_remove_all (menu);
  for (char **path = paths; *path != NULL; path++)
    add_item (menu, *path);
  return G_SOURCE_REMOVE;
}

static gboolean
follow_manager (gpointer menu)
{
  g_signal_connect_object (gtk_recent_manager_get_default (), "changed", G_CALLBACK (fill_menu),
                           menu, G_CONNECT_SWAPPED);
  return fill_menu (menu);
}

/* Reading the list can wait until the window is up. */
GMenuModel *
anim_recent_new_menu (void)
{
  GMenu *menu = g_menu_new ();

  g_timeout_add_full (G_PRIORITY_DEFAULT, 500, follow_manager, g_object_ref (menu), g_object_unref);
  return G_MENU_MODEL (menu);
}
