/* The selected track's name and colour, and its mark on the cel as numbers. */

#pragma once

#include "ui/marks/anim-mark-section.h"

#define ANIM_TYPE_MARK_DETAILS (anim_mark_details_get_type ())
G_DECLARE_FINAL_TYPE (AnimMarkDetails, anim_mark_details, ANIM, MARK_DETAILS, AnimMarkSection)
