/* The Flow view: how the animations of the selected character lead to each other. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_FLOW_VIEW (anim_flow_view_get_type ())
G_DECLARE_FINAL_TYPE (AnimFlowView, anim_flow_view, ANIM, FLOW_VIEW, AnimPanel)
