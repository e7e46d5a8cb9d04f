/* The take of Play mode, in the cel strip's place. A drag scrubs it, a double click selects the
 * animation that played there, and its menu starts another or hands this one on. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_TAKE_VIEW (anim_take_view_get_type ())
G_DECLARE_FINAL_TYPE (AnimTakeView, anim_take_view, ANIM, TAKE_VIEW, AnimPanel)
