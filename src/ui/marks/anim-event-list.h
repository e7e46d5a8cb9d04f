/* The animation's events, each with its cel, name and text. */

#pragma once

#include "ui/marks/anim-mark-section.h"

#define ANIM_TYPE_EVENT_LIST (anim_event_list_get_type ())
G_DECLARE_FINAL_TYPE (AnimEventList, anim_event_list, ANIM, EVENT_LIST, AnimMarkSection)
