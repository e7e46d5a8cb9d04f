#include "ui/window/anim-file-actions.h"

#include <glib/gi18n.h>

#include "document/anim-backing.h"
#include "document/anim-settings.h"
#include "model/art/anim-art-messages.h"
#include "model/anim-files.h"
#include "model/files/anim-previews.h"
#include "ui/anim-preferences.h"
#include "ui/anim-application.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/skins/anim-skin-actions.h"
#include "ui/sounds/anim-sound-actions.h"

#define PREVIEWS "ini-previews"

static AnimProject *
get_project (gpointer window)
{
  return anim_session_get_project (anim_window_get_session (window));
}

/* One window a document. */
static AnimSession *
place_document (gpointer window, const char *real_path)
{
  AnimWindow *other = anim_window_find_document (window, real_path);

  if (other != NULL)
    gtk_window_present (GTK_WINDOW (other));
  if (other != NULL || gtk_window_get_application (window) == NULL)
    return NULL;
  return anim_window_get_session (anim_window_get_blank (window));
}

static void
take (gpointer window, const char *const *paths, gboolean mods_only, gboolean imports)
{
  g_autoptr (GVariant) previews = g_settings_get_value (anim_preferences_get (), PREVIEWS);

  anim_files_open_or_import (anim_window_get_session (window), paths,
                             &(AnimOpener){ place_document, window, previews, mods_only, imports });
}

void
anim_file_actions_take (gpointer window, const char *const *paths)
{
  take (window, paths, FALSE, FALSE);
}

/* A project opens in a window that has none, and beside an INI, which can't take one in. */
static void
import_paths (gpointer window, const char *const *paths)
{
  take (window, paths, FALSE,
        g_list_model_get_n_items (G_LIST_MODEL (get_project (window))) > 0 &&
            anim_snapshot_get_backing (anim_project_get_snapshot (get_project (window))) == NULL);
}

static void
mod_chosen (gpointer window, const char *const *paths)
{
  take (window, paths, TRUE, FALSE);
}

static void
remember_previews (AnimWindow *window, const AnimSnapshot *before)
{
  const AnimSnapshot *snapshot = anim_project_get_snapshot (get_project (window));
  const char *path = anim_project_get_path (get_project (window));
  g_auto (GStrv) old = NULL, settings = NULL;
  g_autoptr (GVariant) history = NULL;

  if (path == NULL || anim_snapshot_get_backing (snapshot) == NULL ||
      anim_snapshot_get_settings (snapshot) == anim_snapshot_get_settings (before))
    return;

  old = anim_previews_list (before);
  settings = anim_previews_list (snapshot);
  history = g_settings_get_value (anim_preferences_get (), PREVIEWS);
  if (!g_strv_equal ((const char *const *) old, (const char *const *) settings))
    g_settings_set_value (anim_preferences_get (), PREVIEWS,
                          anim_previews_add (history, path, (const char *const *) settings));
}

static void
open_mod_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  anim_chooser_run (&(AnimChooser){ _ ("Open a Mod’s Folder"),
                                    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                    .beside = anim_window_get_landmark (window) },
                    window, mod_chosen);
}

static void
open_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  anim_chooser_run (
      &(AnimChooser){ _ ("Open"), GTK_FILE_CHOOSER_ACTION_OPEN,
                      ANIM_CHOOSE_PROJECTS | ANIM_CHOOSE_INIS | ANIM_CHOOSE_ART | ANIM_CHOOSE_MANY,
                      .beside = anim_window_get_landmark (window) },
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
  anim_files_open (anim_window_get_session (anim_window_get_blank (window)),
                   anim_application_get_sample (), TRUE);
}

static void
import_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  anim_chooser_run (&(AnimChooser){ _ ("Import Art or a Project"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                    ANIM_CHOOSE_PROJECTS | ANIM_CHOOSE_ART | ANIM_CHOOSE_MANY,
                                    .beside = anim_window_get_landmark (window) },
                    window, import_paths);
}

static void
join_facings_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  anim_window_finish_typing (window);
  anim_art_join_facings (anim_window_get_session (window), 0);
}

static void
import_folder_activated (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  anim_chooser_run (&(AnimChooser){ _ ("Import a Folder of Frames"),
                                    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                                    .beside = anim_window_get_landmark (window) },
                    window, anim_file_actions_take);
}

static gboolean
files_dropped (AnimWindow *window, const GValue *value, double x, double y)
{
  g_auto (GStrv) paths = anim_paths_from_drop (value);

  if (!anim_sound_actions_take_drop (window, (const char *const *) paths, x, y))
    import_paths (window, (const char *const *) paths);
  return paths[0] != NULL;
}

void
anim_file_actions_install (AnimWindow *window)
{
  static const GActionEntry entries[] = {
    { "open", open_activated },
    { "open-path", open_path_activated, "s" },
    { "open-mod", open_mod_activated },
    { "open-sample", open_sample_activated },
    { "import", import_activated },
    { "import-folder", import_folder_activated },
    { "join-facings", join_facings_activated },
  };
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect_object (get_project (window), "changed", G_CALLBACK (remember_previews), window,
                           G_CONNECT_SWAPPED);
  anim_skin_actions_install (window);
  anim_sound_actions_install (window);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (files_dropped), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));
}
