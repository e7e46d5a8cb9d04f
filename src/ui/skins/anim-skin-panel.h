/* The inspector's tab for a skin: its layer, the sprites that it draws, and their colours. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_SKIN_PANEL (anim_skin_panel_get_type ())
G_DECLARE_FINAL_TYPE (AnimSkinPanel, anim_skin_panel, ANIM, SKIN_PANEL, AnimPanel)
