#include "ui/tweens/anim-path-layer.h"

#include <glib/gi18n.h>

#include "render/anim-paint-tweens.h"

struct _AnimPathLayer
{
  AnimStageLayer parent_instance;

  GtkToggleButton *toggle;
};

G_DEFINE_FINAL_TYPE (AnimPathLayer, anim_path_layer, ANIM_TYPE_STAGE_LAYER)

static void
anim_path_layer_paint_over (AnimStageLayer *layer, cairo_t *cr, const AnimScene *scene)
{
  if (gtk_toggle_button_get_active (ANIM_PATH_LAYER (layer)->toggle) &&
      anim_tweens_have_path (scene->compiled->original->tweens))
    anim_paint_tween_path (cr, scene);
}

static void
anim_path_layer_update (AnimPanel *panel, AnimSession *session)
{
  const AnimAnimation *original = anim_session_get_original (session);

  gtk_widget_set_visible (GTK_WIDGET (panel),
                          original != NULL && anim_tweens_have_path (original->tweens));
}

static void
anim_path_layer_class_init (AnimPathLayerClass *klass)
{
  ANIM_PANEL_CLASS (klass)->update = anim_path_layer_update;
  ANIM_STAGE_LAYER_CLASS (klass)->paint_over = anim_path_layer_paint_over;
}

static void
anim_path_layer_init (AnimPathLayer *self)
{
  self->toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "anim-path-symbolic", "active",
                               TRUE, "has-frame", FALSE, NULL);
  anim_style_name (self->toggle, _ ("Show Tween Path"));
  g_signal_connect_swapped (self->toggle, "toggled", G_CALLBACK (anim_stage_layer_redraw), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->toggle));
}
