/* The inspector's rows for the way that an animation faces, and for its other facings. */

#pragma once

#include "ui/widgets/anim-panel.h"

#define ANIM_TYPE_FACINGS_SECTION (anim_facings_section_get_type ())
G_DECLARE_FINAL_TYPE (AnimFacingsSection, anim_facings_section, ANIM, FACINGS_SECTION, AnimPanel)
