/* The inspector's section for a sprite: its file, its slicing and its layers.
 *
 * Actions: "sprite.choose-file"; "sprite.set-file" (s), which takes the path; "sprite.guess"; and
 * "sprite.use-ticks". */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_SPRITE_PANEL (anim_sprite_panel_get_type ())
G_DECLARE_FINAL_TYPE (AnimSpritePanel, anim_sprite_panel, ANIM, SPRITE_PANEL, AnimPanel)
