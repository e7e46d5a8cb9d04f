#include "ui/crowd/anim-crowd-layer.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/shot/anim-shot-company.h"
#include "ui/crowd/anim-crowd-members.h"

struct _AnimCrowdLayer
{
  AnimStageLayer parent_instance;

  AnimCrowdMembers *members;
  AnimCrowd *crowd; /* made when it is next drawn */
  guint64 texture_bytes;
  const AnimArt *lone_art; /* the one that texture_bytes is for, when there is no crowd */

  /* The crowd's own time, which follows the playhead but carries on when that starts over. */
  AnimTime time, playhead;

  GtkLabel *badge;
  GtkSpinButton *count, *seed;
  GtkRange *slider;
  AdwBin *members_slot;
};

G_DEFINE_FINAL_TYPE (AnimCrowdLayer, anim_crowd_layer, ANIM_TYPE_STAGE_LAYER)

static void
disband (AnimCrowdLayer *self)
{
  g_clear_pointer (&self->crowd, anim_crowd_free);
  self->lone_art = NULL;
  self->texture_bytes = 0;
  anim_stage_layer_redraw (self);
}

/* Frames from another size of crowd would only blur the figures for this one. */
static void
count_changed (AnimCrowdLayer *self)
{
  int count = gtk_spin_button_get_value_as_int (self->count);
  g_autofree char *text = g_strdup_printf ("%'d", count);

  gtk_label_set_text (self->badge, text);
  gtk_widget_set_visible (GTK_WIDGET (self->badge), count > 1);
  gtk_range_set_value (self->slider, log10 (count));
  anim_frame_meter_reset (anim_session_get_meter (anim_panel_get_session (self)));
  disband (self);
}

static void
opened (AnimCrowdLayer *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->count));
}

/* Keeps two digits, so that the slider lands on round numbers. */
static gboolean
slider_moved (AnimCrowdLayer *self, GtkScrollType type, double power)
{
  double unit = pow (10, fmax (floor (power) - 1, 0));

  gtk_spin_button_set_value (self->count, round (pow (10, power) / unit) * unit);
  return TRUE;
}

static void
set_counters (AnimCrowdLayer *self, int instances, int draws)
{
  AnimFrameStats *stats = anim_session_get_meter (anim_panel_get_session (self))->render;

  anim_frame_stats_set_counter (stats, N_ ("Instances"), instances);
  anim_frame_stats_set_counter (stats, N_ ("Draws"), draws);
  anim_frame_stats_set_counter (stats, N_ ("Texture bytes"), (double) self->texture_bytes);
}

static void
count_lone_sprite (AnimCrowdLayer *self, const AnimScene *scene)
{
  const AnimArt *art = scene->compiled->art;

  if (art != self->lone_art)
    self->texture_bytes = art != NULL ? anim_art_get_bytes (art) : 0;
  self->lone_art = art;
  set_counters (self, 1, art != NULL ? 1 + (scene->sample.shadow_frame >= 0) : 0);
}

static void
gather (AnimCrowdLayer *self, const AnimScene *scene)
{
  g_autoptr (GArray) members =
      g_array_copy ((GArray *) anim_crowd_members_get_list (self->members));

  for (guint i = 0; i < members->len; i++)
    g_array_index (members, AnimCrowdMember, i).facing = scene->playthrough->first->bearing;
  self->crowd = anim_crowd_new (scene->playthrough->snapshot, (AnimCrowdMember *) members->data,
                                (int) members->len, gtk_spin_button_get_value_as_int (self->count),
                                gtk_spin_button_get_value_as_int (self->seed));
  self->texture_bytes = anim_crowd_get_texture_bytes (self->crowd);
}

/* The stage's zoom button shows the zoom that was asked for. */
static void
note_zoom (cairo_t *cr, const AnimScene *scene, double zoom)
{
  g_autofree char *text = g_strdup_printf (_ ("Drawn at %.0f%% to fit the crowd"), zoom * 100);
  double width;

  cairo_set_source_rgba (cr, 0, 0, 0, 0);
  width = anim_paint_text (cr, scene->theme, text, 0, 0, 0, ANIM_TEXT_START);
  anim_paint_rounded (cr, scene->width - width - 22, scene->height - 28, width + 16, 22, 6);
  anim_paint_fill (cr, scene->theme->background, 0.9);
  anim_paint_set_color (cr, scene->theme->foreground, 1);
  anim_paint_text (cr, scene->theme, text, scene->width - 14, scene->height - 17, 0, ANIM_TEXT_END);
}

/* The widget's context only records, to play back later. Painting into an image instead is faster,
 * and spends the time here, where it is measured. */
