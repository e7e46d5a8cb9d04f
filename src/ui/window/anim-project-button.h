/* The project's name in the header bar, which opens the settings that hold for all its animations.
 */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_PROJECT_BUTTON (anim_project_button_get_type ())
G_DECLARE_FINAL_TYPE (AnimProjectButton, anim_project_button, ANIM, PROJECT_BUTTON, AnimPanel)

/* With NULL it hides. */
void anim_project_button_set_title (AnimProjectButton *self, const char *title);
