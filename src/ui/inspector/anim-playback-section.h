/* The selected animation's mode, loop fields and timing. Each loop field says how it counts and
 * what it comes to, and "Plays" spells out the result. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_PLAYBACK_SECTION (anim_playback_section_get_type ())
G_DECLARE_FINAL_TYPE (AnimPlaybackSection, anim_playback_section, ANIM, PLAYBACK_SECTION, AnimPanel)
