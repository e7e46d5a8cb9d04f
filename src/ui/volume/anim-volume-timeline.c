#include "ui/volume/anim-volume-timeline.h"

#include <glib/gi18n.h>

#include "model/volume/anim-spoken-volume.h"
#include "render/volume/anim-depth-chart.h"
#include "ui/dialogs/anim-chooser.h"
#include "ui/volume/anim-bake-dialog.h"
#include "ui/widgets/anim-drawing.h"
#include "ui/widgets/anim-ticker.h"

/* In the order of the template's list. */
static const int rates[] = { 3, 6, 12, 24, 60, 240 };

struct _AnimVolumeTimeline
{
  AnimPanel parent_instance;

  AnimVolumeSession *volumes;
  GtkWidget *chart;
  AnimTicker ticker;
  AnimVolumeState before_drag;
  AnimBakeOptions bake_options;

  GtkButton *play;
  GtkDropDown *rate;
  GtkLabel *position, *counts, *cut_short;
  AdwBin *chart_bin;
};

G_DEFINE_FINAL_TYPE (AnimVolumeTimeline, anim_volume_timeline, ANIM_TYPE_PANEL)

static void
tick (GtkWidget *widget, gint64 elapsed)
{
  anim_volume_session_advance (ANIM_VOLUME_TIMELINE (widget)->volumes,
                               (double) elapsed / G_USEC_PER_SEC);
}

static void
show_counts (AnimVolumeTimeline *self, const AnimVoxelScene *scene, int depth)
{
  const AnimFill *fill = scene->fill;
  int so_far = anim_voxel_scene_count_to (scene, depth);
  g_autofree char *position = g_strdup_printf (_ ("Depth %d of %d"), depth, fill->last_depth);
  g_autofree char *counts = g_strdup_printf (
      ngettext ("%'d of %'d cell · %'d new", "%'d of %'d cells · %'d new", fill->count), so_far,
      fill->count, so_far - anim_voxel_scene_count_to (scene, depth - 1));

  gtk_label_set_text (self->position, fill->count > 0 ? position : _ ("No Seeds"));
  gtk_label_set_text (
      self->counts, fill->count > 0 ? counts : _ ("Click a cell in the slice with the Seed tool"));
  if (!anim_fills_is_current (anim_session_get_fills (anim_panel_get_session (self))))
    {
      gtk_label_set_text (self->position, _ ("Filling…"));
      gtk_label_set_text (self->counts, "");
    }
  gtk_label_set_text (self->cut_short, fill->truncated ? _ ("Truncated") : _ ("At Max Depth"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->cut_short),
                               fill->truncated ? _ ("The fill stopped at Max Count")
                                               : _ ("The fill would go further but for Max Depth"));
}

static void
volume_changed (AnimVolumeTimeline *self)
{
  AnimFills *fills = anim_session_get_fills (anim_panel_get_session (self));
  const AnimVoxelScene *scene = anim_fills_get_scene (fills);
  AnimVolumeState state = anim_volume_session_get_state (self->volumes);
  gboolean expected = anim_volume_session_get_volume (self->volumes) != NULL &&
                      anim_fills_get_error (fills) == NULL;
  const char *icon =
      state.playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";

  if (g_strcmp0 (gtk_button_get_icon_name (self->play), icon) != 0)
    {
      gtk_button_set_icon_name (self->play, icon);
      anim_style_name (self->play, state.playing ? _ ("Pause") : _ ("Play"));
    }
  if (scene != NULL)
    show_counts (self, scene, state.depth);
  else
    gtk_label_set_text (self->position, expected ? _ ("Filling…") : _ ("No Fill"));

  gtk_widget_set_visible (GTK_WIDGET (self->counts), scene != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->cut_short),
                          scene != NULL && (scene->fill->truncated || scene->fill->held_back));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "fill.bake",
                                 scene != NULL && scene->fill->count > 0 &&
                                     anim_fills_is_current (fills));
  anim_ticker_set_running (&self->ticker, GTK_WIDGET (self),
                           state.playing && scene != NULL &&
                               scene->fill->last_depth > scene->fill->first_depth);
  gtk_widget_queue_draw (self->chart);
}

void
anim_volume_timeline_toggle_playing (AnimVolumeTimeline *self)
{
  const AnimVoxelScene *scene = anim_volume_session_get_scene (self->volumes);
  AnimVolumeState state = anim_volume_session_get_state (self->volumes);

  state.playing = !state.playing;
  if (state.playing && scene != NULL && state.depth == scene->fill->last_depth)
    state.depth = scene->fill->first_depth;
  anim_volume_session_set_state (self->volumes, state);
}

