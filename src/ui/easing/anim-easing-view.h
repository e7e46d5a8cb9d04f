/* The Easing view: the gallery, the graph and their bar. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_EASING_VIEW (anim_easing_view_get_type ())
G_DECLARE_FINAL_TYPE (AnimEasingView, anim_easing_view, ANIM, EASING_VIEW, AnimPanel)
