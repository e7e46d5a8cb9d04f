/* Chooses the stage's background and backdrop, and keeps them for the next window.
 *
 * Action "background.read" (s): makes the picture at that path the backdrop.
 * Signal "changed": the background did. */

#pragma once

#include "render/anim-paint-background.h"
#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_BACKGROUND_BUTTON (anim_background_button_get_type ())
G_DECLARE_FINAL_TYPE (
    AnimBackgroundButton, anim_background_button, ANIM, BACKGROUND_BUTTON, AnimPanel)

const AnimBackground *anim_background_button_get (AnimBackgroundButton *self);

/* Whether the user has asked to move the backdrop with the next drag on the stage. */
gboolean anim_background_button_is_placing (AnimBackgroundButton *self);

/* Ends the wait for that drag, as it begins or is called off. Returns whether there was one. */
gboolean anim_background_button_stop_placing (AnimBackgroundButton *self);

/* That drag, in pixels of art from its start, and its end. */
void anim_background_button_drag (AnimBackgroundButton *self, double dx, double dy);
void anim_background_button_drop (AnimBackgroundButton *self, gboolean keep);
