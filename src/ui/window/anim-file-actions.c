#include "ui/window/anim-file-actions.h"

#include <glib/gi18n.h>

#include "formats/anim-open.h"
#include "model/anim-files.h"
#include "model/volume/anim-volume-tasks.h"
#include "ui/anim-application.h"
#include "ui/dialogs/anim-alerts.h"
#include "ui/dialogs/anim-chooser.h"

/* What the window remembers of its exports. */
typedef struct
{
  const AnimFormat *choosing; /* whose folder is being asked for */
  const AnimFormat *format;
  char *folder;
} Exports;

static Exports *
get_exports (gpointer window)
{
  return g_object_get_data (window, "exports");
}

static AnimProject *
get_project (gpointer window)
{
  return anim_session_get_project (anim_window_get_session (window));
}

/* The project's file, or else its first art: choosers start beside it. */
static const char *
get_landmark (gpointer window)
{
  const AnimSprite *sprite = anim_snapshot_next (anim_project_get_snapshot (get_project (window)),
                                                 &anim_sprite_kind, NULL);
  const char *path = anim_project_get_path (get_project (window));

  return path != NULL || sprite == NULL ? path : sprite->file;
}

static void
open_project (AnimWindow *window, const char *path, gboolean template)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  AnimSession *session = anim_window_get_session (window);

  for (GList *other = gtk_application_get_windows (application); other != NULL; other = other->next)
    if (ANIM_IS_WINDOW (other->data) &&
        g_strcmp0 (anim_project_get_path (get_project (other->data)), path) == 0)
      {
        gtk_window_present (other->data);
        return;
      }

  if (get_landmark (window) != NULL || anim_project_is_dirty (get_project (window)) ||
      !anim_jobs_is_idle (anim_session_get_jobs (session)))
    window = anim_window_new (application);
  anim_files_open (anim_window_get_session (window), path, template);
  anim_window_present_when_ready (window);
}

static gboolean
has_suffix (const char *path, const char *suffix)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return g_str_has_suffix (lower, suffix);
}

void
anim_file_actions_take (gpointer window, const char *const *paths)
{
  g_autoptr (GPtrArray) art = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (const char *const *path = paths; *path != NULL; path++)
    if (has_suffix (*path, ".vox"))
      anim_volume_load_model (anim_window_get_session (window), 0, *path);
    else if (!has_suffix (*path, ANIM_PROJECT_SUFFIX))
      g_ptr_array_add (art, (gpointer) *path);
  if (art->len > 0)
    anim_files_import (anim_window_get_session (window), (const char *const *) art->pdata);

  for (const char *const *path = paths; *path != NULL; path++)
    if (has_suffix (*path, ANIM_PROJECT_SUFFIX))
      open_project (window, *path, FALSE);
}

static void
open_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  anim_chooser_run (&(AnimChooser){ _ ("Open"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                    ANIM_CHOOSE_PROJECTS | ANIM_CHOOSE_ART | ANIM_CHOOSE_MANY,
                                    .beside = get_landmark (window) },
                    window, anim_file_actions_take);
}

static void
open_path_activated (GSimpleAction *action, GVariant *path, gpointer window)
{
  anim_file_actions_take (window, (const char *[]){ g_variant_get_string (path, NULL), NULL });
}

static void
open_sample_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  open_project (
      window, anim_application_get_sample (ANIM_APPLICATION (gtk_window_get_application (window))),
      TRUE);
}

static void
import_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  anim_chooser_run (&(AnimChooser){ _ ("Import Art"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                    ANIM_CHOOSE_ART | ANIM_CHOOSE_MANY,
                                    .beside = get_landmark (window) },
                    window, anim_file_actions_take);
}

static void
import_folder_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  anim_chooser_run (&(AnimChooser){ _ ("Import a Folder of Frames"),
                                    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                    .beside = get_landmark (window) },
                    window, anim_file_actions_take);
}

static void
save_to (gpointer window, const char *path, gboolean then_close)
{
  anim_window_finish_typing (window);
  anim_files_save (anim_window_get_session (window), path,
                   then_close ? g_cclosure_new_object_swap (G_CALLBACK (gtk_window_close), window)
                              : NULL);
}

/* The chooser asked before replacing the name as typed, so the suffix is added only where that
 * replaces nothing. */
static void
save_as_chosen (gpointer window, const char *path, gboolean then_close)
{
  g_autofree char *suffixed = g_strconcat (path, ANIM_PROJECT_SUFFIX, NULL);
  gboolean add =
      !g_str_has_suffix (path, ANIM_PROJECT_SUFFIX) && !g_file_test (suffixed, G_FILE_TEST_EXISTS);

  save_to (window, add ? suffixed : path, then_close);
}

