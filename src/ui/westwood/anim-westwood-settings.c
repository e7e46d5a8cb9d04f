#include "ui/westwood/anim-westwood-tabs.h"

#include <glib/gi18n.h>

#include "document/anim-backing.h"
#include "model/anim-undo-run.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/widgets/anim-field-row.h"

struct _AnimWestwoodSettings
{
  AnimPanel parent_instance;

  AdwPreferencesGroup *art_list, *play_list;
  GtkWidget *preview_only;
};

G_DEFINE_FINAL_TYPE (AnimWestwoodSettings, anim_westwood_settings, ANIM_TYPE_PANEL)

static void
folder_chosen (gpointer self, const char *const *paths)
{
  anim_project_end_run (anim_session_get_project (anim_panel_get_session (self)));
  anim_project_set_field (anim_session_get_project (anim_panel_get_session (self)),
                          ANIM_SETTINGS_ID, ANIM_SETTINGS_FIELD (GAME_FOLDER), NULL, paths[0],
                          NULL);
}

static void
choose_clicked (AnimWestwoodSettings *self)
{
  anim_chooser_run (
      &(AnimChooser){ _ ("Choose the Game’s Folder"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER }, self,
      folder_chosen);
}

static void
anim_westwood_settings_update (AnimPanel *panel, AnimSession *session)
{
  gtk_widget_set_visible (ANIM_WESTWOOD_SETTINGS (panel)->preview_only,
                          anim_snapshot_get_backing (anim_session_get_snapshot (session)) != NULL);
}

static void
anim_westwood_settings_setup (AnimPanel *panel, AnimSession *session)
{
  AnimWestwoodSettings *self = ANIM_WESTWOOD_SETTINGS (panel);
  GtkWidget *rows[ANIM_SETTINGS_N_FIELDS];

  anim_field_rows_add (NULL, self->art_list, session, &anim_settings_kind,
                       ANIM_SETTINGS_GAME_FOLDER, ANIM_SETTINGS_THEATER, ANIM_SETTINGS_PLAYER_COLOR,
                       -1);
  anim_field_rows_add (rows, self->play_list, session, &anim_settings_kind, ANIM_SETTINGS_RULES,
                       ANIM_SETTINGS_GAME_SPEED, ANIM_SETTINGS_TICK_RATE, ANIM_SETTINGS_SEED, -1);
  anim_field_row_explain (rows[ANIM_SETTINGS_RULES], TRUE, "%s",
                          _ ("Vinifera is an extension of Tiberian Sun"));
}

static void
anim_westwood_settings_class_init (AnimWestwoodSettingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_westwood_settings_setup;
  ANIM_PANEL_CLASS (klass)->update = anim_westwood_settings_update;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/westwood/anim-westwood-settings.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodSettings, art_list);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodSettings, play_list);
  gtk_widget_class_bind_template_child (widget_class, AnimWestwoodSettings, preview_only);
  gtk_widget_class_bind_template_callback (widget_class, choose_clicked);
}

static void
anim_westwood_settings_init (AnimWestwoodSettings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
