#include "ui/volume/anim-volume-section.h"

#include <glib/gi18n.h>

#include "model/volume/anim-volume-tasks.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/volume/anim-volume-list.h"
#include "ui/widgets/anim-field-row.h"

struct _AnimVolumeSection
{
  AnimPanel parent_instance;

  GtkWidget *rows[ANIM_VOLUME_N_FIELDS];

  GtkBox *bounds_box, *lists_box;
  AdwPreferencesGroup *edges_list, *fill_list, *source_list;
  GtkWidget *model_row, *choose_model, *clear_model;
};

G_DEFINE_FINAL_TYPE (AnimVolumeSection, anim_volume_section, ANIM_TYPE_PANEL)

static const AnimVolume *
get_volume (gpointer self)
{
  return anim_session_get_selected (anim_panel_get_session (self), &anim_volume_kind);
}

static void
show_edges (AnimVolumeSection *self, const AnimVolume *volume)
{
  double inclusive =
      (double) anim_span_count (anim_aabb_get_span (volume->bounds, ANIM_EDGES_INCLUSIVE));
  double half_open =
      (double) anim_span_count (anim_aabb_get_span (volume->bounds, ANIM_EDGES_HALF_OPEN));
  GtkWidget *row = self->rows[ANIM_VOLUME_EDGES];

  if (volume->edges == ANIM_EDGES_INCLUSIVE)
    anim_field_row_explain (row, TRUE, _ ("Cells: %'.0f, or %'.0f if half-open"), inclusive,
                            half_open);
  else
    anim_field_row_explain (row, TRUE, _ ("Cells: %'.0f, or %'.0f if inclusive"), half_open,
                            inclusive);
}

static void
show_model (AnimVolumeSection *self, const AnimVolume *volume)
{
  g_autofree char *name =
      volume->wall_file != NULL ? g_filename_display_basename (volume->wall_file) : NULL;

  gtk_widget_set_visible (self->clear_model, name != NULL);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->model_row),
                               volume->model_error != NULL ? volume->model_error->message
                               : name != NULL              ? name
                                                           : _ ("A MagicaVoxel file"));
  if (volume->model_error != NULL)
    gtk_widget_add_css_class (self->model_row, "error");
  else
    gtk_widget_remove_css_class (self->model_row, "error");
}

static void
anim_volume_section_update (AnimPanel *panel, AnimSession *session)
{
  AnimVolumeSection *self = ANIM_VOLUME_SECTION (panel);
  const AnimVolume *volume = get_volume (self);
  gboolean has_sprite, has_source;

  if (volume == NULL)
    return;

  has_sprite = volume->wall_sprite.name != NULL;
  has_source = has_sprite || volume->wall_file != NULL;
  show_edges (self, volume);
  show_model (self, volume);
  gtk_widget_set_visible (self->rows[ANIM_VOLUME_STEP],
                          volume->neighbours == ANIM_NEIGHBOURS_SURROUNDING);
  gtk_widget_set_visible (self->rows[ANIM_VOLUME_WALL_FRAME], has_sprite);
  gtk_widget_set_visible (self->rows[ANIM_VOLUME_WALL_PLANE], has_sprite);
  gtk_widget_set_visible (self->rows[ANIM_VOLUME_WALL_OFFSET], has_source);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "walls.fit",
                                 has_source || anim_volume_get_n_walls (volume) > 0);
}

static void
load_model (gpointer widget, const char *const *paths)
{
  if (get_volume (widget) != NULL)
    anim_volume_load_model (anim_panel_get_session (widget), get_volume (widget)->record.id,
                            paths[0]);
}

static void
choose_model (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *beside = get_volume (widget)->wall_file;
  AnimChooser chooser = { _ ("Choose a Model"), GTK_FILE_CHOOSER_ACTION_OPEN, .patterns = "*.vox" };

  chooser.beside =
      beside != NULL
          ? beside
          : anim_project_get_path (anim_session_get_project (anim_panel_get_session (widget)));
  anim_chooser_run (&chooser, widget, load_model);
}

static void
clear_model (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (ANIM_VOLUME_SECTION (widget)->choose_model);
  anim_project_set_field (anim_session_get_project (anim_panel_get_session (widget)),
                          get_volume (widget)->record.id, ANIM_VOLUME_FIELD (WALL_FILE), NULL, NULL,
                          NULL);
}

static void
fit_bounds (GtkWidget *widget, const char *name, GVariant *parameter)
{
  anim_volume_fit_bounds (anim_panel_get_session (widget));
}

static void
reveal (AnimVolumeSection *self, const AnimField *field)
{
  if (field == ANIM_VOLUME_FIELD (WALL_FILE))
    gtk_widget_grab_focus (self->choose_model);
}

static void
anim_volume_section_setup (AnimPanel *panel, AnimSession *session)
{
  AnimVolumeSection *self = ANIM_VOLUME_SECTION (panel);

  gtk_box_prepend (self->bounds_box, anim_volume_list_new (session, ANIM_VOLUME_FIELD (BOUNDS)));
  gtk_box_append (self->lists_box, anim_volume_list_new (session, ANIM_VOLUME_FIELD (SEEDS)));
  gtk_box_append (self->lists_box, anim_volume_list_new (session, ANIM_VOLUME_FIELD (WALLS)));
  anim_field_rows_add (self->rows, self->edges_list, session, &anim_volume_kind, ANIM_VOLUME_EDGES,
                       -1);
  anim_field_rows_add (self->rows, self->fill_list, session, &anim_volume_kind,
                       ANIM_VOLUME_NEIGHBOURS, ANIM_VOLUME_STEP, ANIM_VOLUME_MAX_COUNT,
                       ANIM_VOLUME_MAX_DEPTH, -1);

  anim_field_rows_add (self->rows, self->source_list, session, &anim_volume_kind,
                       ANIM_VOLUME_WALL_SPRITE, ANIM_VOLUME_WALL_FRAME, ANIM_VOLUME_WALL_PLANE,
                       ANIM_VOLUME_WALL_OFFSET, -1);
  anim_panel_connect (self, session, "reveal", G_CALLBACK (reveal));
}

static void
anim_volume_section_class_init (AnimVolumeSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_volume_section_setup;
  ANIM_PANEL_CLASS (klass)->update = anim_volume_section_update;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/volume/anim-volume-section.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeSection, bounds_box);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeSection, lists_box);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeSection, edges_list);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeSection, fill_list);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeSection, source_list);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeSection, model_row);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeSection, choose_model);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeSection, clear_model);
  gtk_widget_class_install_action (widget_class, "walls.choose-model", NULL, choose_model);
  gtk_widget_class_install_action (widget_class, "walls.clear-model", NULL, clear_model);
  gtk_widget_class_install_action (widget_class, "walls.fit", NULL, fit_bounds);
}

static void
anim_volume_section_init (AnimVolumeSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