static void
save_chosen (gpointer window, const char *const *paths)
{
  save_as_chosen (window, paths[0], FALSE);
}

static void
save_and_close_chosen (gpointer window, const char *const *paths)
{
  save_as_chosen (window, paths[0], TRUE);
}

static void
save_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *verb = g_action_get_name (G_ACTION (action)),
             *path = anim_project_get_path (get_project (window));
  gboolean then_close = g_str_equal (verb, "save-and-close");
  g_autofree char *title = anim_project_dup_title (get_project (window));
  g_autofree char *name = g_strconcat (g_strdelimit (title, "/", '-'), ANIM_PROJECT_SUFFIX, NULL);

  if (path != NULL && !g_str_equal (verb, "save-as"))
    save_to (window, path, then_close);
  else
    anim_chooser_run (&(AnimChooser){ _ ("Save the Project"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                      ANIM_CHOOSE_PROJECTS, .beside = get_landmark (window),
                                      .name = name },
                      window, then_close ? save_and_close_chosen : save_chosen);
}

static void
save_to_activated (GSimpleAction *action, GVariant *path, gpointer window)
{
  save_to (window, g_variant_get_string (path, NULL), FALSE);
}

static void
discard_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_window_destroy (window);
}

static void
export_to (gpointer window, const AnimFormat *format, const char *folder)
{
  Exports *exports = get_exports (window);
  g_autofree char *old_folder = exports->folder;

  exports->format = format;
  exports->folder = g_strdup (folder);
  anim_window_finish_typing (window);
  anim_files_export (anim_window_get_session (window), format, folder);
}

static void
export_chosen (gpointer window, const char *const *paths)
{
  export_to (window, get_exports (window)->choosing, paths[0]);
}

static const AnimFormat *
find_export_format (const char *id)
{
  const AnimFormat *format = anim_format_find (id);

  return format != NULL && format->write != NULL ? format : NULL;
}

static void
export_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const Exports *exports = get_exports (window);

  if (exports->format != NULL &&
      g_str_equal (g_action_get_name (G_ACTION (action)), "export-again"))
    export_to (window, exports->format, exports->folder);
  else
    anim_alert_export (window, exports->format != NULL ? exports->format->id : NULL);
}

static void
export_as_activated (GSimpleAction *action, GVariant *id, gpointer window)
{
  Exports *exports = get_exports (window);

  exports->choosing = find_export_format (g_variant_get_string (id, NULL));
  if (exports->choosing != NULL)
    anim_chooser_run (&(AnimChooser){ _ ("Export to a Folder"),
                                      GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                      .beside = exports->folder != NULL ? exports->folder
                                                                        : get_landmark (window) },
                      window, export_chosen);
}

static void
export_to_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *id, *folder;

  g_variant_get (parameter, "(&s&s)", &id, &folder);
  if (find_export_format (id) != NULL)
    export_to (window, find_export_format (id), folder);
}

static gboolean
close_requested (AnimWindow *window)
{
  g_autofree char *title = anim_project_dup_title (get_project (window));

  anim_window_finish_typing (window);
  if (!anim_project_is_dirty (get_project (window)))
    return FALSE;

  anim_alert_unsaved (GTK_WINDOW (window), title);
  return TRUE;
}

static gboolean
files_dropped (AnimWindow *window, const GValue *value)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  g_auto (GStrv) paths = NULL;

  for (GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
    g_list_store_append (files, file->data);
  paths = anim_paths_from_files (G_LIST_MODEL (files));
  anim_file_actions_take (window, (const char *const *) paths);
  return paths[0] != NULL;
}

static void
free_exports (gpointer data)
{
  g_free (((Exports *) data)->folder);
  g_free (data);
}

void
anim_file_actions_install (AnimWindow *window)
{
  static const GActionEntry entries[] = {
    { "open", open_activated },
    { "open-path", open_path_activated, "s" },
    { "open-sample", open_sample_activated },
    { "import", import_activated },
    { "import-folder", import_folder_activated },
    { "save", save_activated },
    { "save-as", save_activated },
    { "save-and-close", save_activated },
    { "save-to", save_to_activated, "s" },
    { "discard", discard_activated },
    { "export", export_activated },
    { "export-again", export_activated },
    { "export-as", export_as_activated, "s" },
    { "export-to", export_to_activated, "(ss)" },
  };
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_object_set_data_full (G_OBJECT (window), "exports", g_new0 (Exports, 1), free_exports);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect (window, "close-request", G_CALLBACK (close_requested), NULL);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (files_dropped), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));
}
