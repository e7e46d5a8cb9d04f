#include "ui/stage/anim-stage-layer.h"

G_DEFINE_ABSTRACT_TYPE (AnimStageLayer, anim_stage_layer, ANIM_TYPE_PANEL)

static guint redraw_signal, resize_signal;

void
anim_stage_layer_redraw (gpointer layer)
{
  g_signal_emit (layer, redraw_signal, 0);
}

void
anim_stage_layer_resize (gpointer layer)
{
  g_signal_emit (layer, resize_signal, 0);
}

static void
anim_stage_layer_class_init (AnimStageLayerClass *klass)
{
  redraw_signal = g_signal_new ("redraw", ANIM_TYPE_STAGE_LAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  resize_signal = g_signal_new ("resize", ANIM_TYPE_STAGE_LAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
anim_stage_layer_init (AnimStageLayer *self)
{
}
