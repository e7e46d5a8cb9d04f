/* The current target's folder, label, and those of its options that its format uses. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_TARGET_FORM (anim_target_form_get_type ())
G_DECLARE_FINAL_TYPE (AnimTargetForm, anim_target_form, ANIM, TARGET_FORM, AnimPanel)

/* Call when the current target changes, or is another. */
void anim_target_form_update (AnimTargetForm *self);

/* Applies what is half typed. If that is refused, it gets the keyboard, and this returns FALSE. */
gboolean anim_target_form_commit (AnimTargetForm *self);
