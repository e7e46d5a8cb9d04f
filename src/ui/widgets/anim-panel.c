#include "ui/widgets/anim-panel.h"

typedef struct
{
  AnimSession *session;
  GPtrArray *handlers; /* of GClosure */
} AnimPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (AnimPanel, anim_panel, ADW_TYPE_BIN)

static AnimPanelPrivate *
get_private (gpointer panel)
{
  return anim_panel_get_instance_private (panel);
}

AnimSession *
anim_panel_get_session (gpointer panel)
{
  return get_private (panel)->session;
}

void
anim_panel_connect (gpointer panel, gpointer source, const char *signal, GCallback handler)
{
  GClosure *closure = g_cclosure_new_swap (handler, panel, NULL);

  g_ptr_array_add (get_private (panel)->handlers, g_closure_ref (closure));
  g_signal_connect_closure (source, signal, closure, FALSE);
}

static void
drop_handler (gpointer closure)
{
  g_closure_invalidate (closure);
  g_closure_unref (closure);
}

static void
playback_moved (AnimPanel *self)
{
  ANIM_PANEL_GET_CLASS (self)->moved (self, get_private (self)->session);
}

static void
anim_panel_constructed (GObject *object)
{
  AnimPanel *self = ANIM_PANEL (object);
  AnimPanelClass *klass = ANIM_PANEL_GET_CLASS (self);
  AnimSession *session = get_private (self)->session;

  G_OBJECT_CLASS (anim_panel_parent_class)->constructed (object);

  if (klass->setup != NULL)
    klass->setup (self, session);
  if (klass->update != NULL)
    {
      anim_panel_connect (self, session, "changed", G_CALLBACK (klass->update));
      klass->update (self, session);
    }
  if (klass->moved != NULL)
    anim_panel_connect (self, anim_session_get_playback (session), "moved",
                        G_CALLBACK (playback_moved));
}

static void
anim_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  get_private (object)->session = g_value_dup_object (value);
}

static void
anim_panel_dispose (GObject *object)
{
  g_ptr_array_set_size (get_private (object)->handlers, 0);

  G_OBJECT_CLASS (anim_panel_parent_class)->dispose (object);
}

static void
anim_panel_finalize (GObject *object)
{
  g_ptr_array_unref (get_private (object)->handlers);
  g_object_unref (get_private (object)->session);

  G_OBJECT_CLASS (anim_panel_parent_class)->finalize (object);
}

static void
anim_panel_class_init (AnimPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = anim_panel_constructed;
  object_class->set_property = anim_panel_set_property;
  object_class->dispose = anim_panel_dispose;
  object_class->finalize = anim_panel_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("session", NULL, NULL, ANIM_TYPE_SESSION,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
anim_panel_init (AnimPanel *self)
{
  get_private (self)->handlers = g_ptr_array_new_with_free_func (drop_handler);
}