static void
paint_crowd (AnimCrowdLayer *self, cairo_t *cr, const AnimScene *scene)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  AnimCrowdView view = { scene->width * scale, scene->height * scale, scene->zoom * scale,
                         self->time, scene->parameter };
  cairo_surface_t *field =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, view.width, view.height);
  cairo_t *field_cr = cairo_create (field);

  view.zoom = anim_crowd_fit_zoom (self->crowd, &view);
  set_counters (self, anim_crowd_get_count (self->crowd),
                anim_crowd_paint (self->crowd, field_cr, &view));
  cairo_destroy (field_cr);

  cairo_surface_set_device_scale (field, scale, scale);
  cairo_save (cr);
  cairo_set_source_surface (cr, field, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (field);

  if (view.zoom < scene->zoom * scale)
    note_zoom (cr, scene, view.zoom / scale);
}

static gboolean
anim_crowd_layer_paint_instead (AnimStageLayer *layer, cairo_t *cr, const AnimScene *scene)
{
  AnimCrowdLayer *self = ANIM_CROWD_LAYER (layer);

  if (gtk_spin_button_get_value_as_int (self->count) == 1)
    {
      count_lone_sprite (self, scene);
      return FALSE;
    }

  if (self->crowd == NULL)
    gather (self, scene);
  paint_crowd (self, cr, scene);
  return TRUE;
}

static void
anim_crowd_layer_add_to_shot (AnimStageLayer *layer, AnimShot *shot, const AnimScene *scene)
{
  AnimCrowdLayer *self = ANIM_CROWD_LAYER (layer);

  if (gtk_spin_button_get_value_as_int (self->count) == 1)
    return;

  if (self->crowd == NULL)
    gather (self, scene);
  anim_shot_add_crowd (shot, g_steal_pointer (&self->crowd),
                       &(AnimCrowdView){ scene->width, scene->height, scene->zoom });
}

static void
anim_crowd_layer_moved (AnimPanel *panel, AnimSession *session)
{
  AnimCrowdLayer *self = ANIM_CROWD_LAYER (panel);
  AnimPlayback *playback = anim_session_get_playback (session);
  AnimTime playhead = anim_playback_get_time (playback);

  if (playhead > 0 || !anim_playback_get_playing (playback))
    self->time += playhead - self->playhead;
  self->playhead = playhead;
}

static void
anim_crowd_layer_setup (AnimPanel *panel, AnimSession *session)
{
  AnimCrowdLayer *self = ANIM_CROWD_LAYER (panel);

  self->members = g_object_new (ANIM_TYPE_CROWD_MEMBERS, "session", session, NULL);
  adw_bin_set_child (self->members_slot, GTK_WIDGET (self->members));
  anim_panel_connect (self, self->members, "changed", G_CALLBACK (disband));
  anim_panel_connect (self, self->seed, "value-changed", G_CALLBACK (disband));
  anim_panel_connect (self, self->count, "value-changed", G_CALLBACK (count_changed));
}

static void
anim_crowd_layer_finalize (GObject *object)
{
  g_clear_pointer (&ANIM_CROWD_LAYER (object)->crowd, anim_crowd_free);

  G_OBJECT_CLASS (anim_crowd_layer_parent_class)->finalize (object);
}

static void
anim_crowd_layer_class_init (AnimCrowdLayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = anim_crowd_layer_finalize;
  ANIM_PANEL_CLASS (klass)->setup = anim_crowd_layer_setup;
  ANIM_PANEL_CLASS (klass)->moved = anim_crowd_layer_moved;
  ANIM_STAGE_LAYER_CLASS (klass)->paint_instead = anim_crowd_layer_paint_instead;
  ANIM_STAGE_LAYER_CLASS (klass)->add_to_shot = anim_crowd_layer_add_to_shot;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/crowd/anim-crowd-layer.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimCrowdLayer, badge);
  gtk_widget_class_bind_template_child (widget_class, AnimCrowdLayer, count);
  gtk_widget_class_bind_template_child (widget_class, AnimCrowdLayer, seed);
  gtk_widget_class_bind_template_child (widget_class, AnimCrowdLayer, slider);
  gtk_widget_class_bind_template_child (widget_class, AnimCrowdLayer, members_slot);
  gtk_widget_class_bind_template_callback (widget_class, slider_moved);
  gtk_widget_class_bind_template_callback (widget_class, opened);
}

static void
anim_crowd_layer_init (AnimCrowdLayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->count, 1, ANIM_MAX_CROWD);
  for (int power = 1; power < log10 (ANIM_MAX_CROWD); power++)
    gtk_scale_add_mark (GTK_SCALE (self->slider), power, GTK_POS_BOTTOM, NULL);
}
