/* The SHP of a planned section. */

#pragma once

#include "formats/anim-export.h"
#include "formats/westwood/export/anim-indexer.h"
#include "formats/westwood/export/anim-section-plan.h"

/* Shows an adaptive @indexer the section's frames. */
gboolean anim_section_image_study (AnimExport *export,
                                   const AnimSectionPlan *plan,
                                   AnimIndexer *indexer,
                                   GError **error);

/* It notes what the frames lose. */
GBytes *anim_section_image_encode (AnimExport *export,
                                   const AnimSectionPlan *plan,
                                   AnimIndexer *indexer,
                                   GError **error);
