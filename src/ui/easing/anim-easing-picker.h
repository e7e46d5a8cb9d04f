/* An entry for an easing, over a gallery of the project's curves and every named easing. It says
 * why text is refused.
 *
 * Signal "picked" (const char *text): one that anim_curve_resolve() accepts. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_EASING_PICKER (anim_easing_picker_get_type ())
G_DECLARE_FINAL_TYPE (AnimEasingPicker, anim_easing_picker, ANIM, EASING_PICKER, AnimPanel)

/* Shows which is in use; "" for none. It leaves what is being typed alone unless that changed. */
void anim_easing_picker_show (AnimEasingPicker *self, const char *text);
