/* The line under the loop fields that spells out what plays, in the timeline's colours. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_SEQUENCE_LABEL (anim_sequence_label_get_type ())
G_DECLARE_FINAL_TYPE (AnimSequenceLabel, anim_sequence_label, ANIM, SEQUENCE_LABEL, AnimPanel)
