/* The keys of Play mode, beside the stage. They light up while they are down, and each opens a
 * popover that changes it. */

#pragma once

#include "ui/stage/anim-stage-layer.h"

#define ANIM_TYPE_KEY_LIST (anim_key_list_get_type ())
G_DECLARE_FINAL_TYPE (AnimKeyList, anim_key_list, ANIM, KEY_LIST, AnimStageLayer)
