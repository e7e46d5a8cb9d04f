/* The inspector's page for how an animation answers the game: its priority, its buffer, its cancel
 * windows and what follows it. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_CONTROL_PANEL (anim_control_panel_get_type ())
G_DECLARE_FINAL_TYPE (AnimControlPanel, anim_control_panel, ANIM, CONTROL_PANEL, AnimPanel)
