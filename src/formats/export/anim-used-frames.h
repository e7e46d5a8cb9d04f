/* Which frames an export's players can show. */

#pragma once

#include "formats/anim-export.h"

/* From the id of each of the export's sprites to a GArray with a byte for each frame, which is set
 * if a cel shows it in any facing, as a shadow, or through a skin. */
GHashTable *anim_export_find_used_frames (const AnimExport *export);
