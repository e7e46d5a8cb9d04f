#include "model/anim-action.h"

GClosure *
anim_action_keep (GClosure *action)
{
  if (action == NULL)
    return NULL;

  g_closure_sink (g_closure_ref (action));
  g_closure_set_marshal (action, g_cclosure_marshal_VOID__VOID);
  return action;
}

void
anim_action_run (GClosure *action, gpointer sender)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init_from_instance (&value, sender);
  g_closure_invoke (action, NULL, 1, &value, NULL);
}
