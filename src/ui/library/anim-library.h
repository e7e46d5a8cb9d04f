/* The pane that lists the project's sprites, animations and volumes, and searches them. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_LIBRARY (anim_library_get_type ())
G_DECLARE_FINAL_TYPE (AnimLibrary, anim_library, ANIM, LIBRARY, AnimPanel)

void anim_library_search (AnimLibrary *self);
