/* A run is edits in a row that merge into one undo step, such as those of a spin button that is
 * held. */

#pragma once

#include "model/anim-project.h"

/* The next edit is a step of its own, whatever its merge key. */
void anim_project_end_run (AnimProject *self);
