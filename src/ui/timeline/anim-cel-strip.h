/* The animation's cels, for editing: select and reorder them, and drag the Start, loop and End
 * handles. Its menu has the commands that act on the selection. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_CEL_STRIP (anim_cel_strip_get_type ())
G_DECLARE_FINAL_TYPE (AnimCelStrip, anim_cel_strip, ANIM, CEL_STRIP, AnimPanel)

/* Asks for the duration of the selected cels. */
void anim_cel_strip_ask_duration (AnimCelStrip *self);

/* Makes a panel of @type under the strip's menu button. */
void anim_cel_strip_add_panel (AnimCelStrip *self, GType type);

/* The cel under @x, which counts from the left of the panel. It may be outside the list. */
int anim_cel_strip_find_cel (AnimCelStrip *self, double x);
