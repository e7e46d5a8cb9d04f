/* What the inspector says while several records are selected: how many, and in what the animations
 * among them differ. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_MANY_NOTE (anim_many_note_get_type ())
G_DECLARE_FINAL_TYPE (AnimManyNote, anim_many_note, ANIM, MANY_NOTE, AnimPanel)
