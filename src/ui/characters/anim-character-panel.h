/* The inspector's tab for a character: the defaults of its animations. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_CHARACTER_PANEL (anim_character_panel_get_type ())
G_DECLARE_FINAL_TYPE (AnimCharacterPanel, anim_character_panel, ANIM, CHARACTER_PANEL, AnimPanel)
