/* The animation's boxes, points and pivot, to choose from and add to. */

#pragma once

#include "ui/marks/anim-mark-section.h"

#define ANIM_TYPE_MARK_LIST (anim_mark_list_get_type ())
G_DECLARE_FINAL_TYPE (AnimMarkList, anim_mark_list, ANIM, MARK_LIST, AnimMarkSection)
