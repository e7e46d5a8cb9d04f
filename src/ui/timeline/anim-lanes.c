#include "ui/timeline/anim-lanes.h"

typedef struct
{
  AnimSession *session;
} AnimLanesPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (AnimLanes, anim_lanes, G_TYPE_OBJECT)

static guint redraw_signal;

static AnimLanesPrivate *
get_private (gpointer lanes)
{
  return anim_lanes_get_instance_private (lanes);
}

AnimSession *
anim_lanes_get_session (gpointer lanes)
{
  return get_private (lanes)->session;
}

void
anim_lanes_redraw (gpointer lanes)
{
  g_signal_emit (lanes, redraw_signal, 0);
}

static void
anim_lanes_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  get_private (object)->session = g_value_dup_object (value);
}

static void
anim_lanes_finalize (GObject *object)
{
  g_object_unref (get_private (object)->session);

  G_OBJECT_CLASS (anim_lanes_parent_class)->finalize (object);
}

static void
anim_lanes_class_init (AnimLanesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = anim_lanes_set_property;
  object_class->finalize = anim_lanes_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("session", NULL, NULL, ANIM_TYPE_SESSION,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  redraw_signal = g_signal_new ("redraw", ANIM_TYPE_LANES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
anim_lanes_init (AnimLanes *self)
{
}
