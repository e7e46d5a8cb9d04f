/* The selected box's startup, active and recovery ticks, and its reach. */

#pragma once

#include "ui/marks/anim-mark-section.h"

#define ANIM_TYPE_FRAME_DATA_CARD (anim_frame_data_card_get_type ())
G_DECLARE_FINAL_TYPE (
    AnimFrameDataCard, anim_frame_data_card, ANIM, FRAME_DATA_CARD, AnimMarkSection)
