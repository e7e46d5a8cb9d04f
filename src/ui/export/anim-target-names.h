/* A row of the target's form that unfolds to tick characters or skins. */

#pragma once

#include <adwaita.h>

#include "document/anim-target.h"

#define ANIM_TYPE_TARGET_NAMES (anim_target_names_get_type ())
G_DECLARE_FINAL_TYPE (AnimTargetNames, anim_target_names, ANIM, TARGET_NAMES, AdwExpanderRow)

/* For a target's Characters or Skins. @none is what it says while nothing is ticked. It emits
 * "edited" with the field's new text. */
AnimTargetNames *anim_target_names_new (const AnimField *field, const char *none);

/* Returns whether there is anything to tick. */
gboolean anim_target_names_show (AnimTargetNames *self,
                                 const AnimSnapshot *snapshot,
                                 const AnimTarget *target);