/* Steps of 1 and -1 go to the next depth and the one before, and 2 and -2 to either end. */
static void
step_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AnimVolumeTimeline *self = ANIM_VOLUME_TIMELINE (widget);
  int direction = g_variant_get_int32 (parameter);
  int depth = anim_volume_session_get_state (self->volumes).depth;

  if (anim_volume_session_get_scene (self->volumes) != NULL)
    anim_volume_session_seek (self->volumes, ABS (direction) == 1 ? depth + direction
                                                                  : direction * (G_MAXINT / 4));
}

static void
rate_changed (AnimVolumeTimeline *self)
{
  AnimVolumeState state = anim_volume_session_get_state (self->volumes);

  state.rate = rates[gtk_drop_down_get_selected (self->rate)];
  anim_volume_session_set_state (self->volumes, state);
}

static void
paint (gpointer owner, cairo_t *cr, const AnimTheme *theme, int width, int height)
{
  AnimVolumeTimeline *self = owner;
  const AnimVoxelScene *scene = anim_volume_session_get_scene (self->volumes);

  if (scene != NULL && scene->fill->count > 0)
    anim_paint_depth_chart (cr, theme, scene, anim_volume_session_get_state (self->volumes).depth,
                            width, height);
}

static void
drag (gpointer owner, const AnimPointer *pointer)
{
  AnimVolumeTimeline *self = owner;
  const AnimVoxelScene *scene = anim_volume_session_get_scene (self->volumes);

  if (scene != NULL)
    anim_volume_session_seek (
        self->volumes,
        anim_depth_chart_find (scene->fill, gtk_widget_get_width (self->chart), pointer->x));
}

static gboolean
press (gpointer owner, const AnimPointer *pointer)
{
  AnimVolumeTimeline *self = owner;

  self->before_drag = anim_volume_session_get_state (self->volumes);
  drag (self, pointer);
  return TRUE;
}

static void
release (gpointer owner, const AnimPointer *pointer, gboolean keep)
{
  AnimVolumeTimeline *self = owner;

  if (!keep)
    anim_volume_session_set_state (self->volumes, self->before_drag);
}

static char *
describe (gpointer owner)
{
  return anim_spoken_depth (ANIM_VOLUME_TIMELINE (owner)->volumes);
}

static void
bake_into (gpointer self, const char *const *folders)
{
  anim_volume_bake (anim_panel_get_session (self), &ANIM_VOLUME_TIMELINE (self)->bake_options,
                    folders[0]);
}

static void
bake_confirmed (AnimVolumeTimeline *self, const char *response, AnimBakeDialog *dialog)
{
  const char *path =
      anim_project_get_path (anim_session_get_project (anim_panel_get_session (self)));
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;

  self->bake_options = anim_bake_dialog_get_options (dialog);
  if (folder != NULL)
    bake_into (self, (const char *[]){ folder, NULL });
  else
    anim_chooser_run (&(AnimChooser){ _ ("Choose a Folder for the Sheet"),
                                      GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER },
                      self, bake_into);
}

static void
bake_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AnimBakeDialog *dialog = anim_bake_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)),
                                                 anim_panel_get_session (widget),
                                                 &ANIM_VOLUME_TIMELINE (widget)->bake_options);

  g_signal_connect_object (dialog, "response::bake", G_CALLBACK (bake_confirmed), widget,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
anim_volume_timeline_setup (AnimPanel *panel, AnimSession *session)
{
  static const AnimDrawingFuncs funcs = { paint, press, drag, release, .describe = describe };
  AnimVolumeTimeline *self = ANIM_VOLUME_TIMELINE (panel);

  self->ticker.func = tick;
  self->volumes = anim_session_get_volumes (session);
  self->chart = anim_drawing_new (_ ("Depth Timeline"), &funcs, self);
  adw_bin_set_child (self->chart_bin, self->chart);
  anim_panel_connect (self, self->rate, "notify::selected", G_CALLBACK (rate_changed));
  anim_panel_connect (self, self->volumes, "changed", G_CALLBACK (volume_changed));
  volume_changed (self);
}

static void
anim_volume_timeline_class_init (AnimVolumeTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_volume_timeline_setup;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/volume/anim-volume-timeline.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeTimeline, play);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeTimeline, rate);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeTimeline, position);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeTimeline, counts);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeTimeline, cut_short);
  gtk_widget_class_bind_template_child (widget_class, AnimVolumeTimeline, chart_bin);
  gtk_widget_class_bind_template_callback (widget_class, anim_volume_timeline_toggle_playing);
  gtk_widget_class_install_action (widget_class, "fill.step", "i", step_activated);
  gtk_widget_class_install_action (widget_class, "fill.bake", NULL, bake_activated);
}

static void
anim_volume_timeline_init (AnimVolumeTimeline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->bake_options.scale = ANIM_DEFAULT_BAKE_SCALE;
}
