/* The layers of the selected sprite's file, each with a check for whether it is drawn. It hides
 * itself when there is no choice to make. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_LAYER_LIST (anim_layer_list_get_type ())
G_DECLARE_FINAL_TYPE (AnimLayerList, anim_layer_list, ANIM, LAYER_LIST, AnimPanel)
