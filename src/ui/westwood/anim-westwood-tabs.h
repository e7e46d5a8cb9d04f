/* The inspector's tabs under the Westwood rules. */

#pragma once

#include "document/westwood/anim-westwood.h"
#include "ui/widgets/anim-panel.h"

/* The keys by which an animation plays. */
#define ANIM_TYPE_WESTWOOD_PLAYBACK (anim_westwood_playback_get_type ())
G_DECLARE_FINAL_TYPE (
    AnimWestwoodPlayback, anim_westwood_playback, ANIM, WESTWOOD_PLAYBACK, AnimPanel)

/* What takes their place for an action of an infantry unit. */
#define ANIM_TYPE_INFANTRY_SECTION (anim_infantry_section_get_type ())
G_DECLARE_FINAL_TYPE (AnimInfantrySection, anim_infantry_section, ANIM, INFANTRY_SECTION, AnimPanel)

/* A building's slots, or those that an animation is in, with the current one's place. */
#define ANIM_TYPE_SLOTS_SECTION (anim_slots_section_get_type ())
G_DECLARE_FINAL_TYPE (AnimSlotsSection, anim_slots_section, ANIM, SLOTS_SECTION, AnimPanel)

/* The keys by which its image is found and drawn. */
#define ANIM_TYPE_WESTWOOD_DRAWING (anim_westwood_drawing_get_type ())
G_DECLARE_FINAL_TYPE (AnimWestwoodDrawing, anim_westwood_drawing, ANIM, WESTWOOD_DRAWING, AnimPanel)

/* The game that is being previewed: its rules, speed and folder. */
#define ANIM_TYPE_WESTWOOD_SETTINGS (anim_westwood_settings_get_type ())
G_DECLARE_FINAL_TYPE (
    AnimWestwoodSettings, anim_westwood_settings, ANIM, WESTWOOD_SETTINGS, AnimPanel)
