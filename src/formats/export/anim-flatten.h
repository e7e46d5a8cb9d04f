/* For formats that have no player: each way that an animation faces, as an animation of its own. */

#pragma once

#include "formats/anim-export.h"

/* Replaces the export's snapshot, sprites and animations by ones that have no characters and no
 * facings. An animation that faces several ways becomes "walk_s", "walk_n" and so on, of which the
 * first keeps its id. Each has its character's defaults, and its Next is the nearest facing of its
 * likeliest. They have no random choices, windows or attachments.
 *
 * This is done for a format whose `holds` lacks facings. Another may call it once it has written
 * what its player reads. The records that the export had before stay alive. */
void anim_export_flatten (AnimExport *export);

/* The animation that flattening made @flat from, and the way that @flat faces. */
const AnimAnimation *
anim_export_find_origin (const AnimExport *export, const AnimAnimation *flat, AnimBearing *bearing);
