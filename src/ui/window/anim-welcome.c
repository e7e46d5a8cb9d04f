#include "ui/window/anim-welcome.h"

#define MAX_RECENT 5
#define MIME_TYPE "application/x-animproj"

struct _AnimWelcome
{
  AdwBin parent_instance;

  GtkWidget *recent;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (AnimWelcome, anim_welcome, ADW_TYPE_BIN)

void
anim_welcome_remember (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  GtkRecentData data = { .mime_type = (char *) MIME_TYPE,
                         .app_name = (char *) "AnimEditor",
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

static void
add_row (AnimWelcome *self, const char *path)
{
  g_autofree char *name = g_path_get_basename (path), *folder = g_path_get_dirname (path);
  g_autofree char *title = g_markup_escape_text (name, -1),
                  *subtitle = g_markup_escape_text (folder, -1);

  gtk_list_box_append (self->list, g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle",
                                                 subtitle, "subtitle-lines", 1, "activatable", TRUE,
                                                 "action-name", "win.open-path", "action-target",
                                                 g_variant_new_string (path), NULL));
  gtk_widget_set_visible (self->recent, TRUE);
}

static void
anim_welcome_class_init (AnimWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/window/anim-welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimWelcome, recent);
  gtk_widget_class_bind_template_child (widget_class, AnimWelcome, list);
}

static void
anim_welcome_init (AnimWelcome *self)
{
  GList *items = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_newest_first);
  int count = 0;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (GList *item = items; item != NULL && count < MAX_RECENT; item = item->next)
    {
      g_autofree char *path =
          g_filename_from_uri (gtk_recent_info_get_uri (item->data), NULL, NULL);

      if (g_str_equal (gtk_recent_info_get_mime_type (item->data), MIME_TYPE) && path != NULL &&
          g_utf8_validate (path, -1, NULL))
        {
          add_row (self, path);
          count++;
        }
    }
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
}
