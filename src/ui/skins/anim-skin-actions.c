#include "ui/skins/anim-skin-actions.h"

#include <glib/gi18n.h>

#include "document/characters/anim-skinning.h"
#include "model/anim-files.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/widgets/anim-panel.h"

static AnimId
get_owner (const AnimRecord *record)
{
  if (record == NULL)
    return 0;
  return record->kind == &anim_character_kind ? record->id : record->character;
}

/* With a sprite selected, it is that of the animation on the timeline. */
static const AnimCharacter *
get_character (AnimSession *session)
{
  AnimId id = get_owner (anim_session_get_selected (session, NULL));

  if (id == 0)
    id = get_owner ((const AnimRecord *) anim_session_get_animation (session));
  return anim_snapshot_get (anim_session_get_snapshot (session), &anim_character_kind, id);
}

static void
files_chosen (gpointer window, const char *const *paths)
{
  AnimSession *session = anim_window_get_session (window);

  if (get_character (session) != NULL)
    anim_files_import_skins (session, get_character (session)->record.id, paths);
}

static void
add_skin (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const AnimSprite *sprite = anim_session_get_sprite (anim_window_get_session (window));

  anim_chooser_run (&(AnimChooser){ _ ("Add Skin"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                    ANIM_CHOOSE_ART | ANIM_CHOOSE_MANY,
                                    .beside = sprite != NULL ? sprite->file : NULL },
                    window, files_chosen);
}

static void
add_recolored_skin (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AnimSession *session = anim_window_get_session (window);
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (session));
  /* Translators: the name of a new skin. */
  AnimId id = anim_character_add_copied_skin (draft, get_character (session), _ ("recoloured"));

  if (anim_project_commit (anim_session_get_project (session), draft, _ ("Add Skin"), NULL))
    anim_session_reveal (session, id, NULL);
}

static void
follow_selection (AnimSession *session, GSimpleAction *action)
{
  g_simple_action_set_enabled (action, get_character (session) != NULL);
}

void
anim_skin_actions_install (AnimWindow *window)
{
  static const GActionEntry entries[] = { { "add-skin", add_skin },
                                          { "add-recolored-skin", add_recolored_skin } };
  AnimSession *session = anim_window_get_session (window);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      GAction *action = g_action_map_lookup_action (G_ACTION_MAP (window), entries[i].name);

      g_signal_connect_object (session, "changed", G_CALLBACK (follow_selection), action, 0);
      follow_selection (session, G_SIMPLE_ACTION (action));
    }
}

static AnimId
get_wearer (GtkDropTarget *target, AnimRecordFunc get_record)
{
  const AnimRecord *record =
      get_record (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (target)));

  return record != NULL && record->kind != &anim_animation_kind ? get_owner (record) : 0;
}

/* What is turned down goes on to the window, which imports it. */
static gboolean
accepts (GtkDropTarget *target, GdkDrop *drop, gpointer get_record)
{
  g_autoptr (GdkContentFormats) offered = gdk_content_formats_union_deserialize_gtypes (
      gdk_content_formats_ref (gdk_drop_get_formats (drop)));

  return get_wearer (target, (AnimRecordFunc) get_record) != 0 &&
         gdk_content_formats_contain_gtype (offered, GDK_TYPE_FILE_LIST);
}

static gboolean
dropped (GtkDropTarget *target, const GValue *value, double x, double y, gpointer get_record)
{
  GtkWidget *widget = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (target));
  AnimId character = get_wearer (target, (AnimRecordFunc) get_record);
  g_auto (GStrv) paths = anim_paths_from_drop (value);

  if (character == 0 || paths[0] == NULL)
    return FALSE;

  anim_files_import_skins (
      anim_panel_get_session (gtk_widget_get_ancestor (widget, ANIM_TYPE_PANEL)), character,
      (const char *const *) paths);
  return TRUE;
}

static void
show_drop (GtkDropTarget *target, GParamSpec *pspec, GtkWidget *widget)
{
  (gtk_drop_target_get_current_drop (target) != NULL
       ? gtk_widget_add_css_class
       : gtk_widget_remove_css_class) (widget, "drop-into");
}

void
anim_skin_actions_accept_drops (GtkWidget *widget, AnimRecordFunc get_record)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect (target, "accept", G_CALLBACK (accepts), (gpointer) get_record);
  g_signal_connect (target, "drop", G_CALLBACK (dropped), (gpointer) get_record);
  g_signal_connect (target, "notify::current-drop", G_CALLBACK (show_drop), widget);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}
