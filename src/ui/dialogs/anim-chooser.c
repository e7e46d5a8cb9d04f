#include "ui/dialogs/anim-chooser.h"

#include <glib/gi18n.h>

#include "formats/anim-open.h"

typedef struct
{
  GtkWidget *widget; /* weak */
  AnimChosenFunc chosen;
} Request;

GStrv
anim_paths_from_files (GListModel *files)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      if (g_file_peek_path (file) != NULL)
        g_strv_builder_add (paths, g_file_peek_path (file));
    }
  return g_strv_builder_end (paths);
}

static void
answered (GtkFileChooser *dialog, int response, Request *request)
{
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (dialog);
  g_auto (GStrv) paths = anim_paths_from_files (files);

  if (response == GTK_RESPONSE_ACCEPT && paths[0] != NULL && request->widget != NULL)
    request->chosen (request->widget, (const char *const *) paths);

  g_clear_weak_pointer (&request->widget);
  g_free (request);
  g_object_unref (dialog);
}

static void
add_patterns (GtkFileFilter *filter, const char *patterns)
{
  g_auto (GStrv) list = g_strsplit (patterns != NULL ? patterns : "", ";", -1);

  for (char **pattern = list; *pattern != NULL; pattern++)
    if (g_str_has_prefix (*pattern, "*."))
      gtk_file_filter_add_suffix (filter, *pattern + 2);
}

static void
add_filters (GtkFileChooser *dialog, const AnimChooser *chooser)
{
  g_autoptr (GtkFileFilter) usual = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  add_patterns (usual, chooser->patterns);
  if (chooser->flags & ANIM_CHOOSE_ART)
    add_patterns (usual, "*.vox");
  if (chooser->flags & ANIM_CHOOSE_PROJECTS)
    add_patterns (usual, "*" ANIM_PROJECT_SUFFIX);
  if (chooser->flags & ANIM_CHOOSE_INIS)
    add_patterns (usual, "*.ini");
  for (int i = 0; (chooser->flags & ANIM_CHOOSE_ART) && anim_formats[i] != NULL; i++)
    if (anim_formats[i]->read != NULL)
      add_patterns (usual, anim_formats[i]->patterns);

  gtk_file_filter_set_name (usual, _ ("Supported Files"));
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (dialog, usual);
  gtk_file_chooser_add_filter (dialog, all);
}

void
anim_chooser_run (const AnimChooser *chooser, gpointer widget, AnimChosenFunc chosen)
{
  GtkFileChooser *dialog = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      chooser->title, GTK_WINDOW (gtk_widget_get_root (widget)), chooser->action, NULL, NULL));
  Request *request = g_new0 (Request, 1);

  if (chooser->action != GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER)
    add_filters (dialog, chooser);
  if (chooser->beside != NULL)
    {
      g_autofree char *path = g_path_get_dirname (chooser->beside);
      g_autoptr (GFile) folder = g_file_new_for_path (path);

      gtk_file_chooser_set_current_folder (dialog, folder, NULL);
    }
  if (chooser->name != NULL)
    gtk_file_chooser_set_current_name (dialog, chooser->name);
  gtk_file_chooser_set_select_multiple (dialog, (chooser->flags & ANIM_CHOOSE_MANY) != 0);

  request->chosen = chosen;
  g_set_weak_pointer (&request->widget, widget);
  g_signal_connect (dialog, "response", G_CALLBACK (answered), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

GStrv
anim_paths_from_drop (const GValue *value)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  for (GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
    g_list_store_append (files, file->data);
  return anim_paths_from_files (G_LIST_MODEL (files));
}
