/* Keeps every window clear of faults in how GTK 4.8 follows the focus and the pointer. */

#pragma once

#include <glib-object.h>

void anim_workarounds_init (void);

/* Calls @hook whenever any object of @type emits @signal. */
void anim_add_hook (GType type, const char *signal, GSignalEmissionHook hook);
