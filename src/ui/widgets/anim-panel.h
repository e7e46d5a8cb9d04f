/* The base of every view, bar and inspector section: a bin that follows the session.
 *
 * Make one with g_object_new (TYPE, "session", session, NULL). */

#pragma once

#include <adwaita.h>

#include "model/anim-session.h"

#define ANIM_TYPE_PANEL (anim_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (AnimPanel, anim_panel, ANIM, PANEL, AdwBin)

/* All are optional, and none is called once the panel is being disposed. */
struct _AnimPanelClass
{
  AdwBinClass parent_class;

  /* The session is there: make what needs it. */
  void (*setup) (AnimPanel *self, AnimSession *session);

  /* After setup, and whenever the project or the selection has changed. */
  void (*update) (AnimPanel *self, AnimSession *session);

  /* The playhead moved, which it does on every frame while playing. */
  void (*moved) (AnimPanel *self, AnimSession *session);
};

AnimSession *anim_panel_get_session (gpointer panel);

/* Connects a handler, with @panel as its first argument, until the panel's disposal begins. */
void anim_panel_connect (gpointer panel, gpointer source, const char *signal, GCallback handler);
