/* The sounds that an export's events play. */

#pragma once

#include "formats/anim-export.h"

/* Adds their files to the export and lists them in its sounds, or reports that they are left out.
 */
void anim_export_take_sounds (AnimExport *export);
