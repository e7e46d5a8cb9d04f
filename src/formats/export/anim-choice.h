/* Which records an export holds: those that its target chooses, and all that they lead to. */

#pragma once

#include "formats/anim-export.h"

/* Sets the export's `partial`, `chosen` and `worn`, from its target and the animation @only, which
 * may be 0. Returns the set of the records to export, or NULL if the target names one that does not
 * exist. */
GHashTable *anim_export_choose (AnimExport *export, AnimId only, GError **error);
