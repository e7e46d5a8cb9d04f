/* Something to do later: a closure with no arguments of its own, such as
 * g_cclosure_new_object_swap() makes. It does nothing once its object is gone. */

#pragma once

#include <glib-object.h>

/* Takes a floating closure, or NULL, and returns a reference to it. */
GClosure *anim_action_keep (GClosure *action);

/* @sender, a GObject, is the callback's other argument. */
void anim_action_run (GClosure *action, gpointer sender);
