#include "ui/volume/anim-volume-view.h"

#include <glib/gi18n.h>

#include "model/volume/anim-spoken-volume.h"
#include "ui/volume/anim-orbit-view.h"
#include "ui/volume/anim-slice-view.h"

struct _AnimVolumeView
{
  AnimPanel parent_instance;

  AnimVolumeSession *volumes;
  AnimOrbitView *orbit;
  AnimSliceView *slice;
  gboolean showing;

  GtkStack *stack;
  AdwStatusPage *failure;
  GtkWidget *empty_page, *volume_page, *retry;
  AdwBin *orbit_bin, *slice_bin;
  GtkToggleButton *select_tool, *seed_tool, *wall_tool, *erase_tool;
  GtkSpinButton *layer;
  GtkDropDown *axis;
  GtkCheckButton *cutaway, *newest_only, *walls;
  GtkLabel *readout;
};

G_DEFINE_FINAL_TYPE (AnimVolumeView, anim_volume_view, ANIM_TYPE_PANEL)

static GtkToggleButton *
get_tool_button (AnimVolumeView *self, AnimVolumeTool tool)
{
  return (GtkToggleButton *[]){ self->select_tool, self->seed_tool, self->wall_tool,
                                self->erase_tool }[tool];
}

static void
control_changed (AnimVolumeView *self)
{
  AnimVolumeState state;

  if (self->showing || self->volumes == NULL)
    return;

  state = anim_volume_session_get_state (self->volumes);
  for (AnimVolumeTool tool = 0; tool < ANIM_VOLUME_N_TOOLS; tool++)
    if (gtk_toggle_button_get_active (get_tool_button (self, tool)))
      state.tool = tool;
  state.cursor =
      anim_voxel_with (state.cursor, state.axis, gtk_spin_button_get_value_as_int (self->layer));
  state.axis = (int) gtk_drop_down_get_selected (self->axis);
  state.cutaway = gtk_check_button_get_active (self->cutaway);
  state.newest_only = gtk_check_button_get_active (self->newest_only);
  state.walls = gtk_check_button_get_active (self->walls);
  anim_volume_session_set_state (self->volumes, state);
}

/* In a group, the old button goes up before the new one goes down. */
static void
tool_toggled (AnimVolumeView *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    control_changed (self);
}

/* Only on a change, so that playing doesn't undo a number that is being typed. */
static void
show_layer (AnimVolumeView *self, AnimSpan span, AnimVolumeState state)
{
  int first = anim_voxel_get (span.min, state.axis),
      last = MAX (anim_voxel_get (span.end, state.axis) - 1, first);
  int layer = anim_voxel_get (state.cursor, state.axis);
  GtkAdjustment *adjustment = gtk_spin_button_get_adjustment (self->layer);

  if (gtk_adjustment_get_lower (adjustment) != first ||
      gtk_adjustment_get_upper (adjustment) != last ||
      gtk_adjustment_get_value (adjustment) != layer)
    gtk_adjustment_configure (adjustment, layer, first, last, 1, 8, 0);
}

static void
volume_changed (AnimVolumeView *self)
{
  const AnimVolume *volume = anim_volume_session_get_volume (self->volumes);
  const GError *error =
      anim_fills_get_error (anim_session_get_fills (anim_panel_get_session (self)));
  AnimVolumeState state = anim_volume_session_get_state (self->volumes);
  g_autofree char *text = NULL;

  /* A drag that goes too far must keep its view, to be able to come back. */
  if (anim_project_in_gesture (anim_session_get_project (anim_panel_get_session (self))))
    error = NULL;
  gtk_stack_set_visible_child (self->stack, volume == NULL  ? self->empty_page
                                            : error != NULL ? GTK_WIDGET (self->failure)
                                                            : self->volume_page);
  if (error != NULL)
    {
      gboolean cancelled = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

      text = cancelled ? NULL : g_markup_escape_text (error->message, -1);
      adw_status_page_set_title (self->failure,
                                 cancelled ? _ ("Fill Cancelled") : _ ("Can’t Fill This Volume"));
      adw_status_page_set_description (self->failure, text);
      gtk_widget_set_visible (self->retry, cancelled);
    }
  if (volume == NULL || error != NULL)
    return;

  self->showing = TRUE;
  gtk_toggle_button_set_active (get_tool_button (self, state.tool), TRUE);
  gtk_drop_down_set_selected (self->axis, state.axis);
  gtk_check_button_set_active (self->cutaway, state.cutaway);
  gtk_check_button_set_active (self->newest_only, state.newest_only);
  gtk_check_button_set_active (self->walls, state.walls);
  show_layer (self, anim_volume_get_span (volume), state);
  self->showing = FALSE;

  text = state.pointing ? anim_spoken_cell (self->volumes, state.pointed) : g_strdup ("");
  if (!g_str_equal (text, gtk_label_get_text (self->readout)))
    gtk_label_set_text (self->readout, text);
}

static void
fit (GtkWidget *widget, const char *name, GVariant *parameter)
{
  anim_volume_pane_fit (anim_orbit_view_get_pane (ANIM_VOLUME_VIEW (widget)->orbit));
  anim_volume_pane_fit (anim_slice_view_get_pane (ANIM_VOLUME_VIEW (widget)->slice));
}

static void
retry (GtkWidget *widget, const char *name, GVariant *parameter)
{
  anim_fills_retry (anim_session_get_fills (anim_panel_get_session (widget)));
}

static void
anim_volume_view_setup (AnimPanel *panel, AnimSession *session)
{
  AnimVolumeView *self = ANIM_VOLUME_VIEW (panel);

  self->volumes = anim_session_get_volumes (session);
  self->orbit = g_object_new (ANIM_TYPE_ORBIT_VIEW, "session", session, NULL);
  self->slice = g_object_new (ANIM_TYPE_SLICE_VIEW, "session", session, NULL);
  adw_bin_set_child (self->orbit_bin, GTK_WIDGET (self->orbit));
  adw_bin_set_child (self->slice_bin, GTK_WIDGET (self->slice));
  anim_panel_connect (self, self->volumes, "changed", G_CALLBACK (volume_changed));
  anim_panel_connect (self, anim_session_get_project (session), "gesture-ended",
                      G_CALLBACK (volume_changed));
  volume_changed (self);
}

static void
anim_volume_view_class_init (AnimVolumeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_volume_view_setup;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/volume/anim-volume-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, stack);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, empty_page);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, volume_page);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, failure);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, retry);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, orbit_bin);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, slice_bin);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, select_tool);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, seed_tool);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, wall_tool);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, erase_tool);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, layer);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, axis);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, cutaway);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, newest_only);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, walls);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeView, readout);
  gtk_widget_class_bind_template_callback (widget_class, control_changed);
  gtk_widget_class_bind_template_callback (widget_class, tool_toggled);
  gtk_widget_class_install_action (widget_class, "volume.fit", NULL, fit);
  gtk_widget_class_install_action (widget_class, "volume.retry", NULL, retry);
}

static void
anim_volume_view_init (AnimVolumeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
